"""Shares numbered games among threads, in stretches short enough to stop between."""

from __future__ import annotations

import os
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from queue import SimpleQueue
from typing import TypeVar

from tablee.lab.pace import Pace

T = TypeVar("T")

_AHEAD = 4
"""Stretches handed out per thread: enough that none idles, few enough that memory stays flat."""


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_threads(
    play: Callable[[range], T], games: range, most: int, jobs: int
) -> Generator[T, None, None]:
    """Each stretch's result, in the games' order.

    The caller only waits, so Ctrl-C reaches it even during a compilation or a long search. The
    threads are daemons, unlike a `ThreadPoolExecutor`'s, so that nothing waits for them either.
    """
    pace = Pace(most)
    orders: SimpleQueue[tuple[range, Future[T]] | None] = SimpleQueue()
    awaited: deque[Future[T]] = deque()

    def work() -> None:
        while order := orders.get():
            stretch, future = order
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(pace.timed(play, stretch))
                except BaseException as error:
                    future.set_exception(error)

    # The first game is played alone, so that one thread loads the kernels and their tables.
    ahead = 1
    try:
        for _ in range(jobs):
            threading.Thread(target=work, name="tablee-lab", daemon=True).start()
        while games or awaited:
            while games and len(awaited) < ahead:
                size = min(pace.size, -(-len(games) // jobs))
                awaited.append(Future())
                orders.put((games[:size], awaited[-1]))
                games = games[size:]
            # On Windows only a wait with a timeout lets Ctrl-C in.
            while not awaited[0].done():
                wait([awaited[0]], timeout=0.1)
            yield awaited.popleft().result()
            ahead = _AHEAD * jobs
    finally:
        for future in awaited:
            future.cancel()
        for _ in range(jobs):
            orders.put(None)
