"""The hunt's coach: the expert's search, with many playouts.

Beyond the rules that the kernels know, the light coach answers.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import permutations

import numpy as np

from tablee.core.extensions import Analysis, Hint, Prospects
from tablee.games.hunt import encoding, expert, light_coach, rules
from tablee.games.hunt.cards import HAND_SIZE, with_card
from tablee.games.hunt.kernels import table
from tablee.games.hunt.kernels.search import FREE
from tablee.games.hunt.reasons import explain
from tablee.games.hunt.state import HuntState, replaced
from tablee.games.hunt.view import HuntView

PLAYOUTS = 8_000 if sys.platform == "emscripten" else 48_000
"""For each move. A chance then has a standard error of at most 0.0023, or 0.0056 in a browser."""


def analyse(view: HuntView, seed: int) -> Analysis:
    if not view.house_rules.fits_kernels:
        return light_coach.analyse(view, seed)
    return Analysis(_is_last_card(view), _weigh(view, seed).chances)


def hint(view: HuntView, seed: int) -> Hint:
    if not view.house_rules.fits_kernels:
        return light_coach.hint(view, seed)
    favourite, chances = _weigh(view, seed)
    # Once the game is as good as decided, all moves tie, and the expert still plays for points.
    move = max(chances, key=lambda move: (chances[move], move == favourite))
    return Hint(move, *explain(view, move), exact=_is_last_card(view))


def _weigh(view: HuntView, seed: int) -> expert.Verdict:
    favourite, chances = expert.weigh(view, PLAYOUTS, seed)
    if (move := view.legal[0]) in expert.COSTLESS:
        return expert.Verdict(move, chances | {move: max(chances.values())})
    return expert.Verdict(favourite, chances)


def _is_last_card(view: HuntView) -> bool:
    return view.deck_size == 0


def prospects(state: HuntState, seed: int) -> Prospects:
    """From the true hands, each seat then playing without sight of the others'."""
    if not state.public.house_rules.fits_kernels:
        return light_coach.prospects(state, seed)
    players = len(state.hands)
    if winners := rules.winners(state):
        return Prospects(True, tuple((seat in winners) / len(winners) for seat in range(players)))
    if state.step == "play" and state.deck.size == 0:
        ends = [prospects(rules.play(state, move), seed) for move in rules.legal_moves(state)]
        return max(ends, key=lambda end: end.values[state.turn])
    move = encoding.BITS[state.gift] if state.gift else FREE
    positions = list(_positions(state))
    playouts, everyone = PLAYOUTS // len(positions), (1 << players) - 1
    chances = [
        expert.explore(position, everyone, move, playouts, seed + index).chances(move)
        for index, position in enumerate(positions)
    ]
    return Prospects(False, tuple(np.mean(chances, axis=0)[:players].tolist()))


def _positions(state: HuntState) -> Iterator[encoding.Position]:
    """The state as the kernels hold it: one position for each way to deal the hunters left."""
    public, hands, seat = state.public, state.hands, state.turn
    shuffled, under, peeked = state.deck
    deck = [*([peeked.card] if peeked else []), *[None] * len(shuffled), *(p.card for p in under)]
    if state.step in ("hunter", "deal", "flip"):
        seat, deck = 0, [None] * (table.PACK_SIZE - HAND_SIZE * len(hands) - 1)
    if state.step == "redraw" and (card := deck.pop(0)):
        hands = replaced(hands, seat, with_card(hands[seat], card))
    left = [hunter for hunter in public.house_rules.in_play if hunter not in public.hunters]
    missing = len(hands) - len(public.hunters) if public.house_rules.hunters else 0
    for others in permutations(left, missing):
        dealt = public._replace(hunters=public.hunters + others)
        yield encoding.position(dealt, hands, deck, encoding.STEPS[state.step], seat)
