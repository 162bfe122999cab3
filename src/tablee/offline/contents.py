"""The files of one version of the site, by their paths in its folder."""

from __future__ import annotations

import inspect
import json
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from tablee.api.games import as_offered
from tablee.core.catalogues import catalogue, languages
from tablee.core.descriptions import describe_game
from tablee.core.game import Game
from tablee.core.registry import installed_games
from tablee.offline.editions import built_in
from tablee.offline.kernels import capabilities
from tablee.offline.packages import Tell, zipped
from tablee.offline.wasm.building import kernels_zip
from tablee.web.shells import MEDIA_TYPES, WEB_FOLDER, font_file
from tablee.workshop import fonts, print_jobs
from tablee.workshop.edition import Edition

OWN_WEB_FOLDER = Path(__file__).parent / "web"
KERNELS = "kernels.zip"

_NEVER_IN_A_BROWSER = {"adapters", "cli", "server", "storage", "workers"}
_NOT_PYTHON = {"web", "__pycache__", "templates"}


def version_files(editions: Sequence[Edition], tell: Tell) -> dict[str, bytes]:
    folders = {"static": WEB_FOLDER, "offline": OWN_WEB_FOLDER}
    folders |= {f"games/{id}": game.web_folder for id, game in _playable() if game.web_folder}
    files = dict(file for name, folder in folders.items() for file in _web_files(name, folder))
    for language in languages():
        files[f"locales/{language}.json"] = as_json(catalogue(language))
    files["fonts/fredoka.ttf"] = font_file().read_bytes()
    files["fonts/LICENSE.txt"] = (font_file().parents[1] / "LICENSE").read_bytes()
    python = _python()
    if kernels := kernels_zip(python, tell):
        files[KERNELS] = kernels
    can = capabilities(KERNELS in files)
    files["games.json"] = as_json([as_offered(can, describe_game(game)) for _, game in _playable()])
    files["python.zip"] = zipped(python)
    records, drawings = built_in(editions, can)
    return files | _printing_files(files) | drawings | {"editions.json": as_json(records)}


def as_json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _playable() -> list[tuple[str, Game]]:
    return [(id, game) for id, game in installed_games().items() if game.web_folder]


def _web_files(name: str, folder: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.rglob("*")):
        if file.suffix in MEDIA_TYPES:
            yield f"{name}/{file.relative_to(folder).as_posix()}", file.read_bytes()


def _python() -> dict[str, bytes]:
    """Tablée and the games of other packages, with the entry points by which it finds them."""
    points = sorted(entry_points(group="tablee.games"), key=lambda point: point.name)
    listed = "".join(f"{point.name} = {point.value}\n" for point in points)
    return dict(source for package in _packages() for source in _sources(package)) | {
        "tablee_site-1.dist-info/METADATA": b"Name: tablee-site\nVersion: 1\n",
        "tablee_site-1.dist-info/entry_points.txt": f"[tablee.games]\n{listed}".encode(),
    }


def _printing_files(others: dict[str, bytes]) -> dict[str, bytes]:
    """What `printing.py` fetches. The art is already among the `others`."""
    addresses = {content: path for path, content in others.items()}
    roots = [origin.parents[1] for origin in _packages()]
    files, sources = {}, {}
    for source in sorted(print_jobs.sources()):
        root = next(filter(source.is_relative_to, roots))
        place, content = source.relative_to(root).as_posix(), source.read_bytes()
        if content not in addresses:
            addresses[content] = f"printing/{place}"
            files[addresses[content]] = content
        sources[place] = f"/{addresses[content]}"
    known = fonts.our_characters()
    # Where a run of characters starts, and where it stops.
    turns = sorted(known ^ {code + 1 for code in known})
    spans = list(zip(turns[::2], turns[1::2], strict=True))
    return files | {"printing.json": as_json({"sources": sources, "characters": spans})}


def _packages() -> list[Path]:
    """Each one's `__init__.py`, or its only file."""
    names = {point.module.partition(".")[0] for point in entry_points(group="tablee.games")}
    return [Path(inspect.getfile(import_module(name))) for name in sorted({"tablee", *names})]


def _sources(origin: Path) -> Iterator[tuple[str, bytes]]:
    package = origin.parent.name
    if origin.stem != "__init__":
        yield origin.name, origin.read_bytes()
        return
    for file in sorted(origin.parent.rglob("*")):
        parts = file.relative_to(origin.parent).parts
        is_left_out = package == "tablee" and parts[0] in _NEVER_IN_A_BROWSER
        if file.is_file() and not is_left_out and _NOT_PYTHON.isdisjoint(parts):
            yield "/".join((package, *parts)), file.read_bytes()
