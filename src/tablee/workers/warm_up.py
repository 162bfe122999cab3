"""Compiles the kernels once, in one process of low priority, while the tables are already open."""

from __future__ import annotations

import asyncio
import hashlib
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Literal, NamedTuple

from tablee.cache_folder import cache_folder
from tablee.core.errors import KernelsAbsent
from tablee.workers.pool import Pool, WorkerError

Use = Literal["play", "lab"]
"""`play` is the expert, the hints and the review."""
Readiness = Literal["ready", "compiling", "absent"]
"""Kernels are `absent` once they have failed to compile, or on a computer that can't run any."""


class Job(NamedTuple):
    use: Use
    game_id: str
    run: Callable[[str], None]
    """Calls each kernel of that use, given the game's id."""


class WarmUp:
    """Jobs run in the order given, but one that somebody is waiting for goes next.

    Whatever has no job counts as ready, and compiles where it is first called.
    """

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._waiting: dict[tuple[Use, str], Job] = {}
        self._wanted: set[tuple[Use, str]] = set()
        self._failed: set[tuple[Use, str]] = set()
        self.can_run = True
        self._task: asyncio.Task[None] | None = None

    def start(self, jobs: Iterable[Job]) -> None:
        self._waiting = {(job.use, job.game_id): job for job in jobs}
        # An empty file tells later starts that a job is done, and spares them loading Numba.
        stem = cache_folder() / "kernels" / f"ready-{_fingerprint()}"
        marks = {key: Path("-".join((str(stem), *key))) for key in self._waiting}
        for key, mark in marks.items():
            with suppress(OSError):
                mark.stat()
                del self._waiting[key]
        self._task = asyncio.create_task(self._compile(marks))

    def readiness(self, use: Use, game_id: str) -> Readiness:
        if not self.can_run:
            return "absent"
        if (use, game_id) in self._waiting:
            self._wanted.add((use, game_id))
            return "compiling"
        return "absent" if (use, game_id) in self._failed else "ready"

    async def _compile(self, marks: dict[tuple[Use, str], Path]) -> None:
        while self._waiting:
            key = min(self._waiting, key=lambda key: key not in self._wanted)
            try:
                await self._pool.run(self._waiting[key].run, key[1])
                with suppress(OSError):
                    marks[key].touch()
            except KernelsAbsent as absent:
                absent.tell()
                self.can_run = False
                self._waiting = {key: self._waiting[key]}
            except WorkerError:
                self._failed.add(key)  # The pool has logged why.
            del self._waiting[key]
            # A compiler never gives its memory back.
            await asyncio.to_thread(self._pool.rest, 0)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()


def _fingerprint() -> str:
    digest = hashlib.sha256(f"{sys.version} {version('numba')} {version('numpy')}".encode())
    for source in sorted(Path(__file__).parents[1].rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
