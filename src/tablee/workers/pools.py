"""A server's pools."""

from __future__ import annotations

import os

from tablee.workers.pool import Pool
from tablee.workers.warm_up import WarmUp


class Pools:
    """One pool for each kind of work, so that none can starve another. Play has priority."""

    def __init__(self) -> None:
        cores = os.cpu_count() or 1
        few = max(1, min(4, cores // 2))
        # A move or a hint takes milliseconds, and each process with kernels takes 150 MB.
        self.play = Pool("play", max(1, few // 2), queue=100_000, niceness=5, seconds=180)
        self.long_bots = Pool("long-bots", 1, queue=100_000, niceness=15, seconds=180)
        self.reviews = Pool("reviews", few, queue=100, niceness=10, seconds=300)
        self.lab = Pool("lab", min(8, cores), queue=200, niceness=19, seconds=300)
        self.balancing = Pool("balancing", 1, queue=5, niceness=19, seconds=120)
        self.pictures = Pool("pictures", few, queue=100, niceness=10, seconds=120)
        self.printing = Pool("printing", 1, queue=50, niceness=15, seconds=120)
        self._compiler = Pool("compiler", 1, queue=0, niceness=15, seconds=900)
        self._all: list[Pool] = list(vars(self).values())
        self.warm_up = WarmUp(self._compiler)

    def rest(self) -> None:
        for pool in self._all:
            pool.rest()

    def close(self) -> None:
        self.warm_up.stop()
        for pool in self._all:
            pool.close()
