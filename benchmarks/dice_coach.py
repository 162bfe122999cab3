"""How quick the dice coach is, and how true its estimates are for three and four players."""

from __future__ import annotations

import time
from collections.abc import Iterator
from statistics import median

import numpy as np

import tablee
from tablee.core.bots import BotSpec
from tablee.games.dice import batch, coach, rules
from tablee.games.dice.kernels import bridge
from tablee.games.dice.rules import DiceState
from tablee.games.dice.view import view

HINTED_GAMES, FORECAST_GAMES, BANDS = 20, 50_000, 5


def games(players: int, count: int) -> Iterator[tuple[list[DiceState], np.ndarray]]:
    """Games between mediums: the states where a seat chose, and who won."""
    options = tablee.start("dice", players).record().options
    played = batch.play(options, [BotSpec("medium")] * players, 1, range(count), keep_records=True)
    for moves, won in zip(played.records, played.won, strict=True):
        states = [rules.start(players, options)]
        for move in moves:
            states.append(rules.play(states[-1], move))
        yield [state for state in states if rules.legal_moves(state)], won


def time_hints(players: int) -> None:
    times, gaps = [], []
    coach.hint(view(rules.start(players, {"turns": 2, "scoring": "free"}), 0), 0)
    for states, _ in games(players, HINTED_GAMES):
        for state in states:
            # A seed of its own, so that no hint reuses an earlier one's estimates.
            seen, seed, started = view(state, state.turn), len(times), time.process_time()
            coach.hint(seen, seed)
            times.append(1000 * (time.process_time() - started))
            one, other = coach.analyse(seen, seed).values, coach.analyse(seen, -1).values
            gaps.append(100 * max(abs(one[move] - other[move]) for move in one))
    print(
        f"{players} players: a hint takes {median(times):.1f} ms, at most {max(times):.0f} ms;"
        f" another seed moves a value by {median(gaps):.2f} points, at most {max(gaps):.2f}"
    )


def check_estimates(players: int) -> None:
    """One start of turn from each game, with the chance of one seat."""
    pairs = []
    for number, (states, won) in enumerate(games(players, FORECAST_GAMES)):
        boards = [s.board for s in states if s.step == "enchant" and not s.board.tied]
        board, seat = boards[number % len(boards)], number // len(boards) % players
        pairs.append((bridge.estimate(board, coach.PLAYOUTS, number)[seat], won[seat]))
    chances, wins = np.array(pairs).T
    print(f"\n{players} mediums: estimated chance, and share of games then won")
    for band in range(BANDS):
        inside = np.minimum(chances * BANDS, BANDS - 1).astype(int) == band
        margin = 1.96 * wins[inside].std() / inside.sum() ** 0.5
        print(f"{chances[inside].mean():>8.1%}{wins[inside].mean():>8.1%} ± {margin:.1%}")


if __name__ == "__main__":
    for count in (1, 2, 3, 4):
        time_hints(count)
    for count in (3, 4):
        check_estimates(count)
