"""A seat: a person who holds a token, a bot, or nobody yet."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import orjson

from tablee.core.text import Text
from tablee.tables.errors import Refusal

MAX_NAME_LENGTH = 40

# Control characters, and the marks that would turn the text around a name backwards.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Seat:
    name: str | None = None
    avatar: str | None = None
    colour: str | None = None
    bot: str | None = None
    token_hash: str | None = None

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.token_hash is None

    def describe(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "avatar": self.avatar,
            "colour": self.colour,
            "bot": self.bot,
            "open": self.is_open,
        }


def clean_name(typed: str | None) -> str | None:
    words = _UNPRINTABLE.sub("", " ".join((typed or "").split())).split()
    name = unicodedata.normalize("NFC", " ".join(words))
    if len(name) > MAX_NAME_LENGTH:
        reason = Text(
            "Un nom compte au plus {most} caractères.", "A name has at most {most} characters."
        )
        raise Refusal(422, "name-too-long", reason.format(most=MAX_NAME_LENGTH))
    return name or None


def write_seats(seats: Sequence[Seat]) -> str:
    return orjson.dumps(seats).decode()


def read_seats(stored: str) -> tuple[Seat, ...]:
    seats = orjson.loads(stored)
    if not all(isinstance(value, str | None) for seat in seats for value in seat.values()):
        raise ValueError("a seat holds something other than text")
    return tuple(Seat(**seat) for seat in seats)
