"""Measure a bot of your own against ours: python examples/own_bot.py [GAMES]

A bot is a function. It gets what its seat may see and a random generator, and returns one of
`view.legal`. Draw from that generator alone, and a seed will fix the whole result.
"""

from __future__ import annotations

import sys
from random import Random
from typing import Any

import tablee

medium = tablee.bot("hunt", "medium")


def big_defender(view: Any, rng: Random) -> str:
    """Leave the biggest card it can on the pile, so that the next player can't beat it."""
    plays: list[str] = [move for move in view.legal if move.startswith("play")]
    if not plays:
        return medium(view, rng)  # Ours decides about powers and discards.
    return max(plays, key=lambda move: int(move[-1]))


def main(games: int) -> None:
    for rival in ("random", "easy", "medium"):
        report = tablee.simulate("hunt", [big_defender, rival], games, seed=1)
        low, high = report.interval[0]
        print(f"against {rival}: wins {report.win_share[0]:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
