"""Editions and their pictures in the database. They never expire, and no table depends on them."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Collection, Mapping
from typing import Any

import sqlalchemy as sa

from tablee.storage.database import Database
from tablee.storage.schema import metadata
from tablee.workshop import limits
from tablee.workshop.edition import PIECE_FIELDS, Custom
from tablee.workshop.store import Visit, full, gone
from tablee.workshop.stored import StoredEdition, from_json, to_json, version_of

_STRANGERS = "strangers-may-create"


def _edition_id() -> sa.Column[str]:
    parent = sa.ForeignKey("editions.id", ondelete="CASCADE")
    return sa.Column("edition_id", sa.Text, parent, primary_key=True)


editions = sa.Table(
    "editions",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("credits", sa.Text, nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    sa.Column("maker_hash", sa.Text),
    sa.Column("editor_hash", sa.Text),
    sa.Column("created", sa.BigInteger, nullable=False),
    sa.Column("updated", sa.BigInteger, nullable=False),
    sa.Column("identity", sa.Text, nullable=False, server_default=""),
    sa.Column("story", sa.Text, nullable=False, server_default=""),
    sa.Column("paper_rules", sa.Text, nullable=False, server_default=""),
    sa.Column("exported", sa.Text, nullable=False, server_default=""),
    # These are JSON, like `options`.
    sa.Column("families", sa.Text, nullable=False, server_default="{}"),
    sa.Column("shelf", sa.Text, nullable=False, server_default="[]"),
    sa.Column("drawings", sa.Text, nullable=False, server_default="{}"),
    sa.Column("labels", sa.Text, nullable=False, server_default="{}"),
    sa.Column("sounds", sa.Text, nullable=False, server_default="{}"),
    sa.Column("received", sa.Text, nullable=False, server_default="[]"),
)

pieces = sa.Table(
    "edition_pieces",
    metadata,
    _edition_id(),
    sa.Column("piece", sa.Text, primary_key=True),
    sa.Column("name", sa.Text),
    sa.Column("power", sa.Text),
    sa.Column("version", sa.Text),
    sa.Column("artist", sa.Text),
)

# Sounds too.
pictures = sa.Table(
    "edition_pictures",
    metadata,
    _edition_id(),
    sa.Column("version", sa.Text, primary_key=True),
    sa.Column("picture", sa.LargeBinary, nullable=False),
)

# Which device has a piece open, so that others can choose another.
visits = sa.Table(
    "edition_visits",
    metadata,
    _edition_id(),
    sa.Column("piece", sa.Text, primary_key=True),
    sa.Column("device", sa.Text, nullable=False),
    sa.Column("until", sa.BigInteger, nullable=False),
)

# A switch is on while its row is there.
switches = sa.Table("workshop_switches", metadata, sa.Column("name", sa.Text, primary_key=True))

_EDITION_TEXT = ("game", "name", "credits", "story", "paper_rules", "identity")
_EDITION_JSON = ("options", "families")
_STORED_JSON = ("shelf", "drawings", "labels", "sounds", "received")

_PICTURE_BYTES = sa.func.coalesce(sa.func.sum(sa.func.length(pictures.c.picture)), 0)


class SqlEditions:
    """The workshop's `EditionStore`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, stored: StoredEdition, files: Collection[bytes]) -> None:
        await self._database.write(_create, stored, files)

    async def load(self, id: str) -> StoredEdition:
        return await self._database.read(_load, id)

    async def pictures(self, id: str, versions: Collection[str]) -> Mapping[str, bytes]:
        query = sa.select(pictures.c.version, pictures.c.picture).where(_are_pictures(id, versions))
        return await self._database.read(
            lambda on: {row.version: row.picture for row in on.execute(query)}
        )

    async def change(
        self,
        id: str,
        change: Callable[[StoredEdition], StoredEdition],
        files: Collection[bytes] = (),
    ) -> StoredEdition:
        return await self._database.write(_change, id, change, files)

    async def erase(self, id: str) -> None:
        query = editions.delete().where(editions.c.id == id)
        if not await self._database.erase(lambda on: on.execute(query).rowcount):
            raise gone()

    async def scrub(self) -> None:
        await self._database.scrub()

    async def summaries(self) -> list[dict[str, Any]]:
        drawn = sa.select(sa.func.count(pieces.c.version)).where(
            pieces.c.edition_id == editions.c.id
        )
        size = sa.select(_PICTURE_BYTES).where(pictures.c.edition_id == editions.c.id)
        query = sa.select(
            *(editions.c[name] for name in ("id", "game", "name", "created", "updated")),
            editions.c.editor_hash.is_(None).label("revoked"),
            drawn.scalar_subquery().label("pictures"),
            size.scalar_subquery().label("bytes"),
        ).order_by(editions.c.updated.desc(), editions.c.id)
        return await self._database.read(lambda on: list(map(dict, on.execute(query).mappings())))

    async def visits(self, id: str, now: int) -> Mapping[str, Visit]:
        return await self._database.read(_visits, id, now)

    async def visit(self, id: str, slot: str | None, visit: Visit, now: int) -> None:
        await self._database.write(_visit, id, slot, visit, now)

    async def strangers_may_create(self) -> bool:
        query = sa.select(1).where(switches.c.name == _STRANGERS)
        return await self._database.read(lambda on: on.scalar(query) is not None)

    async def let_strangers_create(self, may: bool) -> None:
        await self._database.write(_switch, _STRANGERS, may)


