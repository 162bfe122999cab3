"""The expert: a search over the deals that fit its seat's view."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.compute.rng import seed_of
from tablee.games.hunt import encoding
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.kernels.search import TOTALS_SHAPE, WHOLE_WIN, WINS, search
from tablee.games.hunt.kernels.table import House
from tablee.games.hunt.view import HuntView

WEIGHTS_FILE = Path(__file__).with_name("rollout_policy.json")
"""Written by `scripts/train_hunt_rollout_policy.py`."""


COSTLESS = [name for name, action in ACTIONS.items() if action.is_costless]
"""Never worse than passing, though playouts can't tell: they make no use of what is learnt."""


class Findings(NamedTuple):
    best: int
    totals: NDArray[np.int64]
    playouts: int

    def chances(self, move: int) -> NDArray[np.float64]:
        """Each seat's share of the playouts that began with that move."""
        wins = self.totals[move.bit_length() - 1, :, WINS]
        return np.divide(wins, WHOLE_WIN * self.playouts)


class Verdict(NamedTuple):
    move: str
    chances: dict[str, float]


def weights_name(house: House) -> str:
    if house.has_invented_powers:
        return f"{house.players} players with invented powers"
    return f"{house.players} players" + " with hunters" * house.has_hunters


@cache
def weights_for(house: House) -> NDArray[np.int16]:
    return np.array(json.loads(WEIGHTS_FILE.read_bytes())[weights_name(house)], np.int16)


def explore(
    position: encoding.Position, skilled: int, moves: int, playouts: int, seed: int
) -> Findings:
    """`skilled` has a bit for each seat that plays by the rollout policy, not as `medium`."""
    totals, weights = np.empty(TOTALS_SHAPE, np.int64), weights_for(position.house)
    best = search(*position, weights, skilled, moves, playouts, seed_of(seed), totals)
    return Findings(best, totals, playouts)


def weigh(view: HuntView, playouts: int, seed: int) -> Verdict:
    """The best move of the seat to act, and its chance to win after each move."""
    sight = encoding.sight(view)
    moves = {encoding.bit_of(move): move for move in view.legal}
    found = explore(sight, 1 << view.turn, sum(moves), playouts, seed)
    chances = {move: float(found.chances(bit)[view.turn]) for bit, move in moves.items()}
    return Verdict(moves[found.best], chances)


def expert(view: HuntView, rng: Random, playouts: int) -> str:
    if len(view.legal) == 1 or view.legal[0] in COSTLESS:
        return view.legal[0]
    return weigh(view, playouts, rng.getrandbits(64)).move
