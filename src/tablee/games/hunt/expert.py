"""The expert: a search over the deals that fit its seat's view."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

import numpy as np

from tablee.compute.rng import seed_of
from tablee.games.hunt import encoding
from tablee.games.hunt.kernels.search import TOTALS_SHAPE, WHOLE_WIN, search
from tablee.games.hunt.view import HuntView


class Verdict(NamedTuple):
    move: str
    chances: dict[str, float]


def weigh(view: HuntView, playouts: int, seed: int) -> Verdict:
    """The best move of the seat to act, and the share of playouts that each move won."""
    moves = {encoding.bit_of(move): move for move in view.legal}
    totals = np.empty(TOTALS_SHAPE, np.int64)
    best = search(*encoding.sight(view), sum(moves), playouts, seed_of(seed), totals)
    wins = totals[:, view.turn].tolist()
    chances = {
        move: wins[bit.bit_length() - 1] / (WHOLE_WIN * playouts) for bit, move in moves.items()
    }
    return Verdict(moves[best], chances)


def expert(view: HuntView, rng: Random, playouts: int) -> str:
    # Looking costs nothing: the tracker may still keep the card.
    if len(view.legal) == 1 or view.legal[0] == "look":
        return view.legal[0]
    return weigh(view, playouts, rng.getrandbits(64)).move
