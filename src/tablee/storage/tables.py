"""The queries on tables and their moves. Each is a function of a connection."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from tablee.storage import notices
from tablee.storage.errors import Overtaken
from tablee.storage.schema import moves, tables

Waiting = Literal["person", "bot", "nobody"]

_IDS_A_QUERY = 500


class TableRow(NamedTuple):
    """`options` and `seats` are JSON. See `tablee.storage.schema`."""

    id: str
    code: str
    game: str
    rules: int
    options: str
    seats: str
    host_hash: str
    hints: bool
    edition: str | None
    rematch: str | None
    created: int
    updated: int
    version: int
    seq: int
    waits_for: Waiting


class Stored(NamedTuple):
    row: TableRow
    moves: tuple[str, ...] | None
    """None if some are missing."""


class Step(NamedTuple):
    """A move and its chance outcomes, to follow `seq` moves if the table is still at `version`."""

    table_id: str
    version: int
    seq: int
    lines: tuple[str, ...]
    waits_for: Waiting
    time: int


_ADVANCE = (
    tables.update()
    .where(tables.c.id == sa.bindparam("table"), tables.c.version == sa.bindparam("known"))
    .values(version=tables.c.version + sa.literal_column("1"))
)
_ADD_MOVES = moves.insert()
_ADD_TABLE = tables.insert()
_ROW = sa.select(tables).where(tables.c.id == sa.bindparam("table"))
_VERSIONS = sa.select(tables.c.id, tables.c.version).where(
    tables.c.id.in_(sa.bindparam("ids", expanding=True))
)
_MOVES = (
    sa.select(moves.c.seq, moves.c.lines)
    .where(moves.c.table_id == sa.bindparam("table"), moves.c.seq < sa.bindparam("end"))
    .order_by(moves.c.seq)
)


def add(connection: sa.Connection, row: TableRow, opening: Sequence[str]) -> None:
    """`opening` is what chance did before the first move. A taken code is an `IntegrityError`."""
    connection.execute(_ADD_TABLE, row._asdict())
    if opening:
        connection.execute(_ADD_MOVES, {"table_id": row.id, "seq": 0, "lines": "\n".join(opening)})


def add_steps(connection: sa.Connection, steps: Sequence[Step]) -> None:
    """Many tables' steps at once, one each. Raises `Overtaken` if any of them is late."""
    advance, insert = _step_statements(len(steps), connection.dialect.paramstyle)
    ids = [step.table_id for step in steps]
    ends = [value for s in steps for value in (s.table_id, s.seq + len(s.lines))]
    waits = [value for s in steps for value in (s.table_id, s.waits_for)]
    known = [value for s in steps for value in (s.table_id, s.version)]
    values = (steps[-1].time, *ends, *waits, *ids, *known)
    if connection.exec_driver_sql(advance, values).rowcount != len(steps):
        raise Overtaken
    rows = [value for s in steps for value in (s.table_id, s.seq, "\n".join(s.lines))]
    connection.exec_driver_sql(insert, tuple(rows))
    notices.announce_changes(connection, ids)


@cache
def _step_statements(count: int, paramstyle: str) -> tuple[str, str]:
    """Two statements however many steps: after each one, this thread queues for Python's lock."""
    by_table = f"CASE id{' WHEN ? THEN ?' * count} END"
    advance = (
        f"UPDATE tables SET version = version + 1, updated = ?, seq = {by_table},"
        f" waits_for = {by_table} WHERE id IN ({', '.join('?' * count)}) AND version = {by_table}"
    )
    insert = f"INSERT INTO moves (table_id, seq, lines) VALUES {', '.join(['(?, ?, ?)'] * count)}"
    mark = "?" if paramstyle == "qmark" else "%s"
    return advance.replace("?", mark), insert.replace("?", mark)


def change(connection: sa.Connection, known: TableRow, values: dict[str, Any]) -> None:
    """Set some columns, or raise `Overtaken` if the row is no longer the `known` one."""
    if not connection.execute(
        _ADVANCE, {"table": known.id, "known": known.version, **values}
    ).rowcount:
        raise Overtaken
    notices.announce_changes(connection, [known.id])


def load(connection: sa.Connection, table_id: str, unless_version: int = -1) -> Stored | bool:
    """The table; or False if there is none, or True if it is still at `unless_version`."""
    found = connection.execute(_ROW, {"table": table_id}).first()
    if found is None:
        return False
    row = TableRow(*found)
    if row.version == unless_version:
        return True
    record: list[str] = []
    # Moves never change, so those below `row.seq` fit the row whatever was committed since.
    for seq, lines in connection.execute(_MOVES, {"table": table_id, "end": row.seq}).all():
        if seq != len(record):
            return Stored(row, None)
        record += str(lines).split("\n")
    return Stored(row, tuple(record) if len(record) == row.seq else None)


def versions(connection: sa.Connection, ids: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for start in range(0, len(ids), _IDS_A_QUERY):
        rows = connection.execute(_VERSIONS, {"ids": ids[start : start + _IDS_A_QUERY]}).all()
        found.update((row[0], row[1]) for row in rows)
    return found


def find_by_code(connection: sa.Connection, code: str) -> str | None:
    """The table with this code or, after rematches, the one where its players are now."""
    columns = sa.select(tables.c.id, tables.c.rematch)
    seen: list[str] = []
    found = connection.execute(columns.where(tables.c.code == code)).first()
    while found and found.id not in seen:
        seen.append(found.id)
        found = connection.execute(columns.where(tables.c.id == found.rematch)).first()
    return seen[-1] if seen else None


def waiting_for_bots(connection: sa.Connection, since: int) -> list[str]:
    """The tables where a bot has had the move since that time or longer."""
    # A literal, so that the partial index is seen to apply.
    query = sa.select(tables.c.id).where(sa.text("waits_for = 'bot'"), tables.c.updated <= since)
    return list(connection.scalars(query))


def newest(connection: sa.Connection, limit: int, offset: int) -> list[str]:
    order = (tables.c.updated.desc(), tables.c.id)
    return list(
        connection.scalars(sa.select(tables.c.id).order_by(*order).limit(limit).offset(offset))
    )


def count(connection: sa.Connection) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(tables)).scalar_one()


def untouched_since(connection: sa.Connection, time: int) -> list[str]:
    """Some of them: ask again until there are none."""
    query = sa.select(tables.c.id).where(tables.c.updated < time).limit(_IDS_A_QUERY)
    return list(connection.scalars(query))


def delete(connection: sa.Connection, ids: Collection[str]) -> int:
    notices.announce_changes(connection, list(ids))
    return connection.execute(tables.delete().where(tables.c.id.in_(ids))).rowcount
