"""Stores many tables' moves in one transaction, so that they share one wait for the disk."""

from __future__ import annotations

import asyncio

import sqlalchemy as sa

from tablee.storage import tables
from tablee.storage.database import Database
from tablee.storage.tables import Step
from tablee.tables.errors import Overtaken, StorageError

_Waiting = list[tuple[Step, "asyncio.Future[None]"]]

# Older SQLites take 999 values in a statement.
_LARGEST_GROUP = 100


class GroupCommit:
    """No timer: a lone move is stored at once, and those that arrive meanwhile go together next."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: _Waiting = []
        self._task: asyncio.Task[None] | None = None

    def store(self, step: Step) -> asyncio.Future[None]:
        """Done once the step is on disk. Raises `Overtaken` or `StorageError`."""
        loop = asyncio.get_running_loop()
        stored: asyncio.Future[None] = loop.create_future()
        self._waiting.append((step, stored))
        if self._task is None:
            self._task = loop.create_task(self._drain())
        return stored

    async def _drain(self) -> None:
        try:
            while self._waiting:
                group = self._waiting[:_LARGEST_GROUP]
                del self._waiting[:_LARGEST_GROUP]
                await self._commit(group)
        finally:
            self._task = None

    async def _commit(self, group: _Waiting) -> None:
        failure: Exception | None = None
        try:
            await self._database.write(tables.add_steps, [step for step, _ in group])
        except Exception as error:
            failure = error
            if isinstance(error, sa.exc.IntegrityError):
                failure = StorageError("a table holds moves beyond its end", is_local=True)
            is_local = isinstance(failure, Overtaken) or getattr(failure, "is_local", False)
            if is_local and len(group) > 1:
                # One table's trouble is not the others': halve the group until it stands alone.
                await self._commit(group[: len(group) // 2])
                await self._commit(group[len(group) // 2 :])
                return
        for _, stored in group:
            if stored.done():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)
