"""The game protocol: what a game declares, and all that the rest of Tablée knows of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Final, Generic, Literal, Protocol, TypeVar

from tablee.core import catalogues
from tablee.core.balance import Balancer
from tablee.core.childhood import Childhood
from tablee.core.errors import SetupError
from tablee.core.extensions import (
    Batches,
    Bots,
    Coach,
    Learning,
    Printing,
    Questions,
    Terminal,
    Whereabouts,
)
from tablee.core.extensions import Event as Event
from tablee.core.messages import Message, Words
from tablee.core.options import Option, Options, OptionValue, complete_options
from tablee.core.variants import Family as Family
from tablee.core.variants import Piece as Piece
from tablee.core.variants import Variant

CHANCE: Final = "chance"
Actor = int | Literal["chance"] | None
"""Who acts: a seat, chance, or nobody once the game is over."""


class State(Protocol):
    """An immutable, hashable position, with no history and no random generator."""

    @property
    def to_act(self) -> Actor: ...


class View(Protocol):
    """A frozen dataclass of all that one seat (None: a spectator) may know.

    Its fields are JSON values, tuples and frozen dataclasses, and each game adds its own.
    """

    @property
    def seat(self) -> int | None: ...
    @property
    def to_act(self) -> Actor: ...
    @property
    def legal(self) -> tuple[str, ...]:
        """Empty unless it is this seat's move."""


S = TypeVar("S", bound=State)


@dataclass(frozen=True, slots=True)
class Rules(Generic[S]):
    """One version of a game's rules, as pure functions. Moves and outcomes are notation."""

    start: Callable[[int, Options], S]
    """From a checked seat count and a value for every option."""
    parse: Callable[[str], str]
    """The one spelling of a move as typed, or `MalformedMove`. The others expect that spelling."""
    legal_moves: Callable[[S], tuple[str, ...]]
    """Without repeats; empty unless a seat is to act."""
    outcomes: Callable[[S], Sequence[tuple[str, float]]]
    """With weights that sum to 1; empty unless chance is to act."""
    sample: Callable[[S, Random], str]
    """One of the outcomes, as likely as its weight."""
    play: Callable[[S, str], S]
    """The state after a move or an outcome, or `IllegalMove`."""
    scores: Callable[[S], tuple[int, ...]]
    winners: Callable[[S], tuple[int, ...]]
    """Empty until the end."""
    view: Callable[[S, int | None], View]
    event: Callable[[S, str, int | None], Event]
    """What a seat sees of a legal move, given the state before it."""


def _each_alone(players: int, _: Options) -> Sequence[tuple[int, ...]]:
    return [(seat,) for seat in range(players)]


def _highest(scores: Sequence[int], _: Options) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    """A game as it registers under the `tablee.games` entry point.

    Its rules are all that it needs. Each extension is a function, which may import it late.
    """

    id: str
    title: Message
    seat_counts: range
    rules: Mapping[int, Rules[Any]]
    """By version. Old versions stay, so that old records replay."""
    options: tuple[Option, ...] = ()
    pieces: tuple[Piece, ...] = ()
    families: tuple[Family, ...] = ()
    """These and the pieces are the usual game's."""
    possible_pieces: tuple[Piece, ...] = ()
    possible_families: tuple[Family, ...] = ()
    """If options can bring others: all of them, the usual ones included."""
    vary: Callable[[Options], Variant] | None = None
    """If options change its pieces, families or facts: given every option, what they then are."""
    limitation: Callable[[Options], Message | None] = lambda _: None
    """Given every option, why `expert`, `batches`, `balance` and `learning` can't serve, if so."""
    sides: Callable[[int, Options], Sequence[tuple[int, ...]]] = _each_alone
    """Given the seat count and every option, the seats that win together."""
    winners_from_scores: Callable[[Sequence[int], Options], tuple[int, ...]] = _highest
    """For a game played on paper, of which only the scores are known."""
    copies: Callable[[Options], Mapping[str, int]] | None = None
    """Given every option, how many there are, up to 26, of each piece that comes in copies."""
    has_secrets: bool = False
    """Whether a record shows, before the end, something that a seat may not know."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """JSON values sent with its description, so that its board need not repeat its rules."""
    progress: Callable[[Any], float] | None = None
    """How far along a game is, from 0 to 1, given a spectator's view. A teacher's page shows it."""
    age: int = 0
    credit: Message | None = None
    locales: Path | None = None
    """A folder of catalogues, such as `fr.json`, for a game from another package."""
    web_folder: Path | None = None
    """Its `board.js` and its `art/`. Without one, the game is not offered in the browser."""
    bots: Callable[[], Bots[Any]] | None = None
    childhood: Callable[[], Childhood] | None = None
    coach: Callable[[], Coach[Any, Any]] | None = None
    """It may be slow, and compile kernels."""
    light_coach: Callable[[], Coach[Any, Any]] | None = None
    """Quick estimates on the standard library alone, for wherever `coach` can't run."""
    terminal: Callable[[], Terminal[Any]] | None = None
    batches: Callable[[], Batches] | None = None
    balance: Callable[[], Balancer] | None = None
    learning: Callable[[], Learning] | None = None
    printing: Callable[[], Printing] | None = None
    questions: Questions = field(default_factory=Questions)
    whereabouts: Whereabouts | None = None

    def __post_init__(self) -> None:
        if self.locales:
            catalogues.add_folder(self.locales)

    @property
    def rules_version(self) -> int:
        """The version that new games use."""
        return max(self.rules)

    @property
    def placeholders(self) -> Words:
        """Words that leave `{belle}` where a piece's name goes, as the wire's `fr` and `en` do."""
        return {piece.name.id: f"{{{piece.id}}}" for piece in self.every_piece}

    @property
    def every_piece(self) -> tuple[Piece, ...]:
        return self.possible_pieces or self.pieces

    @property
    def every_family(self) -> tuple[Family, ...]:
        return self.possible_families or self.families

    def seats_for(self, *versions: Options) -> list[int]:
        """The seat counts that all those options allow. Raises `SetupError` if there is none."""
        allowed, refusals = [], []
        for players in self.seat_counts:
            try:
                for options in versions:
                    complete_options(self.options, players, options)
                allowed.append(players)
            except SetupError as refusal:
                refusals.append(refusal)
        if not allowed:
            raise refusals[0]
        return allowed

    def complete(self, options: Options) -> dict[str, OptionValue]:
        """Every option's value, for the fewest players that they allow. Raises `SetupError`."""
        return complete_options(self.options, self.seats_for(options)[0], options)

    def variant(self, options: Options) -> Variant:
        """Raises `SetupError`."""
        chosen = self.complete(options)
        return self.vary(chosen) if self.vary else Variant(self.families, self.pieces, self.facts)
