"""A seat: a person who holds a token, a bot, or nobody yet."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.tables.buddy import BUDDY, parse_seat_bot
from tablee.tables.errors import TableError
from tablee.tables.states import SeatBody
from tablee.tables.tokens import token_hash

MAX_NAME_LENGTH = 40
ANIMALS = ("cat", "dog", "rabbit", "panda", "frog", "lion", "penguin", "unicorn")

# Unicode calls these letters, marks or symbols, but they draw nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0]")
# Joiners hold emoji and Persian words together, and tags spell a region's flag.
_JOINERS = "\u200c\u200d"
_JOINING = re.compile(f"[{_JOINERS}\U000e0020-\U000e007f]")


@dataclass(frozen=True, slots=True)
class Seat:
    name: str | None = None
    avatar: str | None = None
    colour: str | None = None
    bot: str | None = None
    token_hash: str | None = None
    spare_hash: str | None = None
    """Of a second token, with which the owner can open the seat without shutting anyone out."""

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.token_hash is None

    @property
    def is_buddy(self) -> bool:
        return (self.bot or "").startswith(BUDDY)

    def describe(self) -> SeatBody:
        return {
            "name": self.name,
            "avatar": self.avatar,
            "colour": self.colour,
            "bot": self.bot,
            "open": self.is_open,
        }


Seats = tuple[Seat, ...]


def new_seat(game: Game, wish: Mapping[str, Any], token: str) -> Seat:
    """A seat of a new table, as it was asked for. Only a person's takes the token."""
    seat = Seat(clean_name(wish.get("name")), wish.get("avatar"), wish.get("colour"))
    if wish.get("bot") is None:
        return seat if wish.get("open") else replace(seat, token_hash=token_hash(token))
    if wish.get("open"):
        raise TableError("invalid", Message("refusal.invalid.open-bot"))
    return replace(seat, bot=str(parse_seat_bot(game, wish["bot"])))


def without_doubles(seats: Sequence[Seat]) -> Seats:
    """Of two who ask for one animal, the second gets another."""
    shared = list(seats)
    for index, seat in enumerate(seats):
        if seat.avatar and any(other.avatar == seat.avatar for other in seats[:index]):
            shared[index] = replace(seat, avatar=free_animal(shared))
    return tuple(shared)


def with_animals(seats: Seats) -> Seats:
    """Before seats change, each person keeps the animal that pages had been showing by rank."""
    shown = list(without_doubles(seats))
    for index, seat in enumerate(shown):
        shown[index] = replace(seat, avatar=seat.avatar or free_animal(shown))
    return tuple(new if old.token_hash else old for old, new in zip(seats, shown, strict=True))


def free_animal(seats: Sequence[Seat]) -> str | None:
    taken = {seat.avatar for seat in seats}
    return next((animal for animal in ANIMALS if animal not in taken), None)


def claimed(seat: Seat, others: Seats, person: Mapping[str, Any], token: str) -> Seat:
    """An animal or a colour that another seat has is not given twice."""
    name, avatar, colour = (
        clean_name(person.get("name")),
        person.get("avatar"),
        person.get("colour"),
    )
    if not seat.is_open:
        raise TableError("seat-taken")
    if avatar in {None, *(other.avatar for other in others)}:
        avatar = seat.avatar or free_animal(others)
    if colour in {None, *(other.colour for other in others)}:
        colour = seat.colour
    return Seat(name or seat.name, avatar, colour, token_hash=token_hash(token))


def changed(seat: Seat, game: Game, change: Mapping[str, Any], token: str) -> Seat:
    """Freed, given to a bot, or moved to the holder of `token`. Its old tokens stop working."""
    bot = change.get("bot")
    if bool(change.get("open")) + bool(change.get("move")) + (bot is not None) != 1:
        raise TableError("invalid", Message("refusal.invalid.seat-change"))
    if change.get("open"):
        return Seat(colour=seat.colour)
    if bot is None:
        return given_to(seat, token)
    # The bot only stands in: the name and the animal are there when the child comes back.
    return Seat(seat.name, seat.avatar, seat.colour, str(parse_seat_bot(game, bot)))


def given_to(seat: Seat, token: str) -> Seat:
    return Seat(seat.name, seat.avatar, seat.colour, token_hash=token_hash(token))


def clean_name(typed: str | None) -> str | None:
    """Without what can't be seen, or would turn the text around it backwards. None if blank."""
    shown = "".join(
        sign
        for sign in _BLANKS.sub("", " ".join((typed or "").split()))
        if unicodedata.category(sign) not in ("Cc", "Cf", "Cs") or _JOINING.match(sign)
    )
    words = (word.strip(_JOINERS) for word in shown.split())
    visible = (w for w in words if any(unicodedata.category(sign)[0] not in "CM" for sign in w))
    name = unicodedata.normalize("NFC", " ".join(visible))
    if len(name) > MAX_NAME_LENGTH:
        raise TableError("name-too-long", most=MAX_NAME_LENGTH)
    return name or None


def write_seats(seats: Sequence[Seat]) -> str:
    return json.dumps([asdict(seat) for seat in seats], ensure_ascii=False)


def read_seats(stored: str) -> Seats:
    """Raises `ValueError`."""
    try:
        seats = json.loads(stored)
        if all(isinstance(value, str | None) for seat in seats for value in seat.values()):
            return tuple(Seat(**seat) for seat in seats)
    except (TypeError, AttributeError):
        pass
    raise ValueError("these are not seats")
