"""The database: transactions that are durable when they end, and one error when they are not."""

from __future__ import annotations

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from tablee.core.messages import Message
from tablee.storage import engines, migrate
from tablee.storage.errors import UnusableDatabase
from tablee.storage.reserve import Reserve
from tablee.tables.errors import StorageError

P = ParamSpec("P")
T = TypeVar("T")

FILE_NAME = "tablee.sqlite3"
PATIENCE_SECONDS = 15

log = logging.getLogger(__name__)

# Moves wait while the file is rebuilt, so it only shrinks once little is left in it.
_QUICK_VACUUM_BYTES = 20_000_000
_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
# PostgreSQL's codes, then SQLite's. To SQLite, a quota is a failed write.
_FULL = ("53100", sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
# A deadlock between two processes' groups of moves, and damaged pages.
_LOCAL = ("40P01", "XX001", sqlite3.SQLITE_CORRUPT)


class Database:
    """Made by `open_database`. A query is a function of a connection, run by `read` or `write`.

    A failure of the database is a `StorageError`. SQLAlchemy's `IntegrityError` passes through.
    """

    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.file = Path(str(url.database)) if url.get_backend_name() == "sqlite" else None
        self.engine = engines.sqlite_engine(url) if self.file else engines.postgresql_engine(url)
        self._identity: int | None = None
        self._readers = ThreadPoolExecutor(engines.CONNECTIONS - 2, "database-read")
        # One writer: SQLite allows no more, and its own way of waiting is to sleep.
        self._writer = ThreadPoolExecutor(1, "database-write")
        self._last_complaint = 0.0

    @property
    def is_shared(self) -> bool:
        """Whether it is PostgreSQL, through which several processes can talk."""
        return self.file is None

    @property
    def place(self) -> str:
        """Where it is, with no password."""
        url = self.url
        return str(
            self.file or sa.URL.create("postgresql", None, None, url.host, url.port, url.database)
        )

    async def read(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(False, lambda connection: query(connection, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """All or nothing, and on disk when it returns. Keep it short: moves wait behind it."""
        return await self._run(True, lambda connection: query(connection, *args, **kwargs))

    async def _run(self, writes: bool, query: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            with self.transaction(writes) as connection:
                return query(connection)

        threads = self._writer if writes else self._readers
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, run)
        except TimeoutError:
            raise self._noted(StorageError(f"no answer in {PATIENCE_SECONDS} s")) from None
        except StorageError as error:
            raise self._noted(error) from None

    @contextmanager
    def transaction(self, writes: bool = True) -> Iterator[sa.Connection]:
        """The blocking form of `read` and `write`, for code that is off the event loop."""
        with self._connection() as connection, connection.begin():
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield connection
            if self.file and writes:
                size = connection.exec_driver_sql(_SIZE).scalar_one()
                if not Reserve(self.file).cover(size):
                    raise StorageError("no room is left for the reserve", is_full=True)

    @contextmanager
    def _connection(self) -> Iterator[sa.Connection]:
        try:
            self._follow_file()
            with self.engine.connect() as connection:
                yield connection
        except sa.exc.IntegrityError:
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            raise _failure(getattr(error, "orig", error)) from None

    def _follow_file(self) -> None:
        """SQLite would go on writing to a file that was deleted or replaced, and lose it all."""
        if self.file is None:
            return
        try:
            identity = self.file.stat().st_ino
        except OSError as error:
            raise StorageError(f"{self.file}: {error.strerror}") from None
        if self._identity not in (None, identity):
            self.engine.dispose()
        self._identity = identity

    def _noted(self, error: StorageError) -> StorageError:
        if time.monotonic() - self._last_complaint > 30:
            self._last_complaint = time.monotonic()
            log.error("The database failed: %s", error.cause)
        return error

    def prepare(self) -> None:
        """Check the version before writing anything, then migrate."""
        with self.transaction(writes=False) as connection:
            is_current = migrate.is_current(connection)
        if self.file:
            self._use_write_ahead_log()
        if not is_current:
            with self.transaction() as connection:
                migrate.upgrade(connection)
        self._scrub()

    def _use_write_ahead_log(self) -> None:
        # SQLite does not wait for this lock, which a process starting beside us may hold.
        deadline = time.monotonic() + engines.WAIT_SECONDS
        while True:
            try:
                with self._connection() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                return
            except StorageError as error:
                if "locked" not in error.cause or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    async def erase(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A `write` that deletes. It works on a full disk, and leaves no trace in the files."""
        try:
            erased = await self.write(query, *args, **kwargs)
        except StorageError as error:
            if not (self.file and error.code == "disk-full"):
                raise
            return await self.erase_much(lambda connection: query(connection, *args, **kwargs))
        await self.scrub()
        return erased

    async def erase_much(self, query: Callable[[sa.Connection], T], cascades: bool = True) -> T:
        """Overwriting each freed page would take as much room again: rebuild the file instead."""
        if self.file is None:
            return await self.write(query)
        reserve = Reserve(self.file)

        def run() -> T:
            reserve.release()
            try:
                return erase()
            finally:
                self._scrub(must_shrink=True)

        def erase() -> T:
            with self._connection() as connection:
                # Its settings are not for the next user.
                connection.detach()
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
                connection.exec_driver_sql("PRAGMA secure_delete=FAST")
                connection.exec_driver_sql(f"PRAGMA foreign_keys={int(cascades)}")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                erased = query(connection)
                connection.commit()
            return erased

        return await asyncio.get_running_loop().run_in_executor(self._writer, run)

    async def scrub(self) -> None:
        """After an erasure: SQLite's write-ahead log still holds the old pages until emptied."""
        await asyncio.get_running_loop().run_in_executor(self._writer, self._scrub)

    def _scrub(self, must_shrink: bool = False) -> None:
        if self.file is None:
            return
        try:
            with self._connection() as connection:
                ask = connection.exec_driver_sql
                ask("PRAGMA wal_checkpoint(TRUNCATE)").close()
                pages, free, size = (
                    ask(f"PRAGMA {name}").scalar_one()
                    for name in ("page_count", "freelist_count", "page_size")
                )
                if (must_shrink or 2 * free > pages) and (
                    pages - free
                ) * size < _QUICK_VACUUM_BYTES:
                    ask("VACUUM")
                    ask("PRAGMA wal_checkpoint(TRUNCATE)").close()
        except StorageError as error:
            self._noted(error)
        Reserve(self.file).restore()

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self.engine.dispose()


def open_database(data_folder: Path, url: str | None = None) -> Database:
    """The database at `url`, or else the SQLite file of the data folder, made and migrated."""
    database = Database(
        engines.parse_url(url) if url else engines.sqlite_url(data_folder / FILE_NAME)
    )
    if database.file and not database.file.exists():
        database.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        database.file.touch(mode=0o600)
    try:
        if database.file:
            Reserve(database.file).release_if_needed()
        database.prepare()
    except StorageError as error:
        database.close()
        cause = Message("storage.unusable.full") if error.code == "disk-full" else error.cause
        raise UnusableDatabase(
            Message("storage.unusable.cannot-open", place=database.place, cause=cause)
        ) from None
    except UnusableDatabase:
        database.close()
        raise
    return database


def _failure(error: BaseException) -> StorageError:
    code = getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorcode", None)
    # PostgreSQL's further lines may quote the row.
    return StorageError(str(error).partition("\n")[0], code in _FULL, code in _LOCAL)
