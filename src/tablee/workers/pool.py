"""Pools of worker processes. A job that crashes or overruns takes only its own process along."""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.workers import child

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

IDLE_SECONDS = 15 * 60

log = logging.getLogger(__name__)


class WorkerError(TableeError):
    code = "worker-error"


class WorkerBusy(WorkerError):
    code = "busy"

    def __init__(self) -> None:
        super().__init__(Message("server.refusal.busy"))


class WorkerFailed(WorkerError):
    """The job raised an error, ran out of time or lost its process. The log has said which."""

    code = "worker-failed"

    def __init__(self) -> None:
        super().__init__(Message("refusal.table.worker-failed"))


class _Worker:
    def __init__(self, name: str, niceness: int) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(
            target=child.work, args=(theirs, niceness), name=f"tablee-{name}", daemon=True
        )
        self.process.start()
        theirs.close()
        self.last_used = time.monotonic()

    def call(self, job: tuple[Any, Any], seconds: float) -> tuple[str, Any]:
        try:
            self._pipe.send(job)
            if self._pipe.poll(seconds):
                answer: tuple[str, Any] = self._pipe.recv()
                self.last_used = time.monotonic()
                return answer
        except (EOFError, OSError):
            self.process.join(1)
            return "lost", f"its process died (exit code {self.process.exitcode})"
        return "lost", f"it took more than {seconds:g} s"

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()


class Pool:
    """Up to `size` processes, started on first use, with at most `queue` jobs waiting for them."""

    def __init__(self, name: str, size: int, queue: int, niceness: int, seconds: float) -> None:
        self.name, self.size = name, size
        self._queue, self._niceness, self._seconds = queue, niceness, seconds
        self._threads = ThreadPoolExecutor(size, f"pool-{name}")
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._jobs = 0
        self._is_closed = False

    async def run(
        self, function: Callable[[*Arguments], T], *arguments: *Arguments, seconds: float = 0
    ) -> T:
        """`function(*arguments)` in another process: all three must pickle, the result too.

        A `TableeError` comes back as itself; other trouble is `WorkerBusy` or `WorkerFailed`.
        `seconds` replaces the pool's time limit. Cancelling drops a job that has not begun.
        """
        if self._jobs >= self.size + self._queue or self._is_closed:
            raise WorkerBusy
        self._jobs += 1
        try:
            outcome, value = await asyncio.get_running_loop().run_in_executor(
                self._threads, self._call, (function, arguments), seconds or self._seconds
            )
        finally:
            self._jobs -= 1
        if outcome == "done":
            result: T = value
            return result
        if outcome == "refused":
            kind, parts = value
            error = kind.__new__(kind, parts["reason"])
            vars(error).update(parts)
            raise error
        name = getattr(function, "__qualname__", "a job")
        log.error("In the %s pool, %s failed: %s", self.name, name, value)
        raise WorkerFailed

    def _call(self, job: tuple[Any, Any], seconds: float) -> tuple[str, Any]:
        try:
            worker = self._take()
        except OSError as error:
            return "lost", f"no process could be started ({error})"
        answer: tuple[str, Any] = ("lost", None)
        try:
            answer = worker.call(job, seconds)
        finally:
            if answer[0] == "lost":
                worker.end()
            with self._lock:
                self._busy.discard(worker)
                if answer[0] != "lost":
                    self._idle.append(worker)
        return answer

    def _take(self) -> _Worker:
        with self._lock:
            if self._is_closed:
                raise OSError("the server is stopping")
            # The last one used has its kernels loaded.
            while self._idle and not self._idle[-1].process.is_alive():
                self._idle.pop().end()
            worker = self._idle.pop() if self._idle else _Worker(self.name, self._niceness)
            self._busy.add(worker)
            return worker

    def rest(self, seconds: float = IDLE_SECONDS) -> None:
        """Give back the memory of the workers that have had nothing to do for so long."""
        with self._lock:
            while self._idle and time.monotonic() - self._idle[0].last_used >= seconds:
                self._idle.pop(0).end()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for worker in self._busy:
                worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        self.rest(0)
