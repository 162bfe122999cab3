"""Why a database can't be used at all."""

from __future__ import annotations

from tablee.core.errors import TableeError


class UnusableDatabase(TableeError):
    """The server must not start on this database."""
