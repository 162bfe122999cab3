"""The options of one game, and what follows from them: its deck, who beats whom, the scoring."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from tablee.core.options import Options
from tablee.games.hunt.actions import ACTIONS, Action
from tablee.games.hunt.cards import EVERY_CARD, HAND_SIZE, HUNTERS, NUMBERS, PREY, Cards, number
from tablee.games.hunt.effects import EFFECTS, Effect
from tablee.games.hunt.state import Role
from tablee.games.hunt.tiles import (
    DIGITS,
    NO_POWER,
    USUAL_POWERS,
    Power,
    cards_in,
    halves,
    powers_of,
)

N = TypeVar("N", int, float)

_ORDINARY = Effect()


@dataclass(frozen=True, slots=True)
class OwnCard:
    """A card as the option `cards` changes it. With no `worth`, it scores as any other."""

    id: str
    copies: int
    worth: int | None
    do: str | None


@dataclass(frozen=True)
class HouseRules:
    """Get one from `of`. What it works out is private, so a view's JSON has only the fields."""

    hunters: bool
    capture: str
    score: str
    copies: tuple[int, ...]
    powers: tuple[Power | None, ...] = USUAL_POWERS
    """In the order of `HUNTERS`, with None for one left in the box."""
    prey: tuple[tuple[str, str], ...] = tuple(PREY.items())
    """Each family, and all those that it beats."""
    cards: tuple[OwnCard, ...] = ()
    hand: int = HAND_SIZE
    goal: str = "most"
    ends_at: int = 0
    teams: bool = False

    @classmethod
    def of(cls, options: Options) -> HouseRules:
        """From complete options."""
        prey, copies = options.get("prey", PREY), tuple(options["copies"])
        cards = tuple(_own_cards(options.get("cards", {}), copies))
        powers = powers_of(options.get("powers", {}), _signs(prey, cards))
        read = {"copies": copies, "powers": powers, "prey": tuple(prey.items()), "cards": cards}
        return _shared(cls(**{**options, **read}))

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, self._values()

    @property
    def fits_kernels(self) -> bool:
        """The kernels know the first five options, with any value, and no other."""
        return self._fits_kernels

    @property
    def has_invented_powers(self) -> bool:
        return self.hunters and self.powers != USUAL_POWERS

    @property
    def in_play(self) -> dict[str, Power]:
        """The hunters that may be dealt."""
        pairs = zip(HUNTERS, self.powers, strict=True)
        return {hunter: power for hunter, power in pairs if power and self.hunters}

    @property
    def signs(self) -> str:
        """The tile that holds every card of this game."""
        return self._signs

    @property
    def deck(self) -> Cards:
        return self._deck

    @property
    def free(self) -> frozenset[str]:
        """The cards that may be played on any turn, and never have to be."""
        return self._free

    @property
    def sign(self) -> int:
        """Of a point, for whoever scores it."""
        return 1 if self.goal == "most" else -1

    def sides(self, players: int) -> tuple[tuple[int, ...], ...]:
        return ((0, 2), (1, 3)) if self.teams else tuple((seat,) for seat in range(players))

    def side_scores(self, scores: Sequence[N]) -> Sequence[N]:
        return (scores[0] + scores[2], scores[1] + scores[3]) if self.teams else scores

    def winners(self, scores: Sequence[int]) -> tuple[int, ...]:
        totals = self.side_scores(scores)
        best = max(totals) if self.goal == "most" else min(totals)
        return tuple([seat for seat in range(len(scores)) if totals[seat % len(totals)] == best])

    def role(self, hunter: str | None) -> Role:
        return self._roles[hunter]

    def effect(self, card: str) -> str | None:
        return self._effects.get(card)

    def worth(self, card: str) -> int:
        return self._worths[card]

    def total(self, won: Cards, power: Power = NO_POWER) -> int:
        """What those cards score for a hunter with that power."""
        plain = sum(map(self._worths.__getitem__, won))
        if power.do and (points := ACTIONS[power.do].points):
            return plain + points * sum(map(cards_in(power.cards).__contains__, won))
        return plain

    def ordinary_total(self, won: Cards) -> int:
        """What they would score if none had a worth of its own."""
        return len(won) if self.score == "cards" else sum(map(number, won))

    def beats(self, card: str, top: str, strength: int = 0) -> bool:
        own, other = (EFFECTS.get(self.effect(one) or "", _ORDINARY) for one in (card, top))
        if own.wins is not None:
            return own.wins
        is_prey = top[0] in dict(self.prey).get(card[0], "")
        return is_prey and not other.protects and number(card) + strength >= number(top)

    def captures(self, top: str, power: Power = NO_POWER) -> frozenset[str]:
        """The cards of the deck with which a hunter with that power beats that one."""
        strength = ACTIONS[power.do].strength if power.do and top in cards_in(power.when) else 0
        return _captures(self, top, strength, power.cards if strength else "")

    def _role(self, power: Power) -> Role:
        action = ACTIONS.get(power.do, Action())
        occasions = cards_in(power.when) if action.verbs else frozenset()
        return Role(power, action, occasions, {top: self.captures(top, power) for top in self.deck})

    def _values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, field.name) for field in fields(self))

    @cached_property
    def _hash(self) -> int:
        return hash(self._values())

    @cached_property
    def _fits_kernels(self) -> bool:
        return self == HouseRules(self.hunters, self.capture, self.score, self.copies, self.powers)

    @cached_property
    def _signs(self) -> str:
        return _signs(dict(self.prey), self.cards)

    @cached_property
    def _deck(self) -> Cards:
        own, families = {card.id: card.copies for card in self.cards}, dict(self.prey)
        return tuple(
            card
            for card in EVERY_CARD
            if card[0] in families
            for _ in range(own.get(card, _usual_copies(card, self.copies)))
        )

    @cached_property
    def _roles(self) -> dict[str | None, Role]:
        powers = ((None, NO_POWER), *self.in_play.items())
        return {hunter: self._role(power) for hunter, power in powers}

    @cached_property
    def _effects(self) -> dict[str, str]:
        return {card.id: card.do for card in self.cards if card.do}

    @cached_property
    def _free(self) -> frozenset[str]:
        return frozenset(card for card, do in self._effects.items() if EFFECTS[do].is_free)

    @cached_property
    def _worths(self) -> dict[str, int]:
        own = {card.id: card.worth for card in self.cards if card.worth is not None}
        return {card: self.ordinary_total((card,)) for card in EVERY_CARD} | own


@lru_cache(maxsize=256)
def _shared(rules: HouseRules) -> HouseRules:
    """The first of equal ones, so that what follows from them is worked out once."""
    return rules


def _rebuilt(*values: Any) -> HouseRules:
    return _shared(HouseRules(*values))


@lru_cache(maxsize=4096)
def _captures(rules: HouseRules, top: str, strength: int, strong: str) -> frozenset[str]:
    cards, stronger = set(rules.deck), cards_in(strong)
    return frozenset(
        card for card in cards if rules.beats(card, top, strength * (card in stronger))
    )


def _usual_copies(card: str, copies: Sequence[int]) -> int:
    return copies[number(card) - 1] if number(card) in NUMBERS else 0


def _own_cards(option: Mapping[str, Any], copies: Sequence[int]) -> Iterable[OwnCard]:
    for card, given in option.items():
        usual = OwnCard(card, _usual_copies(card, copies), None, None)
        own = OwnCard(card, given.get("copies", usual.copies), given.get("worth"), given.get("do"))
        if own != usual:
            yield own


def _signs(prey: Iterable[str], cards: Iterable[OwnCard]) -> str:
    return "".join(halves("".join((*prey, DIGITS, *(card.id[1] for card in cards if card.copies)))))
