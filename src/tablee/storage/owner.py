"""The owner's queries: keys, and erasing everything."""

from __future__ import annotations

import importlib
import pkgutil
import time

import sqlalchemy as sa

import tablee.storage
from tablee.storage import notices
from tablee.storage.schema import clock_spans, metadata, owner_keys


def add_key(connection: sa.Connection, key_hash: str, revoke_others: bool) -> None:
    if revoke_others:
        connection.execute(owner_keys.delete())
    connection.execute(owner_keys.insert().values(hash=key_hash, created=int(time.time())))


def has_key(connection: sa.Connection, key_hash: str) -> bool:
    return connection.scalar(sa.select(1).where(owner_keys.c.hash == key_hash)) is not None


def whole_schema() -> sa.MetaData:
    """Every module of this package may declare tables of its own on the shared metadata."""
    for module in pkgutil.iter_modules(tablee.storage.__path__, "tablee.storage."):
        importlib.import_module(module.name)
    return metadata


def erase_everything(connection: sa.Connection) -> None:
    """All but the owner's keys. Other programs' tables in the same database are left alone."""
    for table in reversed(whole_schema().sorted_tables):
        if table not in (owner_keys, clock_spans):
            connection.execute(table.delete())
    notices.announce(connection, [{"kind": "erased"}])
