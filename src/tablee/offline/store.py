"""The tables' store on a device: one JSON text for each table, shared by all its tabs."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol, TypeVar

from tablee.core.messages import Message
from tablee.tables.errors import StorageError, TableError
from tablee.tables.store import MemoryStore, Stored, TableRow

T = TypeVar("T")
Texts = Mapping[str, str | None]
"""By table id. None is no table."""

FORMAT = 1
MOST_TABLES = 300


class Disk(Protocol):
    """The browser's storage. Both raise `OSError` when it is full or refused."""

    async def read(self, ids: Sequence[str] | None) -> dict[str, str]:
        """Those that exist. None asks for all."""

    async def swap(self, old: Texts, new: Texts) -> bool:
        """Write all of `new` if the disk still holds `old`, or else nothing."""


def unreadable(cause: OSError) -> StorageError:
    refusal = StorageError(str(cause))
    refusal.reason = Message("offline.unreadable")
    return refusal


class _Unsaved(NamedTuple):
    on_disk: str | None
    text: str | None


class DeviceStore:
    """Each call reads some tables, lets a `MemoryStore` do the work, and writes what changed.

    What the disk refuses stays in memory, and is offered again with the next change.
    `on_unsaved` is told whether there is any.
    """

    def __init__(self, disk: Disk, on_unsaved: Callable[[bool], None] = lambda _: None) -> None:
        self._disk, self._on_unsaved = disk, on_unsaved
        self._unsaved: dict[str, _Unsaved] = {}
        self._lock = asyncio.Lock()

    async def add(self, row: TableRow, opening: Sequence[str], follows: TableRow | None) -> None:
        async def add_within_limit(tables: MemoryStore) -> None:
            oldest = sorted(
                tables.rows.values(), key=lambda r: (r.waits_for != "nobody", r.updated)
            )
            await tables.add(row, opening, follows)
            for old in oldest[: max(0, len(tables.rows) - MOST_TABLES)]:
                if not follows or old.id != follows.id:
                    await tables.delete(old.id)

        await self._change(None, add_within_limit)

    async def add_moves(self, row: TableRow, lines: Sequence[str]) -> None:
        await self._change([row.id], lambda tables: tables.add_moves(row, lines))

    async def update(self, row: TableRow) -> None:
        await self._change([row.id], lambda tables: tables.update(row))

    async def delete(self, table_id: str) -> bool:
        return await self._change(None, lambda tables: tables.delete(table_id))

    async def load(self, table_id: str) -> Stored | None:
        texts = await self._read([table_id])
        stored = await _opened(texts).load(table_id)
        if texts and not stored:
            raise TableError("damaged")
        return stored

    async def versions(self, ids: Sequence[str]) -> dict[str, int]:
        return await _opened(await self._read(ids)).versions(ids)

    async def find_by_code(self, code: str) -> str | None:
        return await _opened(await self._read(None)).find_by_code(code)

    async def count(self) -> int:
        return len(await self._read(None))

    async def newest(self, limit: int, offset: int) -> list[TableRow]:
        return await _opened(await self._read(None)).newest(limit, offset)

    async def waiting_for_bots(self) -> dict[str, int]:
        return await _opened(await self._read(None)).waiting_for_bots()

    async def texts(self) -> dict[str, str]:
        """For a backup, which must not pass for whole if the disk can't be read."""
        return await self._read(None, is_essential=True)

    async def take(self, texts: Mapping[str, str]) -> int:
        """From a backup: the tables that are missing here, or less far along. Says how many."""
        saved = _opened(texts)

        async def add_missing(tables: MemoryStore) -> int:
            taken = [
                row
                for id, row in saved.rows.items()
                if id not in tables.rows or _goes_further(saved.moves[id], tables.moves[id])
            ]
            for row in taken:
                version = max(row.version, tables.rows.get(row.id, row).version + 1)
                tables.rows[row.id] = row._replace(version=version)
                tables.moves[row.id] = saved.moves[row.id]
            return len(taken)

        return await self._change(None, add_missing)

    async def _read(self, ids: Sequence[str] | None, is_essential: bool = False) -> dict[str, str]:
        try:
            texts: Texts = await self._disk.read(ids)
        except OSError as error:
            # A table that can't be read just now must not pass for one that was erased.
            if is_essential or (ids and not self._unsaved.keys() >= set(ids)):
                raise unreadable(error) from None
            texts = {}
        own = {id: held.text for id, held in self._unsaved.items() if ids is None or id in ids}
        return {id: text for id, text in {**texts, **own}.items() if text is not None}

    async def _change(
        self, ids: Sequence[str] | None, work: Callable[[MemoryStore], Awaitable[T]]
    ) -> T:
        async with self._lock:
            while True:
                texts = await self._read(ids)
                tables = _opened(texts)
                before = dict(tables.rows)
                result = await work(tables)
                new = {
                    id: _text(tables, id)
                    for id in before | tables.rows
                    if before.get(id) is not tables.rows.get(id)
                }
                if await self._write({id: texts.get(id) for id in new}, new):
                    return result

    async def _write(self, old: Texts, new: Texts) -> bool:
        """False if another tab wrote first."""
        held = {id: self._unsaved[id].on_disk for id in new if id in self._unsaved}
        on_disk = {**old, **held}
        with suppress(OSError):
            if await self._disk.swap(on_disk, new):
                if self._unsaved:
                    await self._save_the_rest(new)
                return True
            # Otherwise two tabs have each gone their own way, and the one on disk stays whole.
            if not held:
                return False
        self._unsaved |= {id: _Unsaved(on_disk[id], text) for id, text in new.items()}
        self._on_unsaved(True)
        return True

    async def _save_the_rest(self, saved: Texts) -> None:
        """There is room again."""
        for id, held in list(self._unsaved.items()):
            with suppress(OSError):
                if id in saved or await self._disk.swap({id: held.on_disk}, {id: held.text}):
                    del self._unsaved[id]
        self._on_unsaved(bool(self._unsaved))


def _goes_further(moves: Sequence[str], others: Sequence[str]) -> bool:
    return len(moves) > len(others) and tuple(moves[: len(others)]) == tuple(others)


def _text(tables: MemoryStore, id: str) -> str | None:
    if id not in tables.rows:
        return None
    return json.dumps({"format": FORMAT, **tables.rows[id]._asdict(), "moves": tables.moves[id]})


def _opened(texts: Mapping[str, str]) -> MemoryStore:
    """A text that can't be read is left out, and so is never written over."""
    tables = MemoryStore()
    for id, text in texts.items():
        with suppress(ValueError, TypeError, KeyError):
            fields = json.loads(text)
            row = TableRow(**{name: fields[name] for name in TableRow._fields if name in fields})
            if fields["format"] == FORMAT and row.seq == len(fields["moves"]):
                tables.rows[id], tables.moves[id] = row, tuple(fields["moves"])
    return tables
