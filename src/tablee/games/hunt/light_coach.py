"""The hunt's coach on the readable rules: it plays deals a few turns on, and judges the result.

Its budget is a count of turns, so the same seed gives the same answer on any device.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from tablee.core.extensions import Analysis, Hint, Prospects
from tablee.games.hunt import autoplay, bots, rules
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.reasons import explain
from tablee.games.hunt.state import HuntState
from tablee.games.hunt.taste import Taste, taste_of
from tablee.games.hunt.view import HuntView, public_of

TURNS = 2400
"""Played out for one decision, over all its moves."""
HORIZON = 8
"""Turns played out after a move. Fewer would miss what a card is kept for, and more add noise."""
HELD = 1.5
"""The points that a card in hand is likely to bring, for each step of its number."""
HOARDING = 0.2
"""How much likelier a big card is to have stayed in another's hand than in the deck."""

_PACE_TURNS = 1500


class _Pace(NamedTuple):
    """How games go under these rules, for each card drawn."""

    gain: float
    """A side's points."""
    spread: float
    """The standard deviation of the gap between two sides."""


def analyse(view: HuntView, seed: int) -> Analysis:
    return Analysis(_is_exact(view), dict(_weigh(view, seed)))


def hint(view: HuntView, seed: int) -> Hint:
    if _is_obvious(view):
        move = view.legal[0]
    else:
        chances, natural = _weigh(view, seed), bots.medium_choices(view)
        move = max(chances, key=lambda move: (chances[move], move in natural))
    return Hint(move, *explain(view, move), exact=_is_exact(view)).hedged()


def _is_exact(view: HuntView) -> bool:
    return view.deck_size == 0


def _is_obvious(view: HuntView) -> bool:
    """The first move is the only one, or only shows something."""
    first = view.legal[0]
    return len(view.legal) == 1 or (first in ACTIONS and ACTIONS[first].is_costless)


