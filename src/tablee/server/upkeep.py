"""What a process does unasked: follow the other processes, resume bots, erase old tables."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from tablee.storage import classes
from tablee.storage import tables as queries
from tablee.storage.clock import DAY, expiry
from tablee.storage.database import Database
from tablee.storage.notices import Listener
from tablee.tables.errors import StorageError
from tablee.tables.service import Tables
from tablee.tables.store import Notice
from tablee.workers import Pools

SWEEP_SECONDS = 2.0
TIDY_SECONDS = 60.0

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, tables: Tables, database: Database, pools: Pools, keep_days: float) -> None:
        self._tables, self._database, self._pools = tables, database, pools
        self._keep_seconds = keep_days * DAY
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: Listener | None = None

    def start(self) -> None:
        if self._database.is_shared:
            loop = asyncio.get_running_loop()

            def hear(notice: Notice) -> None:
                loop.call_soon_threadsafe(self._hear, notice)

            self._listener = Listener(self._database, hear)
        tidy_seconds = max(1.0, min(TIDY_SECONDS, self._keep_seconds or TIDY_SECONDS))
        self._spawn(_repeat(self._tidy, tidy_seconds))
        self._spawn(_repeat(self._tables.sweep, SWEEP_SECONDS))

    async def close(self) -> None:
        if self._listener:
            await asyncio.to_thread(self._listener.stop)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _hear(self, notice: Notice) -> None:
        self._spawn(_attempt(lambda: self._tables.hear(notice)))

    async def _tidy(self) -> None:
        await asyncio.to_thread(self._pools.rest)
        if self._keep_seconds:
            now = int(time.time())
            await self._erase_before(await self._database.write(expiry, now, self._keep_seconds))
        await self._tables.recount()

    async def _erase_before(self, long_ago: int) -> None:
        while old := await self._database.read(classes.untouched_since, long_ago):
            await self._tables.catch_up(await self._database.erase(classes.delete, old))
            log.warning("Classes erased for want of use (--keep-days): %d.", len(old))
        while old := await self._database.read(queries.untouched_since, long_ago):
            count = await self._database.erase(queries.delete, old)
            await self._tables.catch_up(old)
            days = self._keep_seconds / DAY
            log.warning("Tables erased after %g days without play (--keep-days): %d.", days, count)


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        await _attempt(chore)
        await asyncio.sleep(seconds)


async def _attempt(chore: Callable[[], Awaitable[None]]) -> None:
    try:
        await chore()
    except StorageError:
        pass  # Already in the log; the next round tries again.
    except Exception:
        log.exception("The upkeep of the tables failed.")
