"""The manifest of an edition's zip: written plainly, and read as people may have typed it."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, TypeVar, TypeVarTuple

from tablee.core.game import Game
from tablee.core.json_text import read_json
from tablee.core.messages import Message, listing, quote
from tablee.core.registry import find_game
from tablee.workshop import limits
from tablee.workshop.checks import (
    PASSAGES,
    check_detail,
    check_family_word,
    check_identity,
    check_name,
    check_options,
    check_piece_word,
)
from tablee.workshop.edition import (
    FAMILY_FIELDS,
    PIECE_FIELDS,
    Custom,
    Edition,
    FamilyWords,
    WorkshopError,
    picture_extension,
)
from tablee.workshop.slots import Slot, find_family, piece_called, slots, unknown_piece

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

FILE_NAME = "manifest.json"
FORMAT = 3
"""The earlier formats are the same with fewer fields."""

_PARTS = ("families", "options", "pieces", "shelf")
_KEYS = ("format", "id", "game", "name", *PASSAGES, *_PARTS, "hand_in")
_FILE_KEYS = {"picture": "picture", "emblem": "picture", "sound": "sound"}
_PIECE_KEYS = (*PIECE_FIELDS, "picture", "sound")
_FAMILY_KEYS = (*FAMILY_FIELDS, "emblem", "artist")

Listed = Mapping[str, Mapping[str, str]]
"""Under `picture` and `sound`, each place's file, from the manifest's folder."""


@dataclass(frozen=True, slots=True)
class Manifest:
    edition: Edition
    """Without its files. What is on its shelf is among its pieces, as `places` names it."""
    listed: Listed
    problems: list[Message]
    """What was left out."""


def places(edition: Edition) -> dict[str, Custom]:
    return {**edition.pieces, **_on_shelf(edition.shelf)}


def _on_shelf(shelf: Sequence[T]) -> dict[str, T]:
    return {f"shelf-{number}": one for number, one in enumerate(shelf, 1)}


def picture_path(place: str, picture: bytes) -> str:
    return f"pictures/{place}.{picture_extension(picture)}"


def sound_path(place: str) -> str:
    return f"sounds/{place}.wav"


def write_manifest(edition: Edition) -> bytes:
    entries = {
        place: {
            **asdict(custom),
            "picture": custom.picture and picture_path(place, custom.picture),
            "sound": custom.sound and sound_path(place),
        }
        for place, custom in places(edition).items()
    }
    shelf = _without_blanks({place: entries.pop(place) for place in _on_shelf(edition.shelf)})
    families = {}
    for family in find_game(edition.game).every_family:
        words, emblem = edition.families.get(family.id, FamilyWords()), entries.pop(family.id, {})
        drawn = {"emblem": emblem.get("picture"), "artist": emblem.get("artist")}
        families[family.id] = asdict(words) | drawn
    document = {
        "format": FORMAT,
        "id": edition.identity,
        "game": edition.game,
        "name": edition.name,
        **{key: getattr(edition, key) for key in PASSAGES},
        "families": _without_blanks(families),
        "options": dict(edition.options),
        "pieces": _without_blanks(entries),
        **({"shelf": list(shelf.values())} if shelf else {}),
        **({"hand_in": True} if edition.is_hand_in else {}),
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
    reader.read_families(_object(document.get("families"), "families"))
    reader.read_pieces(_object(document.get("pieces"), "pieces"))
    reader.read_shelf(document.get("shelf") or [])
    makers, story, paper_rules = (
        check_detail(key, _joined(document.get(key), ", " if key == "credits" else "\n"))
        for key in PASSAGES
    )
    edition = Edition(
        game.id,
        check_name(document.get("name")),
        makers,
        check_options(game, _object(document.get("options"), "options")),
        reader.pieces,
        {id: words for id, words in reader.families.items() if words != FamilyWords()},
        story,
        paper_rules,
        check_identity(document.get("id")),
        is_hand_in=document.get("hand_in") is True,
    )
    return Manifest(edition, reader.listed, reader.problems)


def _joined(value: object, between: str) -> object:
    if isinstance(value, list) and all(isinstance(one, str) for one in value):
        return between.join(value)
    return value


class _Reader:
    """A mistake about one piece or family is noted, and the rest is kept."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.families: dict[str, FamilyWords] = {}
        self.pieces: dict[str, Custom] = {}
        self.listed: dict[str, dict[str, str]] = {"picture": {}, "sound": {}}
        self.problems: list[Message] = []

    def read_families(self, listed: dict[str, Any]) -> None:
        for key, value in listed.items():
            if family := self._checked(find_family, self._game, key):
                fields = self._fields(family.id, self.families, value, _FAMILY_KEYS)
                words = (
                    self._checked(check_family_word, family, field, fields.get(field))
                    for field in FAMILY_FIELDS
                )
                self.families[family.id] = FamilyWords(*words)
                if artist := fields.get("artist"):
                    self._read_piece(family.id, slots(self._game)[family.id], {"artist": artist})

    def read_pieces(self, listed: dict[str, Any]) -> None:
        for key, value in listed.items():
            if slot := piece_called(self._game, key):
                self._read_piece(slot.id, slot, value)
            else:
                self.problems.append(unknown_piece(self._game, key).reason)

    def read_shelf(self, listed: object) -> None:
        if not isinstance(listed, list) or len(listed) > limits.SHELF_PICTURES:
            raise WorkshopError(Message("edition.manifest.bad-shelf", most=limits.SHELF_PICTURES))
        for place, value in _on_shelf(listed).items():
            self._read_piece(place, Slot(place, place, self._game.pieces[0]), value)

    def _read_piece(self, place: str, slot: Slot, value: object) -> None:
        fields = self._fields(place, self.pieces, value, _PIECE_KEYS)
        name, power, artist = (
            self._checked(check_piece_word, slot, key, fields.get(key)) for key in PIECE_FIELDS
        )
        self.pieces[place] = Custom(name, power, artist=artist)

    def note_unknown_keys(self, fields: dict[str, Any], known: tuple[str, ...], of: str) -> None:
        self.problems += [
            Message("edition.manifest.unknown-key", key=quote(key), of=of, known=listing(known))
            for key in fields
            if key not in known
        ]

    def _fields(
        self, id: str, earlier: Mapping[str, object], value: object, keys: tuple[str, ...]
    ) -> dict[str, Any]:
        if id in earlier:
            raise WorkshopError(Message("json.repeated", name=quote(id)))
        fields = _object(value, id)
        self.note_unknown_keys(fields, keys, id)
        for key in keys:
            if key in _FILE_KEYS and (path := fields.get(key)):
                self.listed[_FILE_KEYS[key]][id] = str(path).strip()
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
