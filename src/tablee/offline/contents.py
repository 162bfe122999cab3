"""The files of one version of the site, by their paths in its folder."""

from __future__ import annotations

import importlib.util
import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from tablee.core.catalogues import catalogue, languages
from tablee.core.descriptions import describe_game
from tablee.core.errors import TableeError
from tablee.core.game import Game
from tablee.core.messages import Message, quote
from tablee.core.registry import installed_games
from tablee.offline.editions import built_in_id, packed
from tablee.offline.games import as_offered
from tablee.web.shells import MEDIA_TYPES, WEB_FOLDER, font_file
from tablee.workshop.edition import Edition
from tablee.workshop.manifest import picture_path

OWN_WEB_FOLDER = Path(__file__).parent / "web"

_NEVER_IN_A_BROWSER = {"adapters", "cli", "compute", "server", "storage", "workers"}
_NOT_PYTHON = {"web", "__pycache__", "templates"}


def version_files(editions: Sequence[Edition]) -> dict[str, bytes]:
    folders = {"static": WEB_FOLDER, "offline": OWN_WEB_FOLDER}
    folders |= {f"games/{id}": game.web_folder for id, game in _playable() if game.web_folder}
    files = dict(file for name, folder in folders.items() for file in _web_files(name, folder))
    for language in languages():
        files[f"locales/{language}.json"] = as_json(catalogue(language))
    files["fonts/fredoka.ttf"] = font_file().read_bytes()
    files["fonts/LICENSE.txt"] = (font_file().parents[1] / "LICENSE").read_bytes()
    files["games.json"] = as_json([as_offered(describe_game(game)) for _, game in _playable()])
    files["python.zip"] = _python()
    return files | _edition_files(editions)


def as_json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _playable() -> list[tuple[str, Game]]:
    return [(id, game) for id, game in installed_games().items() if game.web_folder]


def _edition_files(editions: Sequence[Edition]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    listed = {}
    for edition in editions:
        if (id := built_in_id(edition)) in listed:
            raise TableeError(Message("offline.site.same-name", name=quote(edition.name)))
        described, pictures = packed(id, edition)
        paths = {slot: f"editions/{id}/{picture_path(slot, one)}" for slot, one in pictures.items()}
        files |= {paths[slot]: picture for slot, picture in pictures.items()}
        listed[id] = {"edition": described, "pictures": {s: f"/{p}" for s, p in paths.items()}}
    return files | {"editions.json": as_json(list(listed.values()))}


def _web_files(name: str, folder: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.rglob("*")):
        if file.suffix in MEDIA_TYPES:
            yield f"{name}/{file.relative_to(folder).as_posix()}", file.read_bytes()


def _python() -> bytes:
    """Tablée and the games of other packages, with the entry points by which it finds them."""
    points = sorted(entry_points(group="tablee.games"), key=lambda point: point.name)
    listed = "".join(f"{point.name} = {point.value}\n" for point in points)
    files = {
        "tablee_site-1.dist-info/METADATA": b"Name: tablee-site\nVersion: 1\n",
        "tablee_site-1.dist-info/entry_points.txt": f"[tablee.games]\n{listed}".encode(),
    }
    for package in sorted({"tablee", *(point.module.partition(".")[0] for point in points)}):
        files |= dict(_sources(package))
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as written:
        for name, content in files.items():
            # With no date, the same sources give the same version.
            written.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _sources(package: str) -> Iterator[tuple[str, bytes]]:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin
    origin = Path(spec.origin)
    if origin.stem != "__init__":
        yield origin.name, origin.read_bytes()
        return
    for file in sorted(origin.parent.rglob("*")):
        parts = file.relative_to(origin.parent).parts
        is_left_out = package == "tablee" and parts[0] in _NEVER_IN_A_BROWSER
        if file.is_file() and not is_left_out and _NOT_PYTHON.isdisjoint(parts):
            yield "/".join((package, *parts)), file.read_bytes()
