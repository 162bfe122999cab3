"""Each dice bot against the level below, seats rotating, with 95% intervals.

`--budgets` adds `expert:N` for other budgets, which takes a few more minutes.
"""

from __future__ import annotations

import sys
from random import Random

from levels import challenge

import tablee
from tablee.games.dice.view import DiceView

DUEL_GAMES, TABLE_GAMES, PYTHON_GAMES = 500_000, 40_000, 4_000


def beginner(view: DiceView, rng: Random) -> str:
    """Follows the rulebook's advice and nothing else: collect the free row with the most dice."""
    if view.step == "enchant":
        return rng.choice(view.legal)
    counts = dict(zip(view.faces, view.counts, strict=True))
    rows = zip(view.faces, view.rows, strict=True)
    face = max((face for face, row in rows if row[view.turn] is None), key=counts.__getitem__)
    keep = " ".join(["keep", *(die for die in view.dice if die in (face, view.enchanted))])
    if keep in view.legal:
        return keep
    scores = [move for move in view.legal if move.startswith("score")]
    return max(scores, key=lambda move: counts[move.split()[1]])


def main() -> None:
    for players in (2, 3, 4):
        challenge("dice", "easy", "random", players, DUEL_GAMES)
        challenge("dice", "medium", "easy", players, DUEL_GAMES)
        challenge("dice", "expert", "medium", players, DUEL_GAMES if players == 2 else TABLE_GAMES)
    if "--budgets" in sys.argv:
        for budget in (1, 64, 1024):
            challenge("dice", f"expert:{budget}", "medium", 3, TABLE_GAMES)

    report = tablee.simulate("dice", [beginner, "easy"], PYTHON_GAMES, seed=1)
    low, high = report.interval[0]
    print(f"\nA beginner wins {report.win_share[0]:.1%} against easy ({low:.1%} to {high:.1%})")

    print("\nMean score alone")
    for bot in ("random", "easy", "medium", "expert"):
        report = tablee.simulate("dice", [bot], DUEL_GAMES, seed=1)
        low, high = report.mean_score_interval[0]
        print(f"{bot:<12}{report.mean_score[0]:>6.2f}  {low:.2f} to {high:.2f}")


if __name__ == "__main__":
    main()
