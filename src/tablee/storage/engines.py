"""All that differs between SQLite and PostgreSQL when connecting."""

from __future__ import annotations

import importlib.util
import os
import sqlite3
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa

from tablee.core.messages import Message
from tablee.storage.errors import UnusableDatabase

CONNECTIONS = 5
WAIT_SECONDS = 5

# So that a database which vanishes without a word is noticed within seconds.
_POSTGRESQL_PATIENCE = {
    "connect_timeout": WAIT_SECONDS,
    "keepalives_idle": WAIT_SECONDS,
    "keepalives_interval": 2,
    "keepalives_count": 2,
    "tcp_user_timeout": 2000 * WAIT_SECONDS,
    "application_name": "tablee",
}


def parse_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text.strip())
    except (sa.exc.ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return sqlite_url(Path(str(url.database)))
    # The address may hold a password, so the message does not repeat it.
    raise UnusableDatabase(Message("storage.unusable.address"))


def sqlite_url(path: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(path.expanduser().absolute()))


def sqlite_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so that of a Windows share goes in the path."""
    steps = path.as_posix()
    return "file://" + quote(os.fsencode(steps if steps.startswith("/") else f"/{steps}"), "/:")


def sqlite_engine(url: sa.URL) -> sa.Engine:
    # With mode=rw, a file that has gone is an error rather than a new, empty database.
    address = f"{sqlite_uri(Path(str(url.database)))}?mode=rw"

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(
            address,
            uri=True,
            timeout=WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=512,
        )
        # A damaged byte must spoil its own table only, not every query that passes over it.
        connection.text_factory = lambda data: data.decode(errors="replace")
        for setting in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {setting}")
        return connection

    return sa.create_engine(url, creator=connect, **_pool())


def postgresql_engine(url: sa.URL) -> sa.Engine:
    if importlib.util.find_spec("psycopg") is None:
        raise UnusableDatabase(Message("storage.unusable.needs-extra"))
    patience = {key: value for key, value in _POSTGRESQL_PATIENCE.items() if key not in url.query}
    engine = sa.create_engine(url, connect_args=patience, pool_pre_ping=True, **_pool())

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET statement_timeout = '{6 * WAIT_SECONDS}s'")
        # A process that freezes in a transaction must not keep its tables locked.
        connection.execute(f"SET idle_in_transaction_session_timeout = '{6 * WAIT_SECONDS}s'")
        connection.commit()

    return engine


def _pool() -> dict[str, Any]:
    # Errors reach the log, where a statement's values would give cards and names away.
    return {"pool_size": CONNECTIONS, "pool_use_lifo": True, "hide_parameters": True}
