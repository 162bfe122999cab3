"""A position of the hunt. It holds no shuffled order: each card is chosen as it is drawn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from tablee.core.game import Actor
from tablee.core.options import Options
from tablee.games.hunt.cards import HUNTERS, Cards, without_card
from tablee.games.hunt.tiles import NO_POWER, USUAL_POWERS, Power, powers_of

T = TypeVar("T")

UsualStep = Literal[
    "hunter", "deal", "flip", "power", "peek", "slide", "take", "redraw", "draw", "play", "over"
]
Step = UsualStep | Literal["extra", "bury"]
"""A seat decides at `power`, `slide`, `bury` and `play`; chance acts at the others."""


@dataclass(frozen=True, slots=True)
class HouseRules:
    hunters: bool
    capture: str
    score: str
    copies: tuple[int, ...]
    powers: tuple[Power | None, ...] = USUAL_POWERS
    """In the order of `HUNTERS`, with None for one left in the box."""

    @classmethod
    def of(cls, options: Options) -> HouseRules:
        values: dict[str, Any] = {**options, "powers": powers_of(options.get("powers", {}))}
        return cls(**values)

    @property
    def has_invented_powers(self) -> bool:
        return self.hunters and self.powers != USUAL_POWERS

    @property
    def in_play(self) -> dict[str, Power]:
        """The hunters that may be dealt."""
        pairs = zip(HUNTERS, self.powers, strict=True)
        return {hunter: power for hunter, power in pairs if power and self.hunters}


class _ShowsHunters(Protocol):
    @property
    def house_rules(self) -> HouseRules: ...
    @property
    def hunters(self) -> tuple[str, ...]: ...


def power_of(seen: _ShowsHunters, seat: int) -> Power:
    """From a view, or from what is public."""
    if seat >= len(seen.hunters):
        return NO_POWER
    return seen.house_rules.powers[HUNTERS.index(seen.hunters[seat])] or NO_POWER


class Placed(NamedTuple):
    """A card whose place in the deck is fixed, and the seats that know which it is."""

    card: str
    seen_by: frozenset[int]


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
        if self.peeked:
            return (self.peeked.card,)
        return self.shuffled or (self.under[0].card,)

    def lift(self, card: str) -> tuple[Deck, frozenset[int]]:
        """The deck without its top card, one of `candidates`, and the seats that knew it."""
        if self.peeked:
            return Deck(self.shuffled, self.under), self.peeked.seen_by
        if self.shuffled:
            return Deck(without_card(self.shuffled, card), self.under), _NOBODY
        return Deck((), self.under[1:]), self.under[0].seen_by


class Sighting(NamedTuple):
    """`seat` knows for certain that `holder` has one more copy of `card`."""

    seat: int
    holder: int
    card: str


class Public(NamedTuple):
    """What everyone has seen."""

    house_rules: HouseRules
    hunters: tuple[str, ...]
    pile: Cards
    """The top card is the last."""
    discards: Cards
    won: tuple[Cards, ...]
    plays: tuple[tuple[str, str], ...] = ()
    """For each turn, the pile's top card and the card then played or discarded."""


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


_NOBODY: frozenset[int] = frozenset()


def replaced(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[seat] = item
    return tuple(changed)
