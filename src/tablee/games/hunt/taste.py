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
_GOOD_PILE = 2.5
"""In ordinary cards: a pile that is worth spending one on."""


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
    if (least := min(found, default=inf)) >= limit:
        return ["pass"]
    return [move for move, cost in zip(moves, found, strict=True) if cost == least]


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
        for card in cards:
            effect, rank = EFFECTS.get(rules.effect(card) or ""), number(card)
            # With the fewest points to win, small cards are seldom forced to take the pile.
            keep, appeal = (rank if sign > 0 else 5 - rank), sign * effect.appeal if effect else 0
            self.keep[card] = _FREE_CARD if effect and effect.is_free else keep + appeal
            # The next player is the likeliest to win what goes on the pile.
            gift = sign * (rules.worth(card) - rules.ordinary_total((card,))) / self.unit / 2
            self._costs[f"discard {card}"] = self.keep[card]
            self._costs[f"play {card}"] = sign * rank + gift - appeal
            if effect or (rules.capture == "optional" and not rules.fits_kernels):
                self._watched.add(f"play {card}")

    def would_draw(self, sight: Sight, card: str) -> bool:
        """A card worth keeping, or one that wins a pile which the hand can't, if it wants that."""
        captures = captures_of(sight.table, sight.seat)
        if card in captures and captures.isdisjoint(sight.hand):
            return self._rules.sign * self._rules.total(sight.table.pile) > 0
        return self.keep[card] >= SMALL

    def plays(self, sight: Sight) -> Sequence[str]:
        """Its cheapest moves at the `play` step."""
        legal = sight.legal
        costs = [self._costs[move] for move in legal]
        if not self._watched.isdisjoint(legal):
            costs = [sum(pair) for pair in zip(costs, self._on_this_pile(sight), strict=True)]
        least = min(costs)
        return [move for move, cost in zip(legal, costs, strict=True) if cost == least]

    def _on_this_pile(self, sight: Sight) -> list[float]:
        """What each move costs here, beyond what its card always does."""
        rules, table, pile = self._rules, sight.table, sight.table.pile
        captures = captures_of(table, sight.seat)
        prize = rules.sign * rules.total(pile) / self.unit
        # An ordinary pile can wait, as it does in the usual game.
        urgency = prize - rules.ordinary_total(pile) / self.unit
        can_capture = not (captures - rules.free).isdisjoint(sight.hand)
        patience = 2.5 * _GOOD_PILE * min(1, sight.deck_size / len(table.won) / 3)
        costs = []
        for move in sight.legal:
            card, cost = move[-2:], 0.0
            effect = EFFECTS.get(rules.effect(card) or "")
            if move.startswith("play") and effect:
                cost -= 2 * rules.sign * effect.gain(table, sight.seat) / self.unit
            if move.startswith("discard"):
                pass
            elif card not in rules.free:
                cost -= urgency * (card in captures)
            elif can_capture:
                cost += _FREE_CARD + patience - (urgency if card in captures else 0)
            else:
                cost += patience - (prize if card in captures else prize / 2)
            costs.append(cost)
        return costs


@lru_cache(maxsize=64)
def taste_of(rules: HouseRules) -> Taste:
    return Taste(rules)
