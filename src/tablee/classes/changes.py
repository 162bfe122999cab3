"""Reading and changing a stored class. It and its tables are written together, or not at all."""

from __future__ import annotations

import asyncio
import logging
import random
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from tablee.classes.classroom import ClassError, Classroom
from tablee.classes.games import ClassTables, Live, with_results
from tablee.classes.store import ClassStore
from tablee.tables.errors import CodeTaken, Damaged, Overtaken, StorageError
from tablee.tables.tokens import is_id

log = logging.getLogger(__name__)

Edit = Callable[[Classroom], Classroom]

_ATTEMPTS = 30


class ClassChanges:
    """Every write checks its version, so any process may serve any class."""

    def __init__(self, store: ClassStore, tables: ClassTables) -> None:
        self._store, self._tables = store, tables
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._changes: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    def changes(self, class_id: str) -> asyncio.Event:
        """Set when this process changes the class."""
        return self._changes.setdefault(class_id, asyncio.Event())

    async def load(self, class_id: str, known: Classroom | None = None) -> Classroom:
        try:
            room = await self._store.load(class_id, known) if is_id(class_id) else None
        except Damaged as damage:
            log.error("The class %s is damaged: %s.", class_id, damage)
            raise ClassError("damaged") from None
        if room is None:
            raise ClassError("no-class")
        return room

    async def look(self, room: Classroom) -> tuple[Classroom, Live]:
        """With its tables as they are now. A result is read from its table until it is stored."""
        live = await self._tables.live(room)
        if (seen := with_results(room, live)) is not room:
            with suppress(StorageError):
                seen = await self.change(room.id, lambda room: room)
                live = await self._tables.live(seen)
        return seen, live

    async def change(self, class_id: str, edit: Edit) -> Classroom:
        """`edit` runs again if a move or another process was quicker, or if a code is taken."""
        async with self._locks.setdefault(class_id, asyncio.Lock()):
            for attempt in range(_ATTEMPTS):
                stored = await self.load(class_id)
                before = with_results(stored, await self._tables.live(stored))
                room = edit(before)
                writes = await self._tables.writes(before, room)
                if room == stored and not writes.ids:
                    return room
                room = replace(room, version=stored.version + 1, updated=int(time.time()))
                try:
                    await self._store.save(room, writes)
                except (Overtaken, CodeTaken):
                    await asyncio.sleep(random.uniform(0, 0.005 * attempt))
                    continue
                self.changes(class_id).set()
                # It is stored, so the tables' own sweep would make up for a failure here.
                with suppress(StorageError):
                    await self._tables.show(writes)
                return room
        raise ClassError("contended")
