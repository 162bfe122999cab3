"""What a game offers its youngest players: a robot their size, and a moment to be proud of."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from tablee.core.extensions import Event
from tablee.core.messages import Message


@dataclass(frozen=True, slots=True)
class Moment:
    """Something that a seat did. `events` are indices in the record, and `piece` pictures it."""

    events: range
    remark: Message
    piece: str


class Childhood(Protocol):
    """It needs the standard library alone. A size goes from 0 to 1, which plays as `medium`."""

    def play(self, view: Any, rng: Random, size: float) -> str:
        """The smaller it is, the more of a small child's mistakes it makes."""

    def size_shown(self, choices: Sequence[tuple[Any, str]]) -> float | None:
        """The size that plays as well as these views' moves, or None if they don't tell."""

    def best_moment(self, events: Sequence[Event], view: Any) -> Moment | None:
        """Given a whole game as a seat saw it, and its last view."""
