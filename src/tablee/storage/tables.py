"""The queries on tables and their moves. Each is a function of a connection."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import sqlalchemy as sa

from tablee.storage import notices
from tablee.storage.schema import moves, tables
from tablee.tables.errors import Overtaken
from tablee.tables.store import Stored, TableRow

_IDS_A_QUERY = 500


class Step(NamedTuple):
    """A table's next version, and the move and the chance outcomes that end its record."""

    row: TableRow
    lines: Sequence[str]


_UPDATE = tables.update().where(
    tables.c.id == sa.bindparam("table"), tables.c.version == sa.bindparam("known")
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


def add(
    connection: sa.Connection,
    row: TableRow,
    opening: Sequence[str],
    follows: TableRow | None = None,
) -> None:
    """`opening` is what chance did before the first move. A taken code is an `IntegrityError`."""
    if follows:
        update(connection, follows)
    connection.execute(_ADD_TABLE, row._asdict())
    if opening:
        connection.execute(_ADD_MOVES, {"table_id": row.id, "seq": 0, "lines": "\n".join(opening)})


def add_steps(connection: sa.Connection, steps: Sequence[Step]) -> None:
    """Many tables' steps at once, one each. Raises `Overtaken` if any of them is late."""
    advance, insert = _step_statements(len(steps), connection.dialect.paramstyle)
    ids = [row.id for row, _ in steps]
    ends = [value for row, _ in steps for value in (row.id, row.seq)]
    waits = [value for row, _ in steps for value in (row.id, row.waits_for)]
    known = [value for row, _ in steps for value in (row.id, row.version - 1)]
    values = (steps[-1].row.updated, *ends, *waits, *ids, *known)
    if connection.exec_driver_sql(advance, values).rowcount != len(steps):
        raise Overtaken
    rows = [v for row, lines in steps for v in (row.id, row.seq - len(lines), "\n".join(lines))]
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


def update(connection: sa.Connection, row: TableRow) -> None:
    """Raises `Overtaken` unless `row` is the very next version."""
    values = {"table": row.id, "known": row.version - 1, **row._asdict()}
    del values["id"], values["code"]
    if not connection.execute(_UPDATE, values).rowcount:
        raise Overtaken
    notices.announce_changes(connection, [row.id])


def load(connection: sa.Connection, table_id: str) -> Stored | None:
    found = connection.execute(_ROW, {"table": table_id}).first()
    if found is None:
        return None
    row = TableRow(*found)
    record: list[str] = []
    # Moves never change, so those below `row.seq` fit the row whatever was committed since.
    for seq, lines in connection.execute(_MOVES, {"table": table_id, "end": row.seq}).all():
        if seq != len(record):
            break
        record += str(lines).split("\n")
    if len(record) == row.seq:
        return Stored(row, tuple(record))
    # On PostgreSQL, each statement sees what was committed before it: an erasure, for one.
    return Stored(row, None) if versions(connection, [table_id]) else None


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


def waiting_for_bots(connection: sa.Connection) -> dict[str, int]:
    # A literal, so that the partial index is seen to apply.
    query = sa.select(tables.c.id, tables.c.version).where(sa.text("waits_for = 'bot'"))
    return {row.id: row.version for row in connection.execute(query)}


def newest(connection: sa.Connection, limit: int, offset: int) -> list[TableRow]:
    query = sa.select(tables).order_by(tables.c.updated.desc(), tables.c.id)
    return [TableRow(*row) for row in connection.execute(query.limit(limit).offset(offset))]


def count(connection: sa.Connection) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(tables)).scalar_one()


def untouched_since(connection: sa.Connection, time: int) -> list[str]:
    """Some of them: ask again until there are none."""
    query = sa.select(tables.c.id).where(tables.c.updated < time).limit(_IDS_A_QUERY)
    return list(connection.scalars(query))


def delete(connection: sa.Connection, ids: Collection[str]) -> int:
    """A table that one of them followed then leads to the next of their rematches that is left."""
    links = sa.select(tables.c.id, tables.c.rematch)
    gone = {row.id: row.rematch for row in connection.execute(links.where(tables.c.id.in_(ids)))}
    erased = connection.execute(tables.delete().where(tables.c.id.in_(ids))).rowcount
    earlier = connection.execute(links.where(tables.c.rematch.in_(ids))).all()
    for table_id, rematch in earlier:
        while rematch in gone:
            rematch = gone.pop(rematch)
        relinked = tables.update().values(rematch=rematch, version=tables.c.version + 1)
        connection.execute(relinked.where(tables.c.id == table_id))
    notices.announce_changes(connection, [*ids, *(row.id for row in earlier)])
    return erased
