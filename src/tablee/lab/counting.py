"""Turns a batch of games into counts. Compiled, so that it holds no thread up."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from tablee.compute.jit import entry
from tablee.core.extensions import Batch
from tablee.lab.counts import MOVES, Counts, parts_per_win, scores_of, tally, wins

_BLOCK = 512
_NO_ROLES = np.zeros((0, 0), np.int8)


def count(batch: Batch, first_game: int) -> Counts:
    games, players = batch.scores.shape
    lowest, highest = int(batch.scores.min()), int(batch.scores.max())
    histograms = np.zeros((players, highest - lowest + 1), np.int64)
    # By how many shared the win, with 0 for a loss.
    by_seat = np.zeros((players, players, players + 1), np.int64)
    by_role = np.zeros((len(batch.role_ids), players + 1), np.int64)
    roles = _NO_ROLES if batch.roles is None else batch.roles
    turn, winners = first_game % players, np.empty(_BLOCK, np.uint8)
    _add_up(batch.scores, batch.won, roles, turn, lowest, histograms, by_seat, by_role, winners)
    parts = np.array([0, *(parts_per_win(players) // n for n in range(1, players + 1))])
    counts, shares = Counts(players, games), by_seat @ parts
    counts.note(MOVES, int(batch.moves))
    for index, row in enumerate(histograms.tolist()):
        counts.note(wins("bot", index), int(shares[index].sum()), games)
        counts.note(wins("seat", index), int(shares[:, index].sum()), games)
        for score, times in enumerate(row, lowest):
            if times:
                counts.note_value(scores_of(index), score, times)
    for role, results in zip(batch.role_ids, by_role, strict=True):
        counts.note(wins("role", role), int(results @ parts), int(results.sum()))
    for name, (times, chances) in batch.tallies.items():
        counts.note(tally(name), int(times), int(chances))
    return counts


@entry
def _add_up(
    scores: NDArray[np.int16],
    won: NDArray[np.bool_],
    roles: NDArray[np.int8],
    turn: int,
    lowest: int,
    histograms: NDArray[np.int64],
    by_seat: NDArray[np.int64],
    by_role: NDArray[np.int64],
    winners: NDArray[np.uint8],
) -> None:
    """`turn` is the first bot's seat in the first game, and `winners` is working space.

    A game can take under 100 ns, so this counts too: its inner loops have no branch, and their
    indices are unsigned, which spares Numba's check for negative ones.
    """
    games, players = scores.shape
    step = np.uint64(players)
    for start in range(0, games, _BLOCK * players):
        for first in range(start, min(start + players, games)):
            # Every `players` games, the same bots have the same seats.
            size = np.uint64(min(_BLOCK, (games - first + players - 1) // players))
            row = np.uint64(first)
            winners[:] = 0
            for seat in range(step):
                for at in range(size):
                    winners[at] += won[row + at * step, seat]
            for seat in range(step):
                bot = (np.int64(seat) - turn - first) % players
                histogram, results = histograms[bot], by_seat[bot, seat]
                for at in range(size):
                    game = row + at * step
                    histogram[np.uint64(scores[game, seat] - lowest)] += 1
                    results[np.uint8(winners[at] * won[game, seat])] += 1
                for at in range(size if roles.size else np.uint64(0)):
                    game = row + at * step
                    by_role[
                        np.uint8(roles[game, seat]), np.uint8(winners[at] * won[game, seat])
                    ] += 1
