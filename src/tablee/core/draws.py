"""What a game declares for the lab's first level: one die thrown, or one card drawn."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tablee.core.messages import Message
from tablee.core.options import Options


class Side(NamedTuple):
    """What a die's side or a card shows."""

    picture: str | None = None
    """Its name in the game's art."""
    number: int | None = None
    colour: str | None = None


class Happening(NamedTuple):
    """An event, in the sense of probability."""

    sentence: Message
    """With no full stop, since other sentences quote it."""
    pieces: Collection[str]
    """Those that make it happen."""
    sides: tuple[Side, ...]
    """It in pictures."""
    is_crossed_out: bool = False


@dataclass(frozen=True, slots=True)
class Draw:
    kind: Literal["die", "card"]
    bag: Callable[[Options], Mapping[str, int]]
    """Given every option, how many equally likely ways each piece has of coming up."""
    sides: Mapping[str, Side]
    """By piece."""
    puzzles: tuple[tuple[Happening] | tuple[Happening, Happening], ...]
    """One event to place between impossible and certain, or two to compare."""
