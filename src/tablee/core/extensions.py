"""What a game's optional modules offer. `game.room("coach")` is its `coach.py`, and so on.

Rooms that need more than the standard library have their protocol beside their caller:
`batch` in `tablee.compute.batch`, `learning` in `tablee.adapters`, `printing` in `tablee.workshop`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from tablee.core.game import Event
from tablee.core.text import Language, Text

Bot = Callable[[Any, Random], str]
"""Gets its seat's view and a generator, and returns one of `view.legal`."""


class BotsRoom(Protocol):
    """`bots.py`. Importing it, and every level but `expert`, is quick and loads no kernel."""

    LEVELS: tuple[str, ...]
    """From weakest to strongest, without `random`, which every game has."""

    def make(self, level: str, playouts: int | None) -> Bot:
        """`playouts` is the N of `expert:N`, or None for the game's default."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """Each legal move's chance to win (a shared win is split), or alone its expected score."""

    exact: bool
    values: Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Prospects:
    """Each seat's chance to win from a state, or alone its expected final score."""

    exact: bool
    values: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Hint:
    """The best move and one true reason for it.

    `reason` holds `{belle}` where a piece's name goes, so that an edition's names can fill it.
    `pieces` are the ids of the pieces that picture the reason.
    """

    move: str
    code: str
    reason: Text
    pieces: tuple[str, ...]
    exact: bool


class CoachRoom(Protocol):
    """`coach.py`. Slow: it may compile kernels. The same seed gives the same answer."""

    def analyse(self, view: Any, seed: int) -> Analysis:
        """For the view of the seat to act."""

    def hint(self, view: Any, seed: int) -> Hint:
        """For the view of the seat to act."""

    def prospects(self, state: Any, seed: int) -> Prospects:
        """For any whole state, chance's turn and the end included. Only reviews may ask."""


class TerminalRoom(Protocol):
    """`terminal.py`: the game as plain text. `names` are the seats' names."""

    def draw(self, view: Any, names: Sequence[str], language: Language) -> str: ...

    def narrate(self, event: Event, names: Sequence[str], language: Language) -> str:
        """One sentence, or nothing for an event that needs none."""

    def label(self, view: Any, move: str, language: Language) -> str:
        """A legal move in the players' words."""
