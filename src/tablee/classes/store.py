"""What classes ask of the place that keeps them."""

from __future__ import annotations

from typing import Protocol

from tablee.classes.classroom import Classroom


class ClassStore(Protocol):
    """A write is all or nothing, and lasts once it returns. Any call may raise `StorageError`."""

    async def save(self, room: Classroom) -> None:
        """A new class at version 0, or the very next version. Raises `Overtaken` or `CodeTaken`."""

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