@lru_cache(maxsize=8)
def _weigh(view: HuntView, seed: int) -> dict[str, float]:
    """Every move meets the same deals, and the same luck."""
    rng, moves, taste = Random(seed), view.legal, taste_of(view.house_rules)
    # Where the best move is known, rough values will do.
    turns = TURNS // 4 if _is_obvious(view) else TURNS
    deals = 1 if _is_exact(view) else max(1, turns // HORIZON // max(2, len(moves)))
    totals = dict.fromkeys(moves, 0.0)
    for state in islice(_deals(view, rng), deals):
        luck = rng.random()
        for move in moves:
            totals[move] += _play_out(rules.make(state, move), taste, luck, HORIZON)[view.turn]
    if _is_obvious(view):
        totals[moves[0]] = max(totals.values())
    return {move: total / deals for move, total in totals.items()}


def _deals(view: HuntView, rng: Random) -> Iterator[HuntState]:
    """States that keep every card which the seat has seen where it is, with the deck in order."""
    house_rules, seats = view.house_rules, range(len(view.won))
    known = [view.hand if seat == view.seat else view.known[seat] for seat in seats]
    unseen = Counter(house_rules.deck)
    placed = filter(None, (view.peeked, *view.under))
    unseen.subtract(chain(*known, *view.won, view.pile, view.discards, placed))
    cards, random, keep = list(unseen.elements()), rng.random, taste_of(house_rules).keep
    public = public_of(view)._replace(discards=(), plays=())
    # It takes a few rounds for a hand to fill with the cards that its player saves.
    hoarding = HOARDING * min(1, len(view.plays) / len(known) / house_rules.hand)
    held = sum(view.hand_sizes) - sum(map(len, known))
    while True:
        cards.sort(key=lambda card: random() - hoarding * keep[card])
        theirs, rest = (
            sorted(part, key=lambda _: random()) for part in (cards[:held], cards[held:])
        )
        hands = tuple(
            tuple(sorted([*own, *(theirs.pop() for _ in range(size - len(own)))]))
            for own, size in zip(known, view.hand_sizes, strict=True)
        )
        under = [card or rest.pop() for card in view.under]
        deck = autoplay.stacked(rest + under, view.peeked)
        yield HuntState(view.to_act, view.step, view.turn, public, deck, hands)


def prospects(state: HuntState, seed: int) -> Prospects:
    """From the true hands, everyone then playing as `medium`."""
    if state.step in ("hunter", "deal", "flip", "over"):
        return Prospects(state.step == "over", _shares(state))
    if state.step == "play" and state.deck.size == 0:
        ends = [prospects(rules.make(state, move), seed) for move in rules.legal_moves(state)]
        return max(ends, key=lambda end: end.values[state.turn])
    rng, (shuffled, under, peeked), results = Random(seed), state.deck, []
    state = state._replace(public=state.public._replace(plays=()))
    taste = taste_of(state.public.house_rules)
    # With no moves to compare, more deals serve better than a far horizon.
    for _ in range(max(1, TURNS // 4 // HORIZON)):
        order = (*sorted(shuffled, key=lambda _: rng.random()), *(one.card for one in under))
        deck = autoplay.stacked(order, peeked.card if peeked else None)
        results.append(_play_out(state._replace(deck=deck), taste, rng.random(), HORIZON // 2))
    return Prospects(False, tuple(map(fmean, zip(*results, strict=True))))


def _shares(state: HuntState) -> tuple[float, ...]:
    """Sides that tie split the win, but partners each have all of their side's."""
    seats = range(len(state.hands))
    winners = rules.winners(state) or seats
    partners = len(state.public.house_rules.sides(len(seats))[0])
    return tuple((seat in winners) * partners / len(winners) for seat in seats)


def _play_out(state: HuntState, taste: Taste, luck: float, turns: int) -> Sequence[float]:
    """Each seat's chances after so many turns."""
    while state.to_act is not None and len(state.public.plays) < turns:
        state = autoplay.until_play(state, taste, luck)
        if state.to_act is not None:
            state = autoplay.play_card(state, rules.legal_moves(state), taste, luck)
    return _shares(state) if state.to_act is None else _chances(state, taste)


def _chances(state: HuntState, taste: Taste) -> list[float]:
    house_rules, players = state.public.house_rules, len(state.hands)
    pace = _pace(house_rules, players)
    left, scores = float(state.deck.size), house_rules.side_scores(state.public.scores)
    if house_rules.ends_at and pace.gain > 0:
        left = min(left, 1 + max(0, house_rules.ends_at - max(scores)) / pace.gain)
    held = HELD * taste.unit * min(1, left / players / house_rules.hand)
    hands = house_rules.side_scores(
        [sum(map(taste.keep.__getitem__, hand)) for hand in state.hands]
    )
    leads = [house_rules.sign * own + held * hand for own, hand in zip(scores, hands, strict=True)]
    # With this slope, the logistic curve is close to the normal one.
    slope, best = 1.7 / (pace.spread * sqrt(left)), max(leads)
    odds = [exp(slope * (lead - best)) for lead in leads]
    total = sum(odds)
    return [share / total for share in odds] * (players // len(leads))


@lru_cache(maxsize=64)
def _pace(house_rules: HouseRules, players: int) -> _Pace:
    rng, drawn, gains, squares = Random(0), 0, 0.0, 0.0
    dealt = len(house_rules.deck) - players * house_rules.hand - 1
    while drawn < _PACE_TURNS:
        *_, (state, _) = autoplay.turns(house_rules, players, rng)
        scores = house_rules.side_scores(state.public.scores)
        drawn += dealt - state.deck.size + players
        gains += fmean(scores)
        squares += fmean((scores[side - 1] - score) ** 2 for side, score in enumerate(scores))
    return _Pace(gains / drawn, max(0.2, sqrt(squares / drawn)))
