"""The manifest of an edition's zip: written plainly, and read as people may have typed it."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Any, TypeVar, TypeVarTuple

from tablee.core.game import Game
from tablee.core.json_text import read_json
from tablee.core.messages import Message, listing, quote
from tablee.core.registry import find_game
from tablee.workshop.checks import (
    check_credits,
    check_family_word,
    check_name,
    check_options,
    check_piece_name,
    check_power,
)
from tablee.workshop.edition import (
    FAMILY_FIELDS,
    Custom,
    Edition,
    FamilyWords,
    WorkshopError,
    picture_extension,
)
from tablee.workshop.slots import find_family, piece_called, unknown_piece

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

FILE_NAME = "manifest.json"
FORMAT = 2
"""Format 1 is the same without families, later copies and invented powers."""

_KEYS = ("format", "game", "name", "credits", "families", "options", "pieces")
_PIECE_KEYS = ("name", "power", "picture")
_FAMILY_KEYS = (*FAMILY_FIELDS, "emblem")


@dataclass(frozen=True, slots=True)
class Manifest:
    edition: Edition
    """Without its pictures."""
    pictures: dict[str, str]
    """Each slot's file, from the manifest's folder."""
    problems: list[Message]
    """What was left out."""


def picture_path(slot: str, picture: bytes) -> str:
    return f"pictures/{slot}.{picture_extension(picture)}"


def write_manifest(edition: Edition) -> bytes:
    """In format 1 when that is enough, so that whatever reads only that one can open it."""
    game = find_game(edition.game)
    pieces = {
        slot: {**asdict(custom), "picture": custom.picture and picture_path(slot, custom.picture)}
        for slot, custom in edition.pieces.items()
    }
    families = {
        family.id: {
            **asdict(edition.families.get(family.id, FamilyWords())),
            "emblem": pieces.pop(family.id, {}).get("picture"),
        }
        for family in game.families
    }
    families, pieces = _without_blanks(families), _without_blanks(pieces)
    has_copies = pieces.keys() - {piece.id for piece in game.pieces}
    has_inventions = any(one.invention and one.id in edition.options for one in game.options)
    document = {
        "format": FORMAT if families or has_copies or has_inventions else 1,
        "game": edition.game,
        "name": edition.name,
        "credits": edition.credits,
        **({"families": families} if families else {}),
        "options": dict(edition.options),
        "pieces": pieces,
    }
    return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()


def _without_blanks(entries: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    return {
        id: {key: value for key, value in fields.items() if value}
        for id, fields in entries.items()
        if any(fields.values())
    }


def read_manifest(data: bytes) -> Manifest:
    document = _object(read_json(data), FILE_NAME)
    _check_format(document.get("format"))
    if not isinstance(document.get("game"), str):
        raise WorkshopError(Message("edition.manifest.no-game"))
    game = find_game(document["game"])
    reader = _Reader(game)
    reader.note_unknown_keys(document, _KEYS, FILE_NAME)
    families = reader.families(_object(document.get("families"), "families"))
    pieces = reader.pieces(_object(document.get("pieces"), "pieces"))
    makers = document.get("credits")
    if isinstance(makers, list) and all(isinstance(maker, str) for maker in makers):
        makers = listing(makers)
    edition = Edition(
        game.id,
        check_name(document.get("name")),
        check_credits(makers),
        check_options(game, _object(document.get("options"), "options")),
        pieces,
        families,
    )
    return Manifest(edition, reader.pictures, reader.problems)


class _Reader:
    """A mistake about one piece or family is noted, and the rest is kept."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.pictures: dict[str, str] = {}
        self.problems: list[Message] = []

    def families(self, listed: dict[str, Any]) -> dict[str, FamilyWords]:
        found: dict[str, FamilyWords] = {}
        for key, value in listed.items():
            if family := self._checked(find_family, self._game, key):
                fields = self._fields(family.id, found, value, _FAMILY_KEYS)
                words = (
                    self._checked(check_family_word, family, field, fields.get(field))
                    for field in FAMILY_FIELDS
                )
                found[family.id] = FamilyWords(*words)
        return {id: words for id, words in found.items() if words != FamilyWords()}

    def pieces(self, listed: dict[str, Any]) -> dict[str, Custom]:
        found: dict[str, Custom] = {}
        for key, value in listed.items():
            if slot := piece_called(self._game, key):
                fields = self._fields(slot.id, found, value, _PIECE_KEYS)
                found[slot.id] = Custom(
                    self._checked(check_piece_name, slot, fields.get("name")),
                    self._checked(check_power, slot, fields.get("power")),
                )
            else:
                self.problems.append(unknown_piece(self._game, key).reason)
        return found

    def note_unknown_keys(self, fields: dict[str, Any], known: tuple[str, ...], of: str) -> None:
        self.problems += [
            Message("edition.manifest.unknown-key", key=quote(key), of=of, known=listing(known))
            for key in fields
            if key not in known
        ]

    def _fields(
        self, id: str, earlier: Mapping[str, object], value: object, keys: tuple[str, ...]
    ) -> dict[str, Any]:
        """The last of `keys` is the picture's."""
        if id in earlier:
            raise WorkshopError(Message("json.repeated", name=quote(id)))
        fields = _object(value, id)
        self.note_unknown_keys(fields, keys, id)
        if path := fields.get(keys[-1]):
            self.pictures[id] = str(path).strip()
        return fields

    def _checked(self, check: Callable[[*Arguments], T], *arguments: *Arguments) -> T | None:
        try:
            return check(*arguments)
        except WorkshopError as error:
            self.problems.append(error.reason)
            return None


def _object(value: object, where: str) -> dict[str, Any]:
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise WorkshopError(Message("edition.manifest.not-an-object", where=quote(where)))
    return value


def _check_format(value: object) -> None:
    if str(value).strip() in map(str, range(1, FORMAT + 1)):
        return
    if type(value) is int and value > FORMAT:
        raise WorkshopError(Message("edition.manifest.newer", format=value), "newer-format")
    raise WorkshopError(Message("edition.manifest.no-format", format=FORMAT))
