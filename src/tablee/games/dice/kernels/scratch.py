"""The kernels' working memory. They allocate none, so each call borrows a scratch."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, LifoQueue
from typing import Any

import numpy as np

from tablee.games.dice.kernels.lanes import LANES
from tablee.games.dice.kernels.planner import PLAN, new_record
from tablee.games.dice.kernels.tables import COLUMNS, DICE, FACES, HAND_COUNT, THROW_COUNT, THROWS

SEATS = 4
TOTALS = DICE * FACES + 1
TURN_CACHE = 1 << 15
"""How many of `medium`'s turns a scratch remembers: nearly all that four players meet."""
SAMPLES = 128

SCRATCH = np.dtype(
    [
        # One turn, for the chance to win and for points. Fields with lanes come first, aligned.
        ("plan", PLAN),
        ("points", PLAN),
        # `forecast`: [turn, column] and [seat, total].
        ("future", np.float64, (SEATS * FACES, LANES)),
        # `turn_cache`: [entry], found through a hash table.
        ("columns", np.float64, (TURN_CACHE, LANES)),
        ("samples", np.uint8, (TURN_CACHE, SAMPLES)),
        ("policies", np.uint8, (TURN_CACHE, THROWS, THROW_COUNT)),
        ("wilds", np.uint8, TURN_CACHE),
        ("keys", np.int64, 2 * TURN_CACHE),
        ("places", np.uint16, 2 * TURN_CACHE),
        ("cached_turns", np.int64),
        ("totals", np.float64, (SEATS, TOTALS)),
        ("chances", np.float64, SEATS),
        # [row, column]
        ("payoffs", np.float64, (FACES, COLUMNS)),
        ("point_payoffs", np.float64, (FACES, COLUMNS)),
        ("endings", np.float64, (FACES, COLUMNS)),
        ("policy", np.uint8, (THROWS, THROW_COUNT)),
        ("hands", np.float64, HAND_COUNT),
    ],
    align=True,
)
Scratch = Any

# A scratch outlives its thread, so that its turn cache does. What it remembers changes no result.
_IDLE: LifoQueue[Scratch] = LifoQueue()


@contextmanager
def borrowed_scratch() -> Iterator[Scratch]:
    try:
        scratch = _IDLE.get_nowait()
    except Empty:
        scratch = new_record(SCRATCH)
        scratch["point_payoffs"] = range(COLUMNS)
    try:
        yield scratch
    finally:
        _IDLE.put(scratch)
