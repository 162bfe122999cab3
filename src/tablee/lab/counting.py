"""Turns a batch of games into counts. Compiled, so that it holds no thread up."""

from __future__ import annotations

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from tablee.compute.batch import Batch
from tablee.compute.jit import kernel
from tablee.lab.counts import Counts, parts_per_win

_NO_ROLES = np.zeros((0, 0), np.int8)


def count(batch: Batch, first_game: int) -> Counts:
    games, players = batch.scores.shape
    lowest, highest = int(batch.scores.min()), int(batch.scores.max())
    parts = np.array([0, *(parts_per_win(players) // n for n in range(1, players + 1))], np.int64)
    wins = np.zeros((players, players), np.int64)
    histograms = np.zeros((players, highest - lowest + 1), np.int64)
    by_role = np.zeros((2, len(batch.role_ids)), np.int64)
    roles = _NO_ROLES if batch.roles is None else batch.roles
    turn = first_game % players
    _add_up(batch.scores, batch.won, roles, turn, lowest, parts, wins, histograms, by_role)
    role_wins, role_games = (
        dict(zip(batch.role_ids, row, strict=True)) for row in by_role.tolist()
    )
    return Counts(
        players,
        games,
        int(batch.moves),
        bot_wins=Counter(dict(enumerate(wins.sum(axis=1).tolist()))),
        seat_wins=Counter(dict(enumerate(wins.sum(axis=0).tolist()))),
        role_wins=Counter(role_wins),
        role_games=+Counter(role_games),
        scores=Counter(
            {
                (bot, score): times
                for bot, row in enumerate(histograms.tolist())
                for score, times in enumerate(row, lowest)
                if times
            }
        ),
        happened=Counter({name: int(pair[0]) for name, pair in batch.tallies.items()}),
        could_happen=Counter({name: int(pair[1]) for name, pair in batch.tallies.items()}),
    )


@kernel
def _add_up(
    scores: NDArray[np.int16],
    won: NDArray[np.bool_],
    roles: NDArray[np.int8],
    turn: int,
    lowest: int,
    parts: NDArray[np.int64],
    wins: NDArray[np.int64],
    histograms: NDArray[np.int64],
    by_role: NDArray[np.int64],
) -> None:
    """`turn` is the first bot's seat in the first game; `parts` a winner's due, by their number."""
    games, players = scores.shape
    for game in range(games):
        winners = 0
        for seat in range(players):
            winners += won[game, seat]
        for seat in range(players):
            bot = seat - turn if seat >= turn else seat - turn + players
            due = parts[winners] * won[game, seat]
            wins[bot, seat] += due
            histograms[bot, scores[game, seat] - lowest] += 1
            if roles.size:
                by_role[0, roles[game, seat]] += due
                by_role[1, roles[game, seat]] += 1
        turn = turn + 1 if turn + 1 < players else 0
