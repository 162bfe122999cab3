"""Sends this process's notices to the others, without making anyone wait."""

from __future__ import annotations

import asyncio

from tablee.storage import notices
from tablee.storage.database import Database
from tablee.storage.errors import StorageError
from tablee.storage.notices import Notice


class Relay:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._outbox: list[Notice] = []
        self._task: asyncio.Task[None] | None = None
        self.has_lost_some = False

    def say(self, notice: Notice) -> None:
        if self._database.is_shared:
            self._outbox.append(notice)
            self._task = self._task or asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._outbox:
                sending, self._outbox = self._outbox, []
                try:
                    await self._database.write(notices.announce, sending)
                except StorageError:
                    self.has_lost_some = True
        finally:
            self._task = None
