"""Puts the static site together, and writes it.

Only three files keep their address from one build to the next: `index.html`, the service worker and
the manifest. All the others are in folders named after their contents, so versions never mix.
"""

from __future__ import annotations

import base64
import hashlib
import json
import re
import shutil
from collections.abc import Mapping, Sequence, Set
from html import escape
from pathlib import Path, PurePosixPath

from tablee.core.capabilities import Capability
from tablee.core.catalogues import languages
from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.offline import pyodide
from tablee.offline.contents import KERNELS, OWN_WEB_FOLDER, as_json, version_files
from tablee.offline.kernels import capabilities
from tablee.offline.packages import Tell
from tablee.offline.typst import PACKED, typst_files
from tablee.web.shells import MEDIA_TYPES, NO_SCRIPT, PAGES, document, shell
from tablee.workshop.edition import Edition

Files = Mapping[str, bytes]

_FOLDERS = ("v", "pyodide", "typst")
_WORKER = "service-worker.js"
_WORKER_START = b"// Written by tablee site.\nself.BUILD = "
_PAPER = "#fff6e3"
_TYPES = MEDIA_TYPES | {
    ".mjs": MEDIA_TYPES[".js"],
    ".wasm": "application/wasm",
    ".bin": "application/octet-stream",
    ".zip": "application/zip",
    ".xz": "application/x-xz",
    ".typ": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
}
# WebKit takes a download from a frame for that frame's going to the `blob:`.
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{}' 'sha256-{}'; "
    "img-src 'self' blob: data:; connect-src 'self' blob: data:; frame-src 'self' blob:; "
    "media-src 'self' blob:; object-src 'none'; base-uri 'none'"
)
_INSIDE = """<link rel="stylesheet" href="offline/inside.css">
<script type="module" src="offline/inside.js"></script>
"""
_APP = """<meta name="theme-color" content="{paper}">
<meta name="mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-title" content="Tablée">
<link rel="manifest" href="manifest.webmanifest">
<link rel="stylesheet" href="{root}/offline/app.css">
<script defer src="{root}/offline/check.js"></script>
"""


def site_files(editions: Sequence[Edition], tell: Tell = lambda _: None) -> dict[str, bytes]:
    runtime, printer = pyodide.runtime_files(tell), typst_files(tell)
    runtime_folder = f"pyodide/{_fingerprint(runtime)}"
    typst_folder = f"typst/{_fingerprint(printer)}"
    own = version_files(editions, tell)
    worker, can = own.pop(f"offline/{_WORKER}"), capabilities(KERNELS in own)
    shells = {
        f"{name}.html": shell(name, _INSIDE, ".", can, _first(".")) for name in PAGES.values()
    }
    pages = [(_pattern(address), name) for address, name in PAGES.items()]
    unversioned = as_json([runtime_folder, typst_folder, shells, pages, _index("", can)])
    version = _fingerprint(own | {_WORKER: worker, "": unversioned})
    root = f"v/{version}"
    heavy = sorted((name, len(file)) for name, file in printer.items() if name.endswith(PACKED))
    facts = {
        "VERSION": version,
        "PYODIDE": runtime_folder,
        "PAGES": pages,
        "HAS_KERNELS": KERNELS in own,
        "TYPST": {"folder": typst_folder, "files": heavy},
    }
    own["offline/build.js"] = b"".join(
        b"export const %s = %s;\n" % (name.encode(), as_json(fact)) for name, fact in facts.items()
    )
    folders = {runtime_folder: runtime, typst_folder: printer, root: own}
    files = {
        f"{folder}/{name}": file for folder in folders for name, file in folders[folder].items()
    }
    files["manifest.webmanifest"] = _manifest(root)
    first_visit = (_listed(path, file) for path, file in files.items() if not path.endswith(PACKED))
    documents = {f"{root}/{name}": text for name, text in shells.items()} | {"": _index(root, can)}
    build = {
        "version": version,
        "files": sorted(first_visit, key=lambda file: -file[1]),
        "documents": documents,
        "pages": [pattern for pattern, _ in pages],
    }
    files |= {path or "index.html": text.encode() for path, text in documents.items()}
    # GitHub Pages would otherwise run the files through Jekyll.
    return files | {".nojekyll": b"", _WORKER: _WORKER_START + as_json(build) + b";\n" + worker}


