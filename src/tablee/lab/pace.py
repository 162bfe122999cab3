"""Cuts numbered games into stretches short enough to stop between."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

STRETCH_SECONDS = 0.05
LONGEST_STRETCH = 250_000


class Pace:
    """Learns how many games fit in a stretch: one of a slow bot's, thousands of a quick one's."""

    def __init__(self, most: int) -> None:
        self.size, self._most = 1, most

    def timed(self, play: Callable[[range], T], games: range) -> T:
        started = time.perf_counter()
        result = play(games)
        fitting = len(games) * STRETCH_SECONDS / max(time.perf_counter() - started, 1e-6)
        self.size = max(1, min(int(fitting), 32 * len(games), self._most))
        return result


def in_this_thread(play: Callable[[range], T], games: range, most: int) -> Generator[T, None, None]:
    pace = Pace(most)
    while games:
        stretch, games = games[: pace.size], games[pace.size :]
        yield pace.timed(play, stretch)
