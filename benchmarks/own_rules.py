"""Bots and hints over rules that a class might invent, each set drawn at random.

    python benchmarks/own_rules.py [levels] [hints] [speed]

Each set is played equally often from each seat. A team's win is split between its partners.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev

sys.path.insert(0, str(Path(__file__).parents[1]))

import tablee
from tablee.games.hunt import light_coach
from tablee.games.hunt.view import HuntView
from tests.hunt.positions import own_rules

LEVEL_SETS, LEVEL_GAMES = 90, 48
HINT_SETS = 150


def follower(view: HuntView, rng: Random) -> str:
    return light_coach.hint(view, rng.getrandbits(32)).move


def shares(
    bot: str | Callable[[HuntView, Random], str], others: str, players: int, sets: int, games: int
) -> Iterator[float]:
    """For each set of rules, how many games of 100 the challenger wins."""
    for seed in range(sets):
        options = own_rules(seed, players)
        bots = [bot, *[others] * (players - 1)]
        report = tablee.simulate("hunt", bots, games, options=options, seed=seed)
        yield 100 * report.win_share[0]


def show(name: str, players: int, found: list[float]) -> None:
    margin, even = 1.96 * stdev(found) / len(found) ** 0.5, 100 / players
    print(
        f"{name}, {players} players, {len(found)} sets of rules: {fmean(found):.1f} ± {margin:.1f}"
        f" wins of 100, against {even:.1f}; behind in {sum(one < even for one in found)} sets",
        flush=True,
    )


def levels() -> None:
    for players in (2, 3, 4):
        found = shares("medium", "random", players, LEVEL_SETS, LEVEL_GAMES)
        show("medium among random", players, list(found))
    show("easy against random", 2, list(shares("easy", "random", 2, LEVEL_SETS, LEVEL_GAMES)))


def hints() -> None:
    show("hints against medium", 2, list(shares(follower, "medium", 2, HINT_SETS, 2)))


def speed() -> None:
    times = []
    for seed in range(12):
        players, rng = 2 + seed % 3, Random(seed)
        match = tablee.start("hunt", players, **own_rules(seed, players))
        while len(match.moves) < 50 and not (match := match.resolve_chance(rng)).is_over:
            began = time.process_time()
            move = follower(match.view(match.to_act), rng)
            times += [1000 * (time.process_time() - began)] * (len(match.legal_moves) > 1)
            match = match.play(move)
    print(f"{len(times)} hints: median {median(times):.0f} ms, at most {max(times):.0f} ms")


if __name__ == "__main__":
    for part in (speed, levels, hints):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
