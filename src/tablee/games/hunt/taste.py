"""What simple bots think of each card, under any rules. In the usual game: its number."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from tablee.games.hunt.cards import Cards, number
from tablee.games.hunt.effects import EFFECTS
from tablee.games.hunt.state import Seen, Step, captures_of

if TYPE_CHECKING:
    from tablee.games.hunt.house_rules import HouseRules

SMALL = 3
"""A card that is worth less than this to keep is given up willingly."""
_FREE_CARD = 7.0
"""A joker or a bomb, to keep."""
_GOOD_PILE = 6.0
"""A pile that is worth spending one on, while the end is far."""
_REMEMBERED = 5000


class Sight(NamedTuple):
    """All that a simple bot looks at. Its seat is to act."""

    table: Seen
    seat: int
    step: Step
    legal: tuple[str, ...]
    hand: Cards
    peeked: str | None
    deck_size: int


def lowest(moves: Sequence[str], costs: Mapping[str, float], limit: float = inf) -> Sequence[str]:
    """The moves whose card costs least, or else `pass`, if that is not under the limit."""
    found = [costs[move[-2:]] for move in moves]
    return _cheapest(moves, found) if found and min(found) < limit else ["pass"]


class Taste:
    def __init__(self, rules: HouseRules) -> None:
        self._rules, cards, sign = rules, set(rules.deck), rules.sign
        self.unit = rules.ordinary_total(rules.deck) / sum(map(number, rules.deck))
        """The points of one step of a card's number."""
        self.keep: dict[str, float] = {}
        """How much it likes to hold each card."""
        self.burden = {card: -sign * rules.worth(card) * (1 + number(card) / 1e4) for card in cards}
        """How little it likes to have won each card. Of equals, it likes the bigger."""
        self._costs: dict[str, float] = {}
        self._watched: set[str] = set()
        """The moves whose cost depends on the table."""
        self._remembered: dict[tuple[str, ...], Sequence[str]] = {}
        for card in cards:
            effect, rank = EFFECTS.get(rules.effect(card) or ""), number(card)
            # With the fewest points to win, small cards are seldom forced to take the pile.
            keep, appeal = (rank if sign > 0 else 5 - rank), sign * effect.appeal if effect else 0
            self.keep[card] = _FREE_CARD if effect and effect.is_free else keep + appeal
            # The next player is the likeliest to win what goes on the pile.
            gift = sign * (rules.worth(card) - rules.ordinary_total((card,))) / self.unit / 2
            self._costs[f"discard {card}"] = self.keep[card]
            self._costs[f"play {card}"] = (1 if card in rules.free else sign * rank) + gift - appeal
            is_timed = effect and (effect.is_free or effect.scores)
            # Where the kernels play too, it takes its lowest card, whether that captures or not.
            if is_timed or (rules.capture == "optional" and not rules.fits_kernels):
                self._watched.add(f"play {card}")

    def would_draw(self, sight: Sight, card: str) -> bool:
        """A card worth keeping, or one that wins a pile which the hand can't, if it wants that."""
        captures = captures_of(sight.table, sight.seat)
        if card in captures and captures.isdisjoint(sight.hand):
            return self._rules.sign * self._rules.total(sight.table.pile) > 0
        return self.keep[card] >= SMALL

    def plain_plays(self, legal: tuple[str, ...]) -> Sequence[str]:
        """Its cheapest moves at the `play` step, or none if that depends on the table."""
        if (found := self._remembered.get(legal)) is None:
            is_plain = len(legal) == 1 or self._watched.isdisjoint(legal)
            found = _cheapest(legal, [self._costs[move] for move in legal]) if is_plain else ()
            if len(self._remembered) < _REMEMBERED:
                self._remembered[legal] = found
        return found

    def plays(self, sight: Sight) -> Sequence[str]:
        return self.plain_plays(sight.legal) or _cheapest(sight.legal, self._costs_here(sight))

    def _costs_here(self, sight: Sight) -> list[float]:
        rules, table, pile = self._rules, sight.table, sight.table.pile
        captures, free = captures_of(table, sight.seat), rules.free
        prize = rules.sign * rules.total(pile) / self.unit
        # What it wins, the others don't.
        urgency = 2 * prize
        can_capture = not (captures - free).isdisjoint(sight.hand)
        patience = _GOOD_PILE * min(1, sight.deck_size / len(table.won) / 3)
        costs = [self._costs[move] for move in sight.legal]
        for at, move in enumerate(sight.legal):
            if move.startswith("discard"):
                break
            card = move[-2:]
            if do := rules.effect(card):
                costs[at] -= 2 * rules.sign * EFFECTS[do].gain(table, sight.seat) / self.unit
            if card not in free:
                costs[at] -= urgency * (card in captures)
            elif can_capture:
                costs[at] += (_FREE_CARD + patience) * (prize > 0) - urgency * (card in captures)
            else:
                costs[at] += patience - (prize if card in captures else prize / 2)
        return costs


def _cheapest(moves: Sequence[str], costs: Sequence[float]) -> Sequence[str]:
    least = min(costs)
    return [move for move, cost in zip(moves, costs, strict=True) if cost == least]


@lru_cache(maxsize=16)
def taste_of(rules: HouseRules) -> Taste:
    return Taste(rules)
