"""Short messages between the processes that share a PostgreSQL database, by LISTEN and NOTIFY.

Each is under 8,000 bytes. On SQLite none are sent.
"""

from __future__ import annotations

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import orjson
import sqlalchemy as sa

from tablee.tables.errors import StorageError
from tablee.tables.store import Notice

if TYPE_CHECKING:
    from tablee.storage.database import Database

PROCESS = secrets.token_hex(6)
CHANNEL = "tablee"

log = logging.getLogger(__name__)

_IDS_A_NOTICE = 200
_MOST_UNSENT = 10_000
_NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', p) FROM unnest(CAST(:payloads AS text[])) AS p")


def announce(connection: sa.Connection, notices: Sequence[Notice]) -> None:
    """The others hear them if and when the transaction commits."""
    if connection.dialect.name == "postgresql":
        # PostgreSQL merges equal messages, hence the number.
        payloads = [
            orjson.dumps({**notice, "from": PROCESS, "n": number}).decode()
            for number, notice in enumerate(notices)
        ]
        connection.execute(_NOTIFY, {"payloads": payloads})


def announce_changes(connection: sa.Connection, ids: Sequence[str]) -> None:
    starts = range(0, len(ids), _IDS_A_NOTICE)
    announce(
        connection, [{"kind": "changed", "tables": ids[s : s + _IDS_A_NOTICE]} for s in starts]
    )


class Announcer:
    """Sends notices that belong to no transaction, without making anyone wait."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._outbox: list[Notice] = []
        self._task: asyncio.Task[None] | None = None

    def __call__(self, notice: Notice) -> None:
        if self._database.is_shared:
            self._outbox.append(notice)
            self._task = self._task or asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._outbox:
                sending, self._outbox = self._outbox, []
                await self._database.write(announce, sending)
        except StorageError:
            # They go with the next one, since who is connected is only said when it changes.
            self._outbox = [*sending, *self._outbox][-_MOST_UNSENT:]
        finally:
            self._task = None


class Listener:
    """Calls `hear` from a thread with the others' notices, and with `listening` on connecting."""

    def __init__(self, database: Database, hear: Callable[[Notice], None]) -> None:
        self._engine = database.engine
        self._hear = hear
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._keep_listening, name="notices", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(timeout=1)

    def _keep_listening(self) -> None:
        import psycopg

        while not self._stopped.is_set():
            try:
                self._listen()
            except (psycopg.Error, sa.exc.SQLAlchemyError):
                self._stopped.wait(0.5)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with connection:
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            self._hear({"kind": "listening"})
            while not self._stopped.is_set():
                for message in connection.notifies(timeout=0.25):
                    self._pass_on(message.payload)

    def _pass_on(self, payload: str) -> None:
        try:
            notice = orjson.loads(payload)
            is_for_us = notice["from"] != PROCESS and notice.get("to") in (None, PROCESS)
        except (ValueError, TypeError, KeyError):
            log.warning("Ignored a message on the channel %s that is not from Tablée.", CHANNEL)
            return
        if is_for_us and not self._stopped.is_set():
            self._hear(notice)
