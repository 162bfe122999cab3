"""What a table and its store say when they say no."""

from __future__ import annotations

from tablee.core.errors import TableeError
from tablee.core.messages import Message


class TableError(TableeError):
    """`code` is a stable name for the reason."""

    def __init__(self, code: str, reason: Message | None = None, **values: object) -> None:
        super().__init__(reason or Message(f"refusal.table.{code}", **values))
        self.code = code


class StorageError(TableeError):
    """The store failed for now. `cause` is for the log, and holds nothing that was stored.

    `is_local` means that the trouble is with some rows, and that others may still be written.
    """

    def __init__(self, cause: str, is_full: bool = False, is_local: bool = False) -> None:
        self.code = "disk-full" if is_full else "database-unavailable"
        super().__init__(Message(f"refusal.store.{self.code}"))
        self.cause, self.is_local = cause, is_local


class Overtaken(Exception):
    """Another writer changed the table first, and nothing was stored."""


class CodeTaken(Exception):
    """Another table has this code, and nothing was stored."""


class Damaged(Exception):
    """Says what is wrong with a stored table without quoting a move, which could show a card."""
