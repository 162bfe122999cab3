"""Why the database can't serve."""

from __future__ import annotations

from tablee.core.errors import TableeError
from tablee.core.text import Text

DISK_FULL = Text(
    "Le disque du serveur est plein. Rien n’est perdu\u00a0: faites de la place, puis réessayez.",
    "The server's disk is full. Nothing is lost: make some room, then try again.",
)
UNAVAILABLE = Text(
    "Le serveur n’arrive pas à joindre sa base de données. Réessayez dans un instant.",
    "The server can't reach its database. Try again in a moment.",
)


class StorageError(TableeError):
    """The database failed for now. `cause` is for the log, and holds nothing that was stored.

    `is_local` means that the trouble is with some rows, and that others may still be written.
    """

    def __init__(self, cause: str, is_full: bool = False, is_local: bool = False) -> None:
        super().__init__(DISK_FULL if is_full else UNAVAILABLE)
        self.cause, self.is_local = cause, is_local
        self.code = "disk-full" if is_full else "database-unavailable"


class Overtaken(Exception):
    """Another writer changed the table first, and the transaction is rolled back."""


class UnusableDatabase(TableeError):
    """The server must not start on this database."""
