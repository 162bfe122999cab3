"""Are the hunters fair between `expert:100`s, and is each power worth using?"""

from __future__ import annotations

from itertools import combinations
from random import Random

import numpy as np
from numpy.typing import NDArray

import tablee
from tablee.core.bots import BotSpec
from tablee.games.hunt import batch
from tablee.games.hunt.cards import HUNTERS
from tablee.lab.estimates import share

EXPERT = BotSpec("expert", 100)
DUELS, FOURSOMES, PASSING_GAMES = 48_000, 24_000, 600
SEED = 2026


def play(players: int, games: int) -> tuple[NDArray[np.int8], NDArray[np.float64]]:
    """Each seat's hunter, and its share of the win."""
    options = tablee.start("hunt", players).record().options
    played = batch.play(options, [EXPERT] * players, SEED, range(games))
    assert played.roles is not None
    return played.roles, played.won / played.won.sum(axis=1, keepdims=True)


def report(label: str, wins: NDArray[np.float64]) -> None:
    found = share(float(wins.sum()), len(wins))
    interval = f"{found.low:.1%} to {found.high:.1%}"
    print(f"{label:<28}{found.value:>7.1%} ({interval}), {len(wins):,} games", flush=True)


def always_passing(hunter: str, game: int) -> float:
    """Its share of the win, from either seat and against each other hunter in turn."""
    seat, rng, expert = game % 2, Random(game), tablee.bot("hunt", str(EXPERT))
    rival = [other for other in HUNTERS if other != hunter][game // 2 % 3]
    match = tablee.start("hunt")
    for dealt in (rival, hunter) if seat else (hunter, rival):
        match = match.play(f"hunter {dealt}")
    while isinstance(mover := (match := match.resolve_chance(rng)).to_act, int):
        passes = mover == seat and "pass" in match.legal_moves
        match = match.play("pass" if passes else expert(match.view(mover), rng))
    return (seat in match.winners) / len(match.winners)


def main() -> None:
    print("Two players (target: each pair from 46% to 54%)")
    roles, wins = play(2, DUELS)
    for (one, name), (other, rival) in combinations(enumerate(HUNTERS), 2):
        report(f"{name} against {rival}", wins[(roles == one) & (roles[:, ::-1] == other)])
    print("\nAgainst all three, using the power and always passing")
    for index, name in enumerate(HUNTERS):
        report(name, wins[roles == index])
        report("  passing", np.array([always_passing(name, n) for n in range(PASSING_GAMES)]))
    print("\nFour players (target: each from 22% to 28%)")
    roles, wins = play(4, FOURSOMES)
    for index, name in enumerate(HUNTERS):
        report(name, wins[roles == index])


if __name__ == "__main__":
    main()
