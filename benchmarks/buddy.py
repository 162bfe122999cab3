"""How often stand-ins for children beat the robot that is matched to them, game after game.

Each stand-in starts on a new device, and `tables/buddy.py` matches its robot, as at the table.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import tablee
from tablee.core.extensions import Bot, BotSpec
from tablee.core.registry import find_game
from tablee.games.dice.childhood import POINTS_LOST, points_lost
from tablee.tables.buddy import BUDDY, FULL_SIZE, Growth, choices_of, grow, make_seat_bot

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.hunt.positions import own_rules

GAMES = ("dice", "hunt", "invented")
"""In `invented`, each child has a hunt of her own, with random rules."""
LEVELS = ("random", "easy", "medium")


def buddy(game: str, size: int) -> Bot:
    return make_seat_bot(find_game(game), BotSpec(BUDDY, size))


def duel(game: str, options: dict[str, Any], bots: list[Bot], rng: Random) -> tablee.Match:
    match = tablee.start(game, 2, **options).resolve_chance(rng)
    while isinstance(seat := match.to_act, int):
        match = match.play(bots[seat](match.view(seat), rng)).resolve_chance(rng)
    return match


def childhood(name: str, level: str, games: int, rng: Random) -> list[tuple[float, int]]:
    """Her share of each game's win, and the robot's size. A rematch swaps the seats."""
    game, options = ("hunt", own_rules(rng.random(), 2)) if name == "invented" else (name, {})
    child, growth, seat, history = tablee.bot(game, level), Growth(), rng.randrange(2), []
    for _ in range(games):
        robot, seat = buddy(game, growth.size), 1 - seat
        match = duel(game, options, [robot, child] if seat else [child, robot], rng)
        history.append(((seat in match.winners) / len(match.winners), growth.size))
        growth = grow(growth, match, seat, [1 - seat])
    return history


def report(name: str, level: str, children: int, games: int) -> None:
    rng = Random(1)
    by_game = list(zip(*(childhood(name, level, games, rng) for _ in range(children)), strict=True))
    wins = [fmean(won for won, _ in game) for game in by_game]
    margin = 0.98 / (children * (games - 2)) ** 0.5
    print(
        f"{name:<9}{level:<7}",
        *(f"{share:4.0%}" for share in wins),
        f"  from the third: {fmean(wins[2:]):.1%} ± {margin:.1%}",
        f"  last size: {fmean(size for _, size in by_game[-1]):.0f}",
        flush=True,
    )


def report_sizes(games: int) -> None:
    rng = Random(1)
    for size, expected in POINTS_LOST:
        bots = [buddy("dice", round(size * FULL_SIZE))] * 2
        matches = [duel("dice", {}, bots, rng) for _ in range(games)]
        lost = fmean(points_lost(choices_of(one, seat)) or 0 for one in matches for seat in (0, 1))
        print(f"size {size:.2f} loses {lost:.2f} points a turn; the table says {expected}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=200)
    parser.add_argument("--games", type=int, default=6, help="that each one plays")
    parser.add_argument("--only", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--sizes", action="store_true", help="check the dice's table of sizes")
    asked = parser.parse_args()
    if asked.sizes:
        report_sizes(asked.children)
        return
    for name in asked.only:
        for level in asked.levels:
            report(name, level, asked.children, asked.games)


if __name__ == "__main__":
    main()
