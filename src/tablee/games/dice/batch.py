"""Many games between our bots, on compiled kernels."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tablee.compute.rng import seed_of
from tablee.core.bots import BotSpec
from tablee.core.extensions import Batch
from tablee.core.options import Options
from tablee.games.dice.bots import playouts_per_cell
from tablee.games.dice.kernels import duel, seats
from tablee.games.dice.kernels import games as kernel
from tablee.games.dice.kernels.move_log import WORDS
from tablee.games.dice.kernels.scratch import borrowed_scratch
from tablee.games.dice.notation import THROWS

_LEVELS = {
    "random": seats.RANDOM,
    "easy": seats.EASY,
    "medium": seats.MEDIUM,
    "expert": seats.EXPERT,
}
_WORDS = np.array(WORDS, object)


def play(
    options: Options, bots: Sequence[BotSpec], seed: int, games: range, keep_records: bool = False
) -> Batch:
    players, turns, most = len(bots), options["turns"], options["scoring"] == "most"
    levels = [_LEVELS[bot.level] for bot in bots]
    if players == 1:  # Alone, the best turn is the one with the most points.
        levels = [min(levels[0], seats.MEDIUM)]
    seated = np.array(
        [(level, playouts_per_cell(bot.playouts)) for level, bot in zip(levels, bots, strict=True)],
        np.int64,
    )
    is_solved = players == 2 and seats.EXPERT in levels
    duels = duel.table(turns, most) if is_solved else duel.NO_TABLE

    shape = len(games), players
    scores, won = np.empty(shape, np.int16), np.empty(shape, np.bool_)
    ends = np.empty(len(games) if keep_records else 0, np.int32)
    length = 1 + len(games) * players * turns * (1 + 2 * THROWS) if keep_records else 0
    with borrowed_scratch() as scratch:
        while True:
            move_log = np.zeros(length, np.int32)
            moves, fives, tiebreaks = kernel.play(
                scratch,
                (players, turns, most),
                seated,
                duels,
                seed_of(seed),
                games.start,
                (scores, won),
                move_log,
                ends,
            )
            if not keep_records or move_log[0] < length:
                break
            length = move_log[0] + 1  # Tie-breaks can be of any length.

    words = _WORDS[move_log[1:]]
    return Batch(
        scores,
        won,
        moves,
        tallies={
            "five-of-a-kind": (fives, len(games) * players * turns),
            "tie-break": (tiebreaks, len(games)),
        },
        records=[words[start:end].tolist() for start, end in pairwise([0, *ends])],
    )
