"""A record: the set-up and every move of one game. Its JSON form is format 1."""

from __future__ import annotations

import difflib
import json
from dataclasses import dataclass, field
from typing import Any, TypeVar

from tablee.core.errors import RecordError
from tablee.core.messages import Message, quote
from tablee.core.options import Options

FORMAT = 1
MAX_MOVES = 10_000

T = TypeVar("T")

_FIELDS = ("format", "game", "rules", "players", "options", "moves")
_KINDS = {
    int: Message("record.whole-number"),
    str: Message("record.string"),
    dict: Message("record.object"),
    list: Message("record.list"),
}


@dataclass(frozen=True, slots=True)
class Record:
    """`moves` holds chance's outcomes too, so a replay needs no seed."""

    game: str
    rules: int
    players: int
    options: Options
    moves: tuple[str, ...]
    edition: str | None = field(default=None, compare=False, repr=False)
    """A file that a page saved may name the edition to show it with. Replays ignore it."""

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game,
            "rules": self.rules,
            "players": self.players,
            "options": {k: list(v) if isinstance(v, tuple) else v for k, v in self.options.items()},
            "moves": list(self.moves),
        }

    def to_line(self) -> str:
        return json.dumps(self.to_json())

    @classmethod
    def from_json(cls, data: object) -> Record:
        """Check the record's shape. Replaying it checks its game, options and moves."""
        if not isinstance(data, dict):
            raise RecordError(Message("record.not-an-object"))
        _refuse_misspelt_fields(data)
        if (version := _field(data, "format", int)) != FORMAT:
            raise RecordError(Message("record.unknown-format", version=quote(version), ours=FORMAT))
        return cls(
            game=_field(data, "game", str),
            rules=_field(data, "rules", int),
            players=_field(data, "players", int),
            options=_field(data, "options", dict) if "options" in data else {},
            moves=_moves(_field(data, "moves", list)),
            edition=edition if isinstance(edition := data.get("edition"), str) else None,
        )


def _field(data: dict[str, Any], name: str, kind: type[T]) -> T:
    if name not in data:
        missing = Message("record.missing-field")
        raise RecordError(missing.format(name=quote(name)))
    value = data[name]
    if type(value) is not kind:
        raise RecordError(
            Message("record.wrong-kind", name=quote(name), kind=_KINDS[kind], value=quote(value))
        )
    return value


def _refuse_misspelt_fields(data: dict[str, Any]) -> None:
    """Other programs may add fields, but ignoring `option` would replay under the wrong rules."""
    absent = [name for name in _FIELDS if name not in data]
    for name in data.keys() - set(_FIELDS):
        for meant in difflib.get_close_matches(str(name)[:20].lower(), absent, n=1, cutoff=0.8):
            raise RecordError(
                Message("record.misspelt-field", name=quote(name), meant=quote(meant))
            )


def _moves(moves: list[Any]) -> tuple[str, ...]:
    if len(moves) > MAX_MOVES:
        raise RecordError(Message("record.too-many-moves", most=MAX_MOVES))
    for index, move in enumerate(moves):
        if not isinstance(move, str):
            raise RecordError(
                Message("record.move-not-text", index=index, move=quote(move)),
                at=index,
            )
    return tuple(moves)
