"""What tables ask of the place that keeps them, and the simplest such place."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

from tablee.tables.errors import CodeTaken, Overtaken

Waiting = Literal["person", "bot", "nobody"]

Notice = dict[str, Any]
"""JSON with a `kind`, for the peers that share a store. On arrival, `from` names its sender.

One that has a `to` is for that peer alone. A lost notice delays an update, and loses nothing.
"""


class TableRow(NamedTuple):
    """`options` and `seats` are JSON, and times are seconds since 1970."""

    id: str
    code: str
    game: str
    rules: int
    options: str
    seats: str
    host_hash: str
    hints: bool
    edition: str | None
    rematch: str | None
    created: int
    updated: int
    version: int
    """Every change adds one. Of two writers who read the same version, only one gets through."""
    seq: int
    """The record's length, which shows when its last moves have gone missing."""
    waits_for: Waiting
    spare_host_hash: str | None = None

    def is_host(self, key: str | None) -> bool:
        return key is not None and key in (self.host_hash, self.spare_host_hash)


class Stored(NamedTuple):
    row: TableRow
    moves: tuple[str, ...] | None
    """None if some are missing."""


class Store(Protocol):
    """A write is all or nothing, and lasts once it returns. Any call may raise `StorageError`.

    A row that is written over another must be the very next version of it, or it is `Overtaken`.
    """

    async def add(self, row: TableRow, opening: Sequence[str], follows: TableRow | None) -> None:
        """A new table with what chance did first, and the next version of the one that it follows.

        Raises `CodeTaken`.
        """

    async def add_moves(self, row: TableRow, lines: Sequence[str]) -> None:
        """A move and its chance outcomes. In `row`, only what a move changes is new."""

    async def update(self, row: TableRow) -> None: ...

    async def delete(self, table_id: str) -> bool:
        """Whether it was there. The table that it followed now leads to its rematch."""

    async def load(self, table_id: str) -> Stored | None: ...

    async def versions(self, ids: Sequence[str]) -> dict[str, int]:
        """Of those that exist."""

    async def find_by_code(self, code: str) -> str | None:
        """The table with this code or, after rematches, the one where its players are now."""

    async def count(self) -> int: ...

    async def newest(self, limit: int, offset: int) -> list[TableRow]:
        """The most recently played first."""

    async def waiting_for_bots(self) -> dict[str, int]:
        """The version of each table where a bot has the move."""


class MemoryStore:
    """It keeps tables for as long as it lives."""

    def __init__(self) -> None:
        self.rows: dict[str, TableRow] = {}
        self.moves: dict[str, tuple[str, ...]] = {}

    async def add(self, row: TableRow, opening: Sequence[str], follows: TableRow | None) -> None:
        if any(other.code == row.code for other in self.rows.values()):
            raise CodeTaken
        if follows:
            self._replace(follows)
        self.rows[row.id], self.moves[row.id] = row, tuple(opening)

    async def add_moves(self, row: TableRow, lines: Sequence[str]) -> None:
        self._replace(row)
        self.moves[row.id] += tuple(lines)

    async def update(self, row: TableRow) -> None:
        self._replace(row)

    def _replace(self, row: TableRow) -> None:
        if row.id not in self.rows or self.rows[row.id].version != row.version - 1:
            raise Overtaken
        self.rows[row.id] = row

    async def delete(self, table_id: str) -> bool:
        if table_id not in self.rows:
            return False
        gone = self.rows.pop(table_id)
        del self.moves[table_id]
        for row in self.rows.values():
            if row.rematch == table_id:
                self._replace(row._replace(rematch=gone.rematch, version=row.version + 1))
        return True

    async def load(self, table_id: str) -> Stored | None:
        row = self.rows.get(table_id)
        return Stored(row, self.moves[table_id]) if row else None

    async def versions(self, ids: Sequence[str]) -> dict[str, int]:
        return {table_id: self.rows[table_id].version for table_id in ids if table_id in self.rows}

    async def find_by_code(self, code: str) -> str | None:
        row = next((row for row in self.rows.values() if row.code == code), None)
        while row and row.rematch in self.rows:
            row = self.rows[row.rematch]
        return row.id if row else None

    async def count(self) -> int:
        return len(self.rows)

    async def newest(self, limit: int, offset: int) -> list[TableRow]:
        return sorted(self.rows.values(), key=lambda row: (-row.updated, row.id))[offset:][:limit]

    async def waiting_for_bots(self) -> dict[str, int]:
        return {row.id: row.version for row in self.rows.values() if row.waits_for == "bot"}
