"""The hunt's coach in plain Python: it plays many deals a few turns on, and judges where they lead.

Its budget is a count of deals, so the same seed gives the same answer on any device.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil, exp, sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from tablee.core.extensions import Analysis, Hint, Prospects
from tablee.games.hunt import bots, rules
from tablee.games.hunt.cards import CARDS, HAND_SIZE, full_deck, number
from tablee.games.hunt.playouts import Playout, Seat, seat_with
from tablee.games.hunt.reasons import explain
from tablee.games.hunt.state import HouseRules, HuntState, Public, power_of
from tablee.games.hunt.tiles import Power
from tablee.games.hunt.view import HuntView
from tablee.games.hunt.view import view as view_of

DEALS = 600
HORIZON = 6
"""Turns played out. Further on, a move's effect drowns in the noise of the cards to come."""
HELD = 1.2
"""The points that a card in hand is likely to bring, for each step of its number."""
HOARDING = 0.2
"""How much likelier a big card is to have stayed in another's hand than in the deck."""

_PACE_GAMES = 500
_NUMBER = {card: number(card) for card in CARDS}


class _Pace(NamedTuple):
    """How games go under these rules and powers, for each turn played."""

    seats: tuple[Seat, ...]
    gains: tuple[float, ...]
    spread: float
    """The standard deviation of the gap between two seats."""
    card_worth: float
    """Next to the usual game's."""


def analyse(view: HuntView, seed: int) -> Analysis:
    return Analysis(view.deck_size == 0, dict(_weigh(view, seed)))


def hint(view: HuntView, seed: int) -> Hint:
    if len(view.legal) == 1 or view.legal[0] in ("look", "spy"):
        move = view.legal[0]  # Seeing costs nothing.
    else:
        chances, natural = _weigh(view, seed), bots.medium_choices(view)
        move = max(chances, key=lambda move: (chances[move], move in natural))
    return Hint(move, *explain(view, move), exact=view.deck_size == 0).hedged()


@lru_cache(maxsize=8)
def _weigh(view: HuntView, seed: int) -> dict[str, float]:
    pace = _pace_of(view, len(view.hand_sizes))
    totals = dict.fromkeys(view.legal, 0.0)
    # A forced move needs no comparing, and the last card leaves nothing to chance.
    deals = 1 if not view.deck_size else DEALS if len(totals) > 1 else DEALS // 4
    for pick, (hands, deck) in zip(range(deals), _deals(view, Random(seed)), strict=False):
        for move in totals:
            playout = Playout(pace.seats, hands, deck, view.pile, view.won, pick)
            playout.play(view.turn, view.step, move, HORIZON)
            totals[move] += _chances(playout, pace)[view.turn]
    if "look" in totals:  # Whoever looks may still keep the card.
        totals["look"] = max(totals.values())
    return {move: total / deals for move, total in totals.items()}


def _deals(view: HuntView, rng: Random) -> Iterator[tuple[list[list[str]], list[str]]]:
    """Hands and a deck that keep every card which the seat has seen where it is."""
    known = [view.hand if seat == view.seat else cards for seat, cards in enumerate(view.known)]
    top = [view.peeked] if view.peeked else []
    unseen = Counter(full_deck(view.house_rules.copies))
    unseen.subtract(
        chain(*known, *view.won, view.pile, view.discards, top, filter(None, view.under))
    )
    cards, random = list(unseen.elements()), rng.random
    # It takes a few rounds for a hand to fill with the cards that its player saves.
    hoarding = HOARDING * min(1, len(view.plays) / len(known) / HAND_SIZE)
    held = sum(view.hand_sizes) - sum(map(len, known))
    while True:
        cards.sort(key=lambda card: random() - hoarding * _NUMBER[card])
        theirs, deck = (
            sorted(part, key=lambda _: random()) for part in (cards[:held], cards[held:])
        )
        hands = [
            [*own, *(theirs.pop() for _ in range(size - len(own)))]
            for own, size in zip(known, view.hand_sizes, strict=True)
        ]
        under = [card or deck.pop() for card in reversed(view.under)]
        yield hands, under + deck + top


