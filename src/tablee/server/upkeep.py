"""What a process does unasked: follow the other processes, resume bots, erase old tables."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any

from tablee.storage import tables as queries
from tablee.storage.errors import StorageError
from tablee.storage.notices import Listener, Notice
from tablee.tables.bots import Bots
from tablee.tables.cache import Hall
from tablee.tables.errors import Refusal
from tablee.tables.seating import Seating
from tablee.workers import Pools

SWEEP_SECONDS = 2.0
TIDY_SECONDS = 60.0
DAY = 24 * 3600

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(
        self, hall: Hall, bots: Bots, seating: Seating, pools: Pools, keep_days: float
    ) -> None:
        self._hall, self._bots, self._seating, self._pools = hall, bots, seating, pools
        self._database = hall.database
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
        self._spawn(self._repeat(self.tidy, tidy_seconds))
        self._spawn(self._repeat(self.sweep, SWEEP_SECONDS))
        self._spawn(self._attempt(lambda: self.resume_bots(patience=0)))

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

    async def _repeat(self, chore: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            await self._attempt(chore)
            await asyncio.sleep(seconds)

    async def _attempt(self, chore: Callable[[], Awaitable[None]]) -> None:
        try:
            await chore()
        except StorageError:
            pass  # Already in the log; the next round tries again.
        except Exception:
            log.exception("The upkeep of the tables failed.")

    def _hear(self, notice: Notice) -> None:
        hall, kind = self._hall, notice["kind"]
        if kind == "listening":
            hall.presence.start_over()
        else:
            hall.presence.hear(notice)
        if kind in ("listening", "erased"):
            self._spawn(self._attempt(self.catch_up))
        elif kind == "changed":
            for table_id in notice["tables"]:
                if (table := hall.tables.get(table_id)) and table.watchers:
                    self._spawn(hall.refresh(table))
        elif kind == "reaction" and (table := hall.tables.get(notice["table"])):
            table.show_reaction(notice["seat"], notice["reaction"])

    async def sweep(self) -> None:
        relay = self._hall.relay
        if relay.has_lost_some:
            relay.has_lost_some = False
            self._hall.presence.announce_all()
        self._hall.presence.beat()
        await self.catch_up()
        await self.resume_bots(patience=SWEEP_SECONDS)

    async def catch_up(self) -> None:
        """Covers lost notices, and a second process on an SQLite file, which sends none."""
        watched = [table for table in self._hall.tables.values() if table.watchers]
        if not watched:
            return
        stored = await self._database.read(queries.versions, [table.id for table in watched])
        for table in watched:
            if stored.get(table.id) != table.position.row.version and not table.lock.locked():
                self._spawn(self._hall.refresh(table))

    async def resume_bots(self, patience: float) -> None:
        """Take up the bots' turns that have waited so long: their process may have died."""
        since = int(time.time() - patience)
        for table_id in await self._database.read(queries.waiting_for_bots, since):
            known = self._hall.tables.get(table_id)
            if table_id not in self._hall.damaged and not (known and known.thinking):
                with suppress(Refusal, StorageError):
                    self._bots.wake(await self._hall.find_fresh(table_id))

    async def tidy(self) -> None:
        self._hall.forget_idle()
        await asyncio.to_thread(self._pools.rest)
        if self._keep_seconds:
            long_ago = int(time.time() - self._keep_seconds)
            while old := await self._database.read(queries.untouched_since, long_ago):
                await self.erase(old)
        self._seating.table_count = await self._database.read(queries.count)

    async def erase(self, ids: Sequence[str]) -> int:
        erased = await self._database.write(queries.delete, ids)
        for table_id in ids:
            self._hall.remove(table_id)
        await self._database.scrub()
        return erased
