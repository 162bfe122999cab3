"""The tables' store, on SQLite or PostgreSQL."""

from __future__ import annotations

from collections.abc import Sequence

import sqlalchemy as sa

from tablee.storage import tables as queries
from tablee.storage.database import Database
from tablee.storage.group_commit import GroupCommit
from tablee.storage.tables import Step
from tablee.tables.errors import CodeTaken
from tablee.tables.store import Stored, TableRow


class SqlStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._commits = GroupCommit(database)

    async def add(self, row: TableRow, opening: Sequence[str], follows: TableRow | None) -> None:
        try:
            await self._database.write(queries.add, row, opening, follows)
        except sa.exc.IntegrityError:
            raise CodeTaken from None

    async def add_moves(self, row: TableRow, lines: Sequence[str]) -> None:
        await self._commits.store(Step(row, lines))

    async def update(self, row: TableRow) -> None:
        await self._database.write(queries.update, row)

    async def delete(self, table_id: str) -> bool:
        return bool(await self._database.erase(queries.delete, [table_id]))

    async def load(self, table_id: str) -> Stored | None:
        return await self._database.read(queries.load, table_id)

    async def versions(self, ids: Sequence[str]) -> dict[str, int]:
        return await self._database.read(queries.versions, ids)

    async def find_by_code(self, code: str) -> str | None:
        return await self._database.read(queries.find_by_code, code)

    async def count(self) -> int:
        return await self._database.read(queries.count)

    async def newest(self, limit: int, offset: int) -> list[TableRow]:
        return await self._database.read(queries.newest, limit, offset)

    async def waiting_for_bots(self) -> dict[str, int]:
        return await self._database.read(queries.waiting_for_bots)
