"""Each hunt bot against the levels below, seats rotating, and how long the expert thinks."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from levels import challenge

import tablee
from tablee.games.hunt import coach
from tablee.games.hunt.view import HuntView

QUICK_GAMES, TARGET_GAMES, SEARCH_GAMES, TIMED_GAMES = 1_000_000, 20_000, 2_000, 6


def time_decisions(label: str, decide: Callable[[HuntView, Random], object]) -> None:
    """Over the decisions that offer a choice, in random games of every seat count."""
    times = []
    for game in range(TIMED_GAMES):
        match, rng = tablee.start("hunt", 2 + game % 3), Random(game)
        while isinstance(seat := (match := match.resolve_chance(rng)).to_act, int):
            if len(match.legal_moves) > 1:
                started = time.process_time()
                decide(match.view(seat), rng)
                times.append(1000 * (time.process_time() - started))
            match = match.play(rng.choice(match.legal_moves))
    # The first one loads the kernels.
    print(f"{label}: {median(times[1:]):.0f} ms, at most {max(times[1:]):.0f} ms")


def main() -> None:
    print("Two players, no hunters (targets for expert:1000: 55% and 66%)")
    plain = partial(challenge, "hunt", players=2, hunters=False)
    for bot, others in (("easy", "random"), ("medium", "easy"), ("medium", "random")):
        plain(bot, others, games=QUICK_GAMES)
    for others in ("medium", "random"):
        plain("expert:1000", others, games=TARGET_GAMES)
    print("\nWith hunters")
    for players in (2, 3, 4):
        challenge("hunt", "easy", "random", players, QUICK_GAMES)
        challenge("hunt", "medium", "easy", players, QUICK_GAMES)
        challenge("hunt", "expert:1000", "medium", players, SEARCH_GAMES)
    print("\nA decision (target for the expert: under 200 ms)")
    time_decisions("expert", tablee.bot("hunt", "expert"))
    time_decisions("hint", lambda view, _: coach.hint(view, 0))


if __name__ == "__main__":
    main()
