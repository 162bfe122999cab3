"""A position of the hunt. It holds no shuffled order: each card is chosen as it is drawn."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeVar

from tablee.core.game import Actor
from tablee.games.hunt.cards import Cards, without_card
from tablee.games.hunt.tiles import Power

if TYPE_CHECKING:
    from tablee.games.hunt.actions import Action
    from tablee.games.hunt.house_rules import HouseRules

T = TypeVar("T")

UsualStep = Literal[
    "hunter", "deal", "flip", "power", "peek", "slide", "take", "redraw", "draw", "play", "over"
]
Step = UsualStep | Literal["extra", "bury", "gain"]
"""A seat decides at `power`, `slide`, `bury` and `play`; chance acts at the others."""


class Seen(Protocol):
    """What is on the table, whether it comes from a view or from `Public`."""

    @property
    def house_rules(self) -> HouseRules: ...
    @property
    def hunters(self) -> tuple[str, ...]: ...
    @property
    def pile(self) -> Cards: ...
    @property
    def won(self) -> tuple[Cards, ...]: ...
    @property
    def direction(self) -> int: ...


@dataclass(frozen=True, slots=True)
class Role:
    """What follows from one seat's power, or from its having none, under a game's rules."""

    power: Power
    action: Action = field(compare=False)
    occasions: frozenset[str] = field(compare=False)
    """The top cards on which its power may ask for a decision."""
    captures: Mapping[str, frozenset[str]] = field(compare=False)
    """By the top card, those that win the pile."""


def role_of(seen: Seen, seat: int) -> Role:
    hunters = seen.hunters
    return seen.house_rules.role(hunters[seat] if seat < len(hunters) else None)


def power_of(seen: Seen, seat: int) -> Power:
    return role_of(seen, seat).power


def next_seat(seen: Seen, seat: int) -> int:
    return (seat + seen.direction) % len(seen.won)


def captures_of(seen: Seen, seat: int) -> frozenset[str]:
    """The cards with which that seat would win the pile."""
    return role_of(seen, seat).captures[seen.pile[-1]]


class Placed(NamedTuple):
    """A card whose place in the deck is fixed, and the seats that know which it is."""

    card: str
    seen_by: frozenset[int] = frozenset()


class Deck(NamedTuple):
    """From the top down: the card being looked at, the shuffled ones, then those put under."""

    shuffled: Cards
    under: tuple[Placed, ...] = ()
    peeked: Placed | None = None

    @property
    def size(self) -> int:
        return len(self.shuffled) + len(self.under) + (self.peeked is not None)

    @property
    def candidates(self) -> Cards:
        """What the top card may be, each entry as likely as the next."""
        shuffled, under, peeked = self
        return (peeked.card,) if peeked else shuffled or (under[0].card,)

    def lift(self, card: str) -> tuple[Deck, frozenset[int]]:
        """The deck without its top card, one of `candidates`, and the seats that knew it."""
        shuffled, under, peeked = self
        if peeked:
            return Deck(shuffled, under), peeked.seen_by
        if shuffled:
            return Deck(without_card(shuffled, card), under), _NOBODY
        return Deck((), under[1:]), under[0].seen_by


class Sighting(NamedTuple):
    """`seat` knows for certain that `holder` has one more copy of `card`."""

    seat: int
    holder: int
    card: str


class Public(NamedTuple):
    """What everyone has seen."""

    house_rules: HouseRules
    hunters: tuple[str, ...]
    roles: tuple[Role, ...]
    pile: Cards
    """The top card is the last."""
    discards: Cards
    won: tuple[Cards, ...]
    scores: tuple[int, ...]
    plays: tuple[tuple[str, str], ...] = ()
    """For each turn, the pile's top card and the card then played or discarded."""
    direction: int = 1


class HuntState(NamedTuple):
    to_act: Actor
    step: Step
    turn: int
    public: Public
    deck: Deck
    hands: tuple[Cards, ...]
    sightings: tuple[Sighting, ...] = ()
    gift: str = ""
    """The card chosen for a `give`. It stays in the hand until one has been taken."""
    owed: int = 0
    """How many cards a `draw` effect has yet to bring."""


class Chance(NamedTuple):
    """One of chance's steps."""

    verb: str
    happen: Callable[[HuntState, str], HuntState]
    candidates: Callable[[HuntState], Cards] = lambda state: state.deck.candidates
    """What it picks from, each entry as likely as the next."""


_NOBODY: frozenset[int] = frozenset()


def replaced(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[seat] = item
    return tuple(changed)