def check_folder(folder: Path) -> None:
    """It may hold other files, such as a `CNAME`, but not another site."""
    worker = folder / _WORKER
    if worker.is_file() and worker.read_bytes().startswith(_WORKER_START):
        return
    for name in ("index.html", _WORKER, "manifest.webmanifest", *_FOLDERS):
        if (folder / name).exists():
            raise TableeError(Message("offline.site.taken", path=str(folder / name)))


def write_site(files: Files, folder: Path) -> None:
    """Replaces an earlier build, whose files stay until nothing points to them."""
    check_folder(folder)
    if not (folder / _WORKER).exists():
        # Marks the folder as ours, so that a build that is cut short can be run again.
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _WORKER).write_bytes(_WORKER_START + b"null;\n")
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    current = {folder.joinpath(*path.split("/")[:2]) for path in files}
    for old in {one for name in _FOLDERS for one in folder.glob(f"{name}/*/")} - current:
        if re.fullmatch(r"[0-9a-f]{12}", old.name):
            shutil.rmtree(old)


def _fingerprint(files: Files) -> str:
    digests = {path: hashlib.sha256(content).hexdigest() for path, content in files.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()[:12]


def _listed(path: str, content: bytes) -> tuple[str, int, str, str]:
    return path, len(content), _digest(content), _TYPES[PurePosixPath(path).suffix]


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def _first(root: str) -> str:
    """The policy, `address.js`, and the map by which modules import as they do on the server."""
    address = (OWN_WEB_FOLDER / "address.js").read_text(encoding="utf-8").encode()
    imports = {f"/{folder}/": f"{root}/{folder}/" for folder in ("static", "games")}
    # The site itself may be under /static/ or /games/, and the longest prefix wins.
    import_map = as_json({"imports": imports | {f"{root}/": f"{root}/"}})
    policy = _POLICY.format(_digest(address), _digest(import_map))
    return (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f"<script>{address.decode()}</script>\n"
        f'<script type="importmap">{import_map.decode()}</script>\n'
    )


def _pattern(address: str) -> str:
    """Matches the page's path, with or without a query and a fragment."""
    return f"^{re.sub(r'{[a-z]+}', '[^/?#]+', address)}([?#]|$)"


def _index(root: str, can: Set[Capability]) -> str:
    too_old = "".join(
        f'<p lang="{tag}">{escape(Message("offline.too-old").say(tag))}</p>'
        for tag in sorted(languages(), key=lambda tag: tag != "fr")
        if "-" not in tag
    )
    picture = f'<img src="{root}/static/art/sleep.svg" alt="" width="160" height="160">'
    body = f'{NO_SCRIPT}<main class="too-old-message" hidden>{picture}{too_old}</main>'
    head = _APP.format(root=root, paper=_PAPER)
    return document("app", head, body, root, can, _first(f"./{root}"))


def _manifest(root: str) -> bytes:
    icons = [
        {"src": f"{root}/{path}", "sizes": f"{side}x{side}", "type": "image/png", "purpose": use}
        for path, side, use in (
            ("offline/art/icon-192.png", 192, "any"),
            ("offline/art/icon-512.png", 512, "any"),
            ("offline/art/icon-maskable.png", 512, "maskable"),
        )
    ]
    return as_json(
        {
            "name": "Tablée",
            "short_name": "Tablée",
            "lang": "fr",
            "start_url": ".",
            "scope": ".",
            "display": "standalone",
            "background_color": _PAPER,
            "theme_color": _PAPER,
            "icons": icons,
        }
    )