def _create(connection: sa.Connection, stored: StoredEdition, files: Collection[bytes]) -> None:
    if (connection.scalar(sa.select(sa.func.count(editions.c.id))) or 0) >= limits.EDITIONS:
        raise full()
    now = int(time.time())
    connection.execute(editions.insert().values(**_columns(stored), created=now, updated=now))
    _insert_pieces(connection, stored)
    _add_pictures(connection, stored.id, files)


def _load(connection: sa.Connection, id: str) -> StoredEdition:
    # One statement, so that PostgreSQL reads the edition and its pieces at the same moment.
    columns = (pieces.c.piece, pieces.c.name.label("given"), pieces.c.power, pieces.c.artist)
    query = sa.select(editions, *columns, pieces.c.version).outerjoin(pieces)
    rows = connection.execute(query.where(editions.c.id == id)).all()
    if not rows:
        raise gone()
    row = rows[0]._mapping
    named = {
        one.piece: {"name": one.given, "power": one.power, "artist": one.artist}
        for one in rows
        if one.given or one.power or one.artist
    }
    words = {name: row[name] for name in _EDITION_TEXT} | {"pieces": named}
    return from_json(
        {
            "id": id,
            "edition": words | {name: json.loads(row[name]) for name in _EDITION_JSON},
            "hashes": (row["maker_hash"], row["editor_hash"]),
            "versions": {one.piece: one.version for one in rows if one.version},
            "exported": row["exported"],
            **{name: json.loads(row[name]) for name in _STORED_JSON},
        }
    )


def _change(
    connection: sa.Connection,
    id: str,
    change: Callable[[StoredEdition], StoredEdition],
    files: Collection[bytes],
) -> StoredEdition:
    update = editions.update().where(editions.c.id == id)
    # Writing its row first makes other processes wait, so that what we read next stays true.
    connection.execute(update.values(updated=int(time.time())))
    old = _load(connection, id)
    new = change(old)
    connection.execute(update.values(_columns(new)))
    connection.execute(pieces.delete().where(pieces.c.edition_id == id))
    _insert_pieces(connection, new)
    if dropped := old.files - new.files:
        connection.execute(pictures.delete().where(_are_pictures(id, dropped)))
    wanted = new.files - old.files
    if added := {file for file in files if version_of(file) in wanted}:
        _add_pictures(connection, id, added)
    return new


def _columns(stored: StoredEdition) -> dict[str, Any]:
    saved = to_json(stored)
    return {
        "id": stored.id,
        "maker_hash": stored.hashes.maker,
        "editor_hash": stored.hashes.editor,
        "exported": stored.exported,
        **{name: saved["edition"][name] for name in _EDITION_TEXT},
        **{name: json.dumps(saved["edition"][name]) for name in _EDITION_JSON},
        **{name: json.dumps(saved[name]) for name in _STORED_JSON},
    }


def _insert_pieces(connection: sa.Connection, stored: StoredEdition) -> None:
    customs = dict.fromkeys(stored.versions, Custom()) | dict(stored.edition.pieces)
    rows = [
        {"piece": slot, "version": stored.versions.get(slot)}
        | {name: getattr(custom, name) for name in PIECE_FIELDS}
        for slot, custom in customs.items()
    ]
    if rows:
        connection.execute(pieces.insert().values(edition_id=stored.id), rows)


def _add_pictures(connection: sa.Connection, id: str, files: Collection[bytes]) -> None:
    held = connection.scalar(sa.select(_PICTURE_BYTES)) or 0
    if held + sum(map(len, files)) > limits.STORED_BYTES:
        raise full()
    for file in files:
        row = {"edition_id": id, "version": version_of(file), "picture": file}
        connection.execute(pictures.insert().values(row))


def _are_pictures(id: str, versions: Collection[str]) -> sa.ColumnElement[bool]:
    return (pictures.c.edition_id == id) & pictures.c.version.in_(list(versions))


def _visits(connection: sa.Connection, id: str, now: int) -> dict[str, Visit]:
    query = visits.select().where(visits.c.edition_id == id, visits.c.until > now)
    return {row.piece: Visit(row.device, row.until) for row in connection.execute(query)}


def _visit(connection: sa.Connection, id: str, slot: str | None, visit: Visit, now: int) -> None:
    if connection.scalar(sa.select(1).where(editions.c.id == id).with_for_update()) is None:
        raise gone()
    is_over = (visits.c.device == visit.device) | (visits.c.until <= now)
    connection.execute(visits.delete().where(visits.c.edition_id == id, is_over))
    if slot is not None and slot not in _visits(connection, id, now):
        connection.execute(visits.insert().values(edition_id=id, piece=slot, **visit._asdict()))


def _switch(connection: sa.Connection, name: str, is_on: bool) -> None:
    connection.execute(switches.delete().where(switches.c.name == name))
    if is_on:
        connection.execute(switches.insert().values(name=name))
