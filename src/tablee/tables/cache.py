"""The tables that are in memory, kept in step with the store."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from tablee.tables.errors import Damaged, Overtaken, StorageError, TableError
from tablee.tables.presence import Presence
from tablee.tables.seats import Seats, write_seats
from tablee.tables.store import Notice, Store, Stored
from tablee.tables.table import Encode, Position, Table, load_position, waits_for
from tablee.tables.tokens import is_id

T = TypeVar("T")

IDLE_SECONDS = 60

log = logging.getLogger(__name__)

_ATTEMPTS = 8


class TableCache:
    """Every write checks its version, so any peer that shares the store may serve any table."""

    def __init__(self, store: Store, encode: Encode, announce: Callable[[Notice], None]) -> None:
        self._store, self._encode = store, encode
        self.tables: dict[str, Table] = {}
        self.damaged: set[str] = set()
        self.presence = Presence(self.tables, announce)

    async def find(self, table_id: str) -> Table:
        """As last known, which is enough before `change`."""
        if table := self.tables.get(table_id):
            table.last_used = time.monotonic()
            return table
        stored = await self.load(table_id)
        return self.tables.get(table_id) or self.admit(
            self._load_position(stored), stored.moves or ()
        )

    async def load(self, table_id: str) -> Stored:
        stored = await self._store.load(table_id) if is_id(table_id) else None
        if stored is None:
            raise TableError("no-table")
        return stored

    def admit(self, position: Position, lines: Sequence[str]) -> Table:
        table = Table(position, self.presence.connected(position), self._encode)
        table.follow_copies(lines)
        return self.tables.setdefault(table.id, table)

    def adopt(self, table: Table, position: Position) -> None:
        table.adopt(position, self.presence.connected(position))

    def remove(self, table_id: str, code: str = "no-table") -> None:
        if table := self.tables.pop(table_id, None):
            table.close(code)

    async def change(self, table: Table, attempt: Callable[[], Awaitable[T]]) -> T:
        """Run `attempt` alone at this table, and again if it went by an outdated position."""
        async with table.lock:
            for _ in range(_ATTEMPTS):
                if table.ending:
                    raise TableError(table.ending)
                try:
                    return await attempt()
                except Overtaken:
                    await self._reload(table)
                except TableError:
                    if not await self._reload(table):
                        raise
        raise TableError("contended")

    async def save(self, table: Table, seats: Seats, **values: Any) -> None:
        """Inside `change`: store new seats and other fields of the row, then show them."""
        row, _, match = table.position
        row = row._replace(
            seats=write_seats(seats),
            waits_for=waits_for(match, seats),
            updated=int(time.time()),
            version=row.version + 1,
            **values,
        )
        await self._store.update(row)
        self.adopt(table, Position(row, seats, match))

    async def refresh(self, table: Table) -> None:
        """While the store is away the table stays as last known, so that pages still show."""
        async with table.lock:
            with suppress(StorageError):
                await self._reload(table)

    async def catch_up(self, ids: Iterable[str]) -> None:
        """Refresh those of these tables that are in memory, with one question for them all."""
        tables = [self.tables[table_id] for table_id in ids if table_id in self.tables]
        before = {table.id: table.position.row.version for table in tables}
        stored = await self._store.versions(list(before)) if before else {}
        # Our own moves go on while the store answers.
        outdated = [
            table
            for table in tables
            if stored.get(table.id, -1)
            not in range(before[table.id], table.position.row.version + 1)
        ]
        await asyncio.gather(*map(self.refresh, outdated))

    async def _reload(self, table: Table) -> bool:
        """Whether anything had changed."""
        if await self._store.versions([table.id]) == {table.id: table.position.row.version}:
            return False
        try:
            position = self._load_position(stored := await self.load(table.id))
            table.follow_copies(stored.moves or ())
            self.adopt(table, position)
        except TableError as error:
            self.remove(table.id, error.code)
        return True

    def _load_position(self, stored: Stored) -> Position:
        table_id = stored.row.id
        try:
            position = load_position(stored)
        except Damaged as damage:
            if table_id not in self.damaged:
                log.error("The table %s is damaged: %s.", table_id, damage)
            self.damaged.add(table_id)
            raise TableError("damaged") from None
        self.damaged.discard(table_id)
        return position

    def forget_idle(self) -> None:
        long_ago = time.monotonic() - IDLE_SECONDS
        for table in list(self.tables.values()):
            is_busy = table.watchers or table.lock.locked() or table.thinking
            if table.last_used < long_ago and not is_busy:
                del self.tables[table.id]
