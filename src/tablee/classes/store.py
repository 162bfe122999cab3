"""What classes ask of the place that keeps them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tablee.classes.classroom import Classroom
from tablee.tables.store import TableRow


class TableWrites(NamedTuple):
    opened: Sequence[tuple[TableRow, Sequence[str]]] = ()
    """Each with what chance did first."""
    reseated: Sequence[TableRow] = ()
    erased: Sequence[str] = ()

    @property
    def ids(self) -> list[str]:
        return [*(r.id for r, _ in self.opened), *(r.id for r in self.reseated), *self.erased]


class ClassStore(Protocol):
    """A write is all or nothing, and lasts once it returns. Any call may raise `StorageError`."""

    async def save(self, room: Classroom, writes: TableWrites) -> None:
        """A class and its tables, together. Raises `Overtaken` or `CodeTaken`.

        Each is new, at version 0, or the very next version of the one that is stored.
        """

    async def load(self, class_id: str, known: Classroom | None = None) -> Classroom | None:
        """It gives `known` itself if that is still the stored version. Raises `Damaged`."""

    async def find_by_code(self, code: str) -> str | None: ...

    async def has_table(self, table_id: str) -> bool:
        """Whether it is a class's table, or a rematch of one."""

    async def delete(self, class_id: str) -> list[str]:
        """The class and all its tables, rematches included. Gives those tables' ids."""

    async def count(self) -> int: ...

    async def newest(self, limit: int) -> list[str]:
        """The ids of the most recently changed."""
