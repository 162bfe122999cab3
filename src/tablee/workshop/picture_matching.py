"""Give each piece its picture and its sound from a set of files, in a folder or in a zip."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.registry import find_game
from tablee.workshop import limits
from tablee.workshop.checks import check_piece_word
from tablee.workshop.edition import (
    Custom,
    Edition,
    FamilyWords,
    WorkshopError,
    about_file,
    too_heavy,
    uncut,
)
from tablee.workshop.manifest import Listed
from tablee.workshop.slots import out_of_play, piece_called, slots, unknown_piece
from tablee.workshop.sounds import normalise_sound

_LITTER = ("thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r", "@eadir")
# A phone exports its edits and a Live Photo's film beside each photo; photo managers, their notes.
_SIDECARS = (".aae", ".mov", ".mp4", ".thm", ".xmp", ":zone.identifier")
# Windows hides extensions, so that people type a second one. Any other dot belongs to the name.
_EXTENSIONS = re.compile(
    r"(\.(jpe?g|jfif|png|gif|webp|hei[cf]|avif|bmp|tiff?|wav)\s*)*(\.[a-z][a-z0-9]{1,3}\s*)?$", re.I
)
_SOUND = re.compile(r"\.(wav|mp3|m4a|ogg)\s*$", re.I)
_BEFORE_NAME = re.compile(r"\s+[-–]\s+")
_COPY = re.compile(r"cop(y|ie)( \(\d+\))?", re.IGNORECASE)

TOO_MANY_FILES = Message("edition.file.too-many", most=limits.ZIP_ENTRIES)

Normalise = Callable[[bytes], bytes]
"""From a file's contents to the picture to keep, or `WorkshopError`."""


@dataclass(frozen=True, slots=True)
class File:
    path: str
    """Relative, with `/` between its parts."""
    read: Callable[[int], bytes]
    """The contents, or `WorkshopError` if they are longer than the limit given."""


@dataclass(frozen=True, slots=True)
class Matched:
    edition: Edition
    """All that could be read."""
    faults: Sequence[Message]
    """One for each thing that could not."""

    @property
    def problems(self) -> list[Message]:
        """Its faults, then the pieces that it holds but does not play."""
        edition = self.edition
        return [
            *self.faults,
            *out_of_play(find_game(edition.game), edition.options, edition.pieces),
        ]


def is_litter(path: str) -> bool:
    parts = path.lower().split("/")
    hidden = any(part.startswith(".") and part not in (".", "..") for part in parts)
    return hidden or any(part in _LITTER for part in parts) or parts[-1].endswith(_SIDECARS)


def files_in(folder: Path) -> list[File]:
    def fail(error: OSError) -> None:
        raise error

    files = []
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not is_litter(name)]
        paths = [Path(parent, name) for name in names if not is_litter(name)]
        files += [File(p.relative_to(folder).as_posix(), partial(_read, p)) for p in paths]
        if len(files) > limits.ZIP_ENTRIES:
            raise WorkshopError(TOO_MANY_FILES, "too-large").about(str(folder))
    return files


def _read(path: Path, limit: int) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise too_heavy(limit)
        if path.is_file():
            return path.read_bytes()
    except OSError:
        pass
    raise WorkshopError(Message("edition.file.unreadable"))


def match_pictures(
    edition: Edition, files: Sequence[File], listed: Listed, normalise: Normalise
) -> Matched:
    """A file goes to the pieces that `listed` gives it to, or else to the one it is named after."""
    game, pieces = find_game(edition.game), dict(edition.pieces)
    said_to_sound = {_comparable(path) for path in listed.get("sound", {}).values()}
    sounds = [f for f in files if _comparable(f.path) in said_to_sound or _SOUND.search(f.path)]
    pictures = [file for file in files if file not in sounds]

    def picture(file: File) -> bytes:
        return normalise(uncut(file.read(limits.PICTURE_BYTES)))

    def sound(file: File) -> bytes:
        return normalise_sound(file.read(limits.SOUND_BYTES))

    faults = [
        *_match(game, pieces, "picture", pictures, listed.get("picture", {}), picture),
        *_match(game, pieces, "sound", sounds, listed.get("sound", {}), sound),
    ]
    return Matched(_tidied(game, replace(edition, pieces=pieces)), faults)


def _match(
    game: Game,
    pieces: dict[str, Custom],
    kind: str,
    files: Sequence[File],
    listed: Mapping[str, str],
    read: Callable[[File], Any],
) -> list[Message]:
    """Fill in that field of the pieces, and give the faults."""
    problems = []
    owners: dict[str, list[str]] = {}
    for piece, path in listed.items():
        owners.setdefault(_comparable(path), []).append(piece)

    def precedence(file: File) -> tuple[bool, int, int, str]:
        is_unlisted = _comparable(file.path) not in owners
        return is_unlisted, file.path.count("/"), len(_stem(file)), file.path

    kept: dict[str, str] = {}
    tried: set[str] = set()
    for file in sorted(files, key=precedence):
        try:
            listed_for = owners.get(_comparable(file.path), [])
            names = dict.fromkeys(listed_for) or _named_after(game, _stem(file))
            tried.update(names)
            for piece in names.keys() & kept.keys():
                raise WorkshopError(
                    Message("edition.file.second", kind=kind, piece=piece, kept=kept[piece])
                )
            content = read(file)
        except WorkshopError as error:
            problems.append(about_file(file.path, error.reason))
            continue
        for piece, name in names.items():
            custom = pieces.get(piece, Custom())
            pieces[piece] = replace(custom, name=custom.name or name, **{kind: content})
            kept[piece] = file.path
    missing = Message("edition.file.missing", kind=kind)
    return problems + [about_file(path, missing) for at, path in listed.items() if at not in tried]


def _tidied(game: Game, edition: Edition) -> Edition:
    """In the game's order, with nothing empty. `M - requin.png` names the family of its emblem."""
    pieces, families = dict(edition.pieces), dict(edition.families)
    for family in game.every_family:
        if (emblem := pieces.get(family.id)) and emblem.name:
            words = families.get(family.id, FamilyWords())
            families[family.id] = replace(words, name=words.name or emblem.name)
            pieces[family.id] = replace(emblem, name=None)
    changed = {slot: pieces[slot] for slot in slots(game) if pieces.get(slot, Custom()) != Custom()}
    shelf = tuple(one for place, one in pieces.items() if place not in slots(game) and one.picture)
    return replace(edition, pieces=changed, families=families, shelf=shelf)


def _named_after(game: Game, stem: str) -> dict[str, str | None]:
    """`M1` is a piece, and `M1 - Gros Poilu` is that piece with a new name."""
    if piece := piece_called(game, stem):
        return {piece.id: None}
    first, *rest = _BEFORE_NAME.split(stem, maxsplit=1)
    if rest and (piece := piece_called(game, first)):
        is_copy = _COPY.fullmatch(rest[0])
        return {piece.id: None if is_copy else check_piece_word(piece, "name", rest[0])}
    raise unknown_piece(game, stem)


def _stem(file: File) -> str:
    return _EXTENSIONS.sub("", unicodedata.normalize("NFC", file.path.rpartition("/")[2]))


def _comparable(path: str) -> str:
    """A Mac decomposes accents, and Windows ignores case and writes backslashes."""
    return unicodedata.normalize("NFC", path).casefold().replace("\\", "/").removeprefix("./")