def prospects(state: HuntState, seed: int) -> Prospects:
    """From the true hands, everyone then playing as `medium`."""
    is_exact = state.step == "over" or (state.step == "play" and state.deck.size == 0)
    return Prospects(is_exact, tuple(_prospects(state, DEALS // 3, Random(seed))))


def _prospects(state: HuntState, deals: int, rng: Random) -> Sequence[float]:
    seats, public = range(len(state.hands)), state.public
    if state.step in ("hunter", "deal", "flip", "over"):
        winners = rules.winners(state) or seats
        return [(seat in winners) / len(winners) for seat in seats]
    if state.step == "play" and state.deck.size == 0:
        ends = [_prospects(rules.play(state, move), 1, rng) for move in rules.legal_moves(state)]
        return max(ends, key=lambda end: end[state.turn])
    if state.step != "draw" and (outcomes := rules.outcomes(state)):
        parts = [
            [odds * p for p in _prospects(rules.play(state, outcome), ceil(deals * odds), rng)]
            for outcome, odds in outcomes
        ]
        return list(map(sum, zip(*parts, strict=True)))
    move = "pass" if state.step == "draw" else bots.medium_choices(view_of(state, state.turn))[0]
    pace, (shuffled, under, peeked) = _pace_of(public, len(seats)), state.deck
    bottom, top = [placed.card for placed in reversed(under)], [peeked.card] if peeked else []
    results = []
    for pick in range(deals):
        deck = bottom + sorted(shuffled, key=lambda _: rng.random()) + top
        playout = Playout(pace.seats, state.hands, deck, public.pile, public.won, pick)
        playout.play(state.turn, state.step, move, HORIZON)
        results.append(_chances(playout, pace))
    return list(map(fmean, zip(*results, strict=True)))


def _chances(playout: Playout, pace: _Pace) -> list[float]:
    scores, left = playout.scores(), len(playout.deck)
    if not left:
        best = max(scores)
        return [(score == best) / scores.count(best) for score in scores]
    held = HELD * pace.card_worth * min(1, left / len(scores) / HAND_SIZE)
    # With this slope, the logistic curve is close to the normal one.
    slope = 1.7 / (pace.spread * sqrt(left))
    odds = [
        exp(slope * (score + gain * left + held * sum(map(_NUMBER.__getitem__, hand))))
        for score, gain, hand in zip(scores, pace.gains, playout.hands, strict=True)
    ]
    total = sum(odds)
    return [share / total for share in odds]


def _pace_of(seen: HuntView | Public, players: int) -> _Pace:
    return _pace(seen.house_rules, tuple(power_of(seen, seat) for seat in range(players)))


@lru_cache(maxsize=64)
def _pace(house_rules: HouseRules, powers: tuple[Power, ...]) -> _Pace:
    seats, rng = tuple(seat_with(house_rules, power) for power in powers), Random(0)
    cards, dealt = list(full_deck(house_rules.copies)), HAND_SIZE * len(seats)
    turns, results = len(cards) - dealt - 1, []
    for pick in range(_PACE_GAMES):
        cards.sort(key=lambda _: rng.random())
        hands = [cards[first : first + HAND_SIZE] for first in range(0, dealt, HAND_SIZE)]
        playout = Playout(seats, hands, cards[dealt:-1], cards[-1:], [()] * len(seats), pick)
        playout.play(pick % len(seats), "draw", "pass", turns)
        results.append(playout.scores())
    return _Pace(
        seats,
        gains=tuple(fmean(scores) / turns for scores in zip(*results, strict=True)),
        spread=max(1.0, pstdev([scores[0] - scores[1] for scores in results])) / sqrt(turns),
        card_worth=rules.worth(house_rules, tuple(cards)) / len(cards) / 2.5,
    )
