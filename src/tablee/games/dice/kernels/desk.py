"""The kernels' working memory. They allocate none, so each call borrows a desk."""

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
HABITS = 1 << 15
"""How many of `medium`'s turns a desk remembers: nearly all that four players meet."""
SAMPLES = 128

DESK = np.dtype(
    [
        # One turn, for the chance to win and for points. Fields with lanes come first, aligned.
        ("plan", PLAN),
        ("points", PLAN),
        # `forecast`: [turn, column] and [seat, total].
        ("future", np.float64, (SEATS * FACES, LANES)),
        # `habits`: [habit], found through a hash table.
        ("columns", np.float64, (HABITS, LANES)),
        ("samples", np.uint8, (HABITS, SAMPLES)),
        ("policies", np.uint8, (HABITS, THROWS, THROW_COUNT)),
        ("wilds", np.uint8, HABITS),
        ("keys", np.int64, 2 * HABITS),
        ("places", np.uint16, 2 * HABITS),
        ("habit_count", np.int64),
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
Desk = Any

# Desks outlive threads, so that their habits do. What a desk remembers changes no result.
_IDLE: LifoQueue[Desk] = LifoQueue()


@contextmanager
def borrowed_desk() -> Iterator[Desk]:
    try:
        desk = _IDLE.get_nowait()
    except Empty:
        desk = new_record(DESK)
        desk["point_payoffs"] = range(COLUMNS)
    try:
        yield desk
    finally:
        _IDLE.put(desk)
