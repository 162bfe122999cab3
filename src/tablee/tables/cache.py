"""The tables that this process has in memory, kept in step with the database."""

from __future__ import annotations

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from tablee.storage import tables as queries
from tablee.storage.database import Database
from tablee.storage.errors import Overtaken, StorageError
from tablee.storage.tables import Stored
from tablee.tables.position import Damaged, Position, load_position
from tablee.tables.presence import Presence
from tablee.tables.errors import Refusal, refusal
from tablee.tables.relay import Relay
from tablee.tables.table import Table
from tablee.tables.tokens import is_id

T = TypeVar("T")

IDLE_SECONDS = 60

log = logging.getLogger(__name__)

_ATTEMPTS = 8


class Hall:
    """Memory is only a cache: every write checks its version, so any process may serve any table.

    `wake` is called with each table that enters or changes.
    """

    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables: dict[str, Table] = {}
        self.damaged: set[str] = set()
        self.relay = Relay(database)
        self.presence = Presence(self.tables, self.relay.say)
        self.wake: Callable[[Table], None] = lambda _: None

    async def find(self, table_id: str) -> Table:
        """As last known, which is enough before `change`."""
        if table := self.tables.get(table_id):
            table.last_used = time.monotonic()
            return table
        stored = await self.load(table_id)
        return self.tables.get(table_id) or self.admit(self._load_position(stored))

    async def load(self, table_id: str) -> Stored:
        if is_id(table_id):
            stored = await self.database.read(queries.load, table_id)
            if isinstance(stored, Stored):
                return stored
        raise refusal("no-table")

    async def find_fresh(self, table_id: str) -> Table:
        """As stored now; or as last known while the database is away, so that pages still show."""
        table = await self.find(table_id)
        await self.refresh(table)
        if table.ending:
            raise refusal(table.ending.code)
        return table

    def admit(self, position: Position) -> Table:
        table = self.tables.setdefault(
            position.row.id, Table(position, self.presence.connected(position))
        )
        self.wake(table)
        return table

    def adopt(self, table: Table, position: Position) -> None:
        table.adopt(position, self.presence.connected(position))
        self.wake(table)

    def remove(self, table_id: str, code: str = "no-table") -> None:
        if table := self.tables.pop(table_id, None):
            table.close(refusal(code))

    async def change(self, table: Table, attempt: Callable[[], Awaitable[T]]) -> T:
        """Run `attempt` alone at this table, and again if it went by an outdated position."""
        async with table.lock:
            for _ in range(_ATTEMPTS):
                if table.ending:
                    raise refusal(table.ending.code)
                try:
                    return await attempt()
                except Overtaken:
                    await self._reload(table)
                except Refusal:
                    if not await self._reload(table):
                        raise
        raise refusal("contended")

    async def refresh(self, table: Table) -> None:
        async with table.lock:
            with suppress(StorageError):
                await self._reload(table)

    async def _reload(self, table: Table) -> bool:
        """Whether anything had changed."""
        stored = await self.database.read(queries.load, table.id, table.position.row.version)
        if isinstance(stored, Stored):
            try:
                self.adopt(table, self._load_position(stored))
            except Refusal as error:
                self.remove(table.id, error.code)
        elif not stored:
            self.remove(table.id)
        return stored is not True

    def _load_position(self, stored: Stored) -> Position:
        table_id = stored.row.id
        try:
            position = load_position(stored)
        except Damaged as damage:
            if table_id not in self.damaged:
                log.error("The table %s is damaged: %s.", table_id, damage)
            self.damaged.add(table_id)
            raise refusal("damaged") from None
        self.damaged.discard(table_id)
        return position

    def forget_idle(self) -> None:
        long_ago = time.monotonic() - IDLE_SECONDS
        for table in list(self.tables.values()):
            is_busy = table.watchers or table.lock.locked() or table.thinking
            if table.last_used < long_ago and not is_busy:
                del self.tables[table.id]
