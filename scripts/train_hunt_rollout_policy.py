"""Learn the weights by which the hunt's expert plays its own seat in playouts.

An evolution strategy: jolt all the weights one way and the opposite way, play the same deals with
both against `medium`, and step toward whichever did better. It is seeded, and rewrites
`rollout_policy.json`. Name a few of that file's entries to learn only those.
"""

from __future__ import annotations

import argparse
import json
from itertools import permutations, product
from random import Random

import numpy as np
from numpy.typing import NDArray

import tablee
from tablee.compute.rng import seed_of
from tablee.games.hunt import encoding, expert
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.cards import HAND_SIZE, HUNTERS
from tablee.games.hunt.kernels import rollout_policy, table
from tablee.games.hunt.kernels.search import FREE, MERIT, TOTALS_SHAPE, search

STEPS = 400
JOLTS = 96
"""A multiple of the number of ways to deal the hunters."""
GAMES = 1024
JOLT_SIZE, STEP_SIZE = 40, 5

Weights = NDArray[np.float64]


def openings(players: int, hunters: bool, **options: object) -> list[encoding.Position]:
    state = tablee.start("hunt", players, hunters=hunters, **options).state
    deck = [None] * (table.PACK_SIZE - HAND_SIZE * players - 1)
    return [
        encoding.position(
            state.public._replace(hunters=dealt), state.hands, deck, table.POWER_STEP, 0
        )
        for dealt in permutations(HUNTERS, players * hunters)
    ]


def invented_openings(players: int) -> list[encoding.Position]:
    """Random powers, whose tiles are often wide, since a rare power teaches little."""
    rng = Random(players)

    def some(signs: str) -> str:
        return "".join(sign for sign in signs if rng.random() < 0.7) * (rng.random() < 0.5)

    def power(action: str) -> dict[str, str]:
        return {
            "do": action,
            **{tile: some("MAS") + some("1234") for tile in ACTIONS[action].tiles},
        }

    return [
        openings(players, True, powers={one: power(rng.choice([*ACTIONS])) for one in HUNTERS})[0]
        for _ in range(10 * JOLTS)
    ]


def merit(opening: encoding.Position, seat: int, weights: Weights, seed: int) -> float:
    totals, whole = np.empty(TOTALS_SHAPE, np.int64), weights.round().astype(np.int16)
    search(*opening, whole, 1 << seat, FREE, GAMES, seed_of(seed), totals)
    return float(totals[-1, seat, MERIT])


def like_medium() -> Weights:
    weights = np.zeros(rollout_policy.WEIGHTS_SHAPE)
    weights[: rollout_policy.POWER_WEIGHTS, 0] = (-40, -80, -120)
    weights[rollout_policy.POWER_WEIGHTS :, :4] = (60, -40, -80, -120)
    return weights


def learn(positions: list[encoding.Position]) -> Weights:
    rng, weights = np.random.default_rng(0), like_medium()
    momentum = np.zeros_like(weights)
    for step in range(STEPS):
        slope = np.zeros_like(weights)
        for index in range(JOLTS):
            opening, seed = positions[(step * JOLTS + index) % len(positions)], step * JOLTS + index
            seat = int(rng.integers(opening.house.players))
            # Jolting only what this seat uses keeps noise out of the other weights.
            used = list(range(rollout_policy.POWER_WEIGHTS))
            action = opening.rows[table.ACTIONS + seat]
            if opening.house.has_hunters and action <= table.EXTRA:
                used.append(rollout_policy.POWER_WEIGHTS + action)
            jolt = np.zeros_like(weights)
            jolt[used] = rng.normal(0, JOLT_SIZE, (len(used), rollout_policy.CLUES))
            better, worse = (merit(opening, seat, weights + way * jolt, seed) for way in (1, -1))
            slope += (better - worse) * jolt
        momentum = 0.7 * momentum + slope
        spread = np.sqrt((momentum**2).mean(axis=1, keepdims=True)) + 1e-9
        weights += STEP_SIZE * (1 - step / STEPS) * momentum / spread
    return weights


def main() -> None:
    setups = [openings(*setup) for setup in product((2, 3, 4), (False, True))]
    setups += map(invented_openings, (2, 3, 4))
    by_name = {expert.weights_name(positions[0].house): positions for positions in setups}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=by_name, default=list(by_name))
    for name in parser.parse_args().only:
        weights = learn(by_name[name]).round().astype(int).tolist()
        stored = json.loads(expert.WEIGHTS_FILE.read_bytes()) | {name: weights}
        entries = (
            f'  "{key}": [\n' + ",\n".join(f"    {row}" for row in stored[key]) + "\n  ]"
            for key in sorted(stored)
        )
        expert.WEIGHTS_FILE.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")
        print(f"Learnt: {name}", flush=True)


if __name__ == "__main__":
    main()
