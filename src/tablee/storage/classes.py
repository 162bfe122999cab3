"""The classes' store. A class is one JSON document, with its codes beside it to be found by."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from tablee.classes.classroom import ClassError, Classroom, Device
from tablee.classes.rounds import with_animals
from tablee.classes.store import TableWrites
from tablee.storage import tables as table_queries
from tablee.storage.database import Database
from tablee.storage.schema import metadata, tables
from tablee.tables.errors import CodeTaken, Damaged, Overtaken

classes = sa.Table(
    "classes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("host_hash", sa.Text, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated", sa.BigInteger, nullable=False),
)

class_codes = sa.Table(
    "class_codes",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column(
        "class_id",
        sa.Text,
        sa.ForeignKey("classes.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
)

_DOCUMENT = TypeAdapter(Classroom)
_UNLESS_KNOWN = sa.select(
    classes.c.version, sa.case((classes.c.version != sa.bindparam("known"), classes.c.document))
).where(classes.c.id == sa.bindparam("id"))


class SqlClassStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, room: Classroom, writes: TableWrites) -> None:
        try:
            await self._database.write(_save, room, _DOCUMENT.dump_json(room).decode(), writes)
        except sa.exc.IntegrityError:
            raise CodeTaken from None

    async def load(self, class_id: str, known: Classroom | None = None) -> Classroom | None:
        asked = {"id": class_id, "known": known.version if known else -1}
        row = await self._database.read(lambda c: c.execute(_UNLESS_KNOWN, asked).first())
        if row is None or row[1] is None:
            return known if row else None
        try:
            room = _DOCUMENT.validate_json(row[1])
            return room if room.devices else _upgraded(room, json.loads(row[1]))
        except (ValueError, KeyError, ClassError):
            # Its message would quote pupils' names.
            raise Damaged("its document can't be read") from None

    async def find_by_code(self, code: str) -> str | None:
        query = sa.select(class_codes.c.class_id).where(class_codes.c.code == code)
        found: str | None = await self._database.read(lambda c: c.scalar(query))
        return found

    async def has_table(self, table_id: str) -> bool:
        theirs = tables.join(classes, tables.c.host_hash == classes.c.host_hash)
        query = sa.select(tables.c.id).select_from(theirs).where(tables.c.id == table_id)
        return await self._database.read(lambda c: c.scalar(query) is not None)

    async def delete(self, class_id: str) -> list[str]:
        return await self._database.erase(delete, [class_id])

    async def count(self) -> int:
        query = sa.select(sa.func.count()).select_from(classes)
        return await self._database.read(lambda c: c.execute(query).scalar_one())

    async def newest(self, limit: int) -> list[str]:
        query = sa.select(classes.c.id).order_by(classes.c.updated.desc()).limit(limit)
        return await self._database.read(lambda connection: list(connection.scalars(query)))


def _upgraded(room: Classroom, stored: dict[str, Any]) -> Classroom:
    """Format 1 has a token for each pupil, and neither devices nor the animals played as."""
    keys: dict[int, dict[int, str]] = {}
    for pupil in stored.get("pupils", ()):
        if pupil["device"] is not None:
            keys.setdefault(pupil["device"], {})[pupil["id"]] = pupil["key"]
    # Pages speak with their first pupil's token.
    devices = (
        Device(device, number, own[min(own)], own)
        for number, (device, own) in enumerate(sorted(keys.items()), 1)
    )
    games = (with_animals(room, game) if game.table else game for game in room.games)
    return replace(room, devices=tuple(devices), games=tuple(games))


def _save(connection: sa.Connection, room: Classroom, document: str, writes: TableWrites) -> None:
    values = {"document": document, "version": room.version, "updated": room.updated}
    if room.version == 0:
        connection.execute(classes.insert().values(id=room.id, host_hash=room.host, **values))
    else:
        known = classes.update().where(
            classes.c.id == room.id, classes.c.version == room.version - 1
        )
        if not connection.execute(known.values(values)).rowcount:
            raise Overtaken
    connection.execute(class_codes.delete().where(class_codes.c.class_id == room.id))
    connection.execute(class_codes.insert(), [{"code": c, "class_id": room.id} for c in room.codes])
    for row, opening in writes.opened:
        table_queries.add(connection, row, opening)
    for row in writes.reseated:
        table_queries.update(connection, row)
    if writes.erased:
        table_queries.delete(connection, writes.erased)


def untouched_since(connection: sa.Connection, time: int) -> list[str]:
    """Some of them: ask again until there are none."""
    query = sa.select(classes.c.id).where(classes.c.updated < time).limit(10)
    return list(connection.scalars(query))


def delete(connection: sa.Connection, ids: Sequence[str]) -> list[str]:
    """With their tables, whose ids it gives. A rematch keeps its host, so it is found too."""
    hosts = sa.select(classes.c.host_hash).where(classes.c.id.in_(ids))
    theirs = list(connection.scalars(sa.select(tables.c.id).where(tables.c.host_hash.in_(hosts))))
    if theirs:
        table_queries.delete(connection, theirs)
    connection.execute(classes.delete().where(classes.c.id.in_(ids)))
    return theirs
