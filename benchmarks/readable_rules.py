"""Random moves a second through the public API, on one core, beside RLCard's plain-Python Uno.

Only players' moves are counted. The games differ, so the ratio is a guide and not a race.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from random import Random

from rlcard.games.uno.game import UnoGame

import tablee

TARGET = 100_000
ROUNDS, SECONDS = 41, 0.1


def play_ours(game: str, rng: Random, **options: object) -> int:
    match, moves = tablee.start(game, 2, **options).resolve_chance(rng), 0
    while not match.is_over:
        match = match.play(rng.choice(match.legal_moves)).resolve_chance(rng)
        moves += 1
    return moves


def play_uno(rng: Random) -> int:
    game, moves = UnoGame(), 0
    game.init_game()
    while not game.is_over():
        game.step(rng.choice(game.get_legal_actions()))
        moves += 1
    return moves


def rate(play: Callable[[Random], int]) -> float:
    rng, moves, start = Random(0), 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        moves += play(rng)
    return moves / spent


def main() -> None:
    works: dict[str, Callable[[Random], int]] = {
        "dice": partial(play_ours, "dice"),
        "hunt": partial(play_ours, "hunt"),
        "hunt, no hunters": partial(play_ours, "hunt", hunters=False),
        "RLCard Uno": play_uno,
    }
    rounds = [{name: rate(play) for name, play in works.items()} for _ in range(ROUNDS)]
    medians = {name: sorted(each[name] for each in rounds)[ROUNDS // 2] for name in works}
    print(f"Median of {ROUNDS} interleaved rounds. Target: {TARGET:,} moves/s.")
    for name, median in medians.items():
        print(f"{name:<18}{median:>10,.0f} moves/s{median / medians['RLCard Uno']:>7.2f} x Uno")


if __name__ == "__main__":
    main()
