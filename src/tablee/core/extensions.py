"""What a game may offer beyond its rules. A module or any object can fit these protocols."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar, runtime_checkable

from tablee.core.catalogues import Language
from tablee.core.draws import Draw
from tablee.core.messages import Message
from tablee.core.options import Options

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Event = dict[str, Any]
"""One move as one seat saw it, as JSON. It always has a `type`."""

V = TypeVar("V", contravariant=True)
"""A game's view."""
S = TypeVar("S", contravariant=True)
"""A game's state."""

BotFor = Callable[[V, Random], str]
"""Gets its seat's view and a generator, and returns one of `view.legal`."""
Bot = BotFor[Any]


class BotSpec(NamedTuple):
    level: str
    playouts: int | None = None

    def __str__(self) -> str:
        return self.level if self.playouts is None else f"{self.level}:{self.playouts}"

    @property
    def is_slow(self) -> bool:
        """Whether it may compile or search, which a server must do in another process."""
        return self.level == "expert"


class Bots(Protocol[V]):
    """Loading it, and every level but `expert`, is quick and needs the standard library alone."""

    @property
    def LEVELS(self) -> tuple[str, ...]:
        """From weakest to strongest, without `random`, which every game has."""

    def make(self, level: str, playouts: int | None) -> BotFor[V]:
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
    """The best move and one true reason for it. `pieces` are the ids of those that picture it."""

    move: str
    code: str
    reason: Message
    pieces: tuple[str, ...]
    exact: bool

    def hedged(self) -> Hint:
        """Unless it is exact, its words end by saying that it is an estimate."""
        said = Message("coach.hint.estimate", advice=self.reason)
        return self if self.exact else replace(self, reason=said)


class Coach(Protocol[V, S]):
    """The same seed gives the same answer."""

    def analyse(self, view: V, seed: int) -> Analysis:
        """For the view of the seat to act."""

    def hint(self, view: V, seed: int) -> Hint:
        """For the view of the seat to act."""

    def prospects(self, state: S, seed: int) -> Prospects:
        """For any whole state, chance's turn and the end included. Only reviews may ask."""


class Terminal(Protocol[V]):
    """The game in words. `names` are the seats'. A piece goes into a message as its `name`."""

    def draw(self, view: V, names: Sequence[str], language: Language) -> str: ...

    def narrate(self, event: Event, names: Sequence[str | Message]) -> Message | None:
        """One sentence, or None for an event that needs none."""

    def label(self, view: V, move: str) -> Message:
        """A legal move in the players' words."""


@dataclass(frozen=True, slots=True)
class Batch:
    """Arrays have a row for each game and a column for each seat."""

    scores: NDArray[np.int16]
    won: NDArray[np.bool_]
    moves: int
    """Players' moves in all the games, forced ones too."""
    roles: NDArray[np.int8] | None = None
    """Where chance deals each seat a role, its index in `role_ids`."""
    role_ids: tuple[str, ...] = ()
    """Ids of the game's pieces."""
    tallies: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """For each notable thing, how often it happened and how often it could have."""
    records: Sequence[Sequence[str]] = ()
    """On request, each game's moves and outcomes, in notation."""


class Batches(Protocol):
    """Many games between the game's own bots, on compiled kernels."""

    def play(
        self,
        options: Options,
        bots: Sequence[BotSpec],
        seed: int,
        games: range,
        keep_records: bool = False,
    ) -> Batch:
        """Play the games with those numbers (a range of step 1), under complete options.

        In game `n`, `bots[i]` has seat `(i + n) % len(bots)`. A game depends only on the seed
        and its number, however the numbers are cut into batches and whether or not records are
        kept. Threads may call this at once, and it releases the GIL while it plays.
        """


@dataclass(frozen=True, slots=True)
class Roles:
    """Where chance deals each seat a role."""

    id: str
    title: Message
    kind: str
    """Of the pieces that are roles."""
    heading: Message
    needs: Options
    """The options without which no role is dealt."""
    even: Message
    """A sentence saying that no role is better."""
    dealt: Callable[[Any], Sequence[str]]
    """Each seat's role, given the state at the end of a game."""


@dataclass(frozen=True, slots=True)
class Rarity:
    id: str
    title: Message
    caption: Message
    figure: Message
    """A sentence about the first tally, with an `amount` out of 100: see `lab/answers.py`."""
    tallies: Mapping[str, str]
    """The tallies to show, each with its picture in the game's art."""


class Watched(NamedTuple):
    """What a playtest notes of one game of cards between `medium` bots."""

    turns: int
    stuck_turns: int
    """Those in which one could only discard."""
    lead_changes: int
    reached_goal: bool | None
    """None where no score ends the game."""
    winners: Sequence[int]
    held: Sequence[Sequence[str]]
    """By seat, the cards that it played, discarded or was left with."""
    won: Sequence[Sequence[str]]


Watcher = Callable[[Options, int, Random], Watched]
"""Plays one game, given every option and the seat count."""


@dataclass(frozen=True, slots=True)
class Questions:
    """What the lab may ask of this game, beyond what it asks of any."""

    house_rule: Options = field(default_factory=dict)
    """The options that "what if we change a rule?" starts from."""
    roles: Roles | None = None
    tallies: Mapping[str, Message] = field(default_factory=dict)
    """The name of each key of `Batch.tallies`."""
    count_tallies: Callable[[Sequence[Event]], Mapping[str, tuple[int, int]]] = lambda _: {}
    """The same tallies for one game on the readable rules, given what a spectator saw."""
    rarities: tuple[Rarity, ...] = ()
    draw: Draw | None = None
    playtest: Watcher | None = None


Resampler = Callable[[Random], Sequence[str]]
"""Draws the moves of a legal game in which the seat would have seen just the same."""


class Learning(Protocol):
    """For the adapters. Trained models rely on its numbers and features: never reorder."""

    @property
    def MOVES(self) -> tuple[str, ...]:
        """Every move that a seat may ever make. Its place here is its action number."""

    @property
    def OUTCOMES(self) -> tuple[str, ...]:
        """The same for chance."""

    def action_count(self, options: Options) -> int:
        """How many of `MOVES`, from the first, a game with those options has."""

    def longest_game(self, players: int, options: Options) -> int:
        """The most moves and outcomes in one game."""

    def best_score(self, options: Options) -> int:
        """A score that no seat can pass."""

    def features(self, view: Any) -> Mapping[str, Sequence[float]]:
        """A seat's view as named lists of numbers from 0 to 1, whose sizes the set-up fixes."""


@runtime_checkable
class Resampling(Protocol):
    """What the `Learning` of a game with secrets adds."""

    def resampler(self, seen: Sequence[tuple[Any, Event]], now: Any) -> Resampler:
        """It gets one seat's events, each with the view before it."""


Places = Mapping[str, Sequence[str]]
"""Pieces, by the name of the place where they lie."""


class Whereabouts(Protocol):
    """Lets a table follow each copy of a piece, so that it keeps its own drawing."""

    def everywhere(self, state: Any, /) -> Places:
        """Every piece, hidden or not, in the same places at each moment."""

    def in_view(self, seen: Any, /) -> Places:
        """Those of them that a view shows."""


class Printing(Protocol):
    """The game on paper."""

    @property
    def TEMPLATES(self) -> Path:
        """A folder of Typst files. Its `main.typ` may import `/kit.typ`, which holds the data."""

    def describe(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        """The words and counts that the templates need, given only the house rules chosen.

        JSON values, in which a `Message` stands for its wording in the language being printed.
        """
