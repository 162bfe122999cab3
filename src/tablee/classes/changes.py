"""Reading and changing a stored class, with its results noted and its seats kept in line."""

from __future__ import annotations

import asyncio
import logging
import random
import time
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from tablee.classes.classroom import ClassError, Classroom
from tablee.classes.games import ClassTables, Live, with_results
from tablee.classes.store import ClassStore
from tablee.tables.errors import CodeTaken, Damaged, Overtaken
from tablee.tables.tokens import is_id

log = logging.getLogger(__name__)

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

    async def settled(self, class_id: str, known: Classroom | None) -> Classroom:
        """Not in the middle of a change, so that no pupil is sent to a seat before it is hers."""
        async with self._locks.setdefault(class_id, asyncio.Lock()):
            return await self.load(class_id, known)

    async def look(self, room: Classroom) -> tuple[Classroom, Live]:
        """With its tables as they are now. A result is stored as soon as it is seen."""
        live = await self._tables.live(room)
        if with_results(room, live) is not room:
            room = await self.change(room.id, lambda room: room)
            live = await self._tables.live(room)
        return room, live

    async def change(self, class_id: str, edit: Callable[[Classroom], Classroom]) -> Classroom:
        """`edit` runs again if another process was quicker, or if a code that it drew is taken."""
        async with self._locks.setdefault(class_id, asyncio.Lock()):
            for attempt in range(_ATTEMPTS):
                before = await self.load(class_id)
                live = await self._tables.live(before)
                room = edit(with_results(before, live))
                if room != before:
                    room = replace(room, version=before.version + 1, updated=int(time.time()))
                    try:
                        await self._store.save(room)
                    except (Overtaken, CodeTaken):
                        await asyncio.sleep(random.uniform(0, 0.005 * attempt))
                        continue
                await self._tables.seat_everyone(room, live)
                self.changes(class_id).set()
                return room
        raise ClassError("contended")
