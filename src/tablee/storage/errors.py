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
    """The database failed for now. `cause` is for the log, and holds nothing that was stored."""

    def __init__(self, cause: str, is_full: bool = False) -> None:
        super().__init__(DISK_FULL if is_full else UNAVAILABLE)
        self.cause = cause
        self.code = "disk-full" if is_full else "database-unavailable"


class UnusableDatabase(TableeError):
    """The server must not start on this database."""
