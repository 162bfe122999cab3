"""Editions and their pictures. They never expire, and no table depends on them.

A change says what it replaces, and is refused if someone else has changed that meanwhile.
"""

from __future__ import annotations

import hashlib
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa

from tablee.storage.schema import metadata

VISIT_SECONDS = 60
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
    # Both are null once the links are revoked.
    sa.Column("maker_hash", sa.Text),
    sa.Column("editor_hash", sa.Text),
    sa.Column("created", sa.BigInteger, nullable=False),
    sa.Column("updated", sa.BigInteger, nullable=False),
)

pieces = sa.Table(
    "edition_pieces",
    metadata,
    _edition_id(),
    sa.Column("piece", sa.Text, primary_key=True),
    sa.Column("name", sa.Text),
    sa.Column("power", sa.Text),
    # A digest of the picture. The picture comes last, so that SQLite reads the rest without it.
    sa.Column("version", sa.Text),
    sa.Column("picture", sa.LargeBinary),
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


class NoSuchEdition(Exception):
    pass


class ChangedMeanwhile(Exception):
    pass


class NoRoom(Exception):
    pass


class Change(NamedTuple):
    was: Any
    now: Any


class Hashes(NamedTuple):
    maker: str | None
    editor: str | None


class Room(NamedTuple):
    editions: int
    picture_bytes: int


@dataclass(frozen=True, slots=True)
class StoredPiece:
    name: str | None = None
    power: str | None = None
    version: str | None = None
    picture: bytes | None = None
    """Read only when asked for."""


@dataclass(frozen=True, slots=True)
class StoredEdition:
    id: str
    game: str
    name: str
    credits: str
    options: dict[str, Any]
    hashes: Hashes
    pieces: Mapping[str, StoredPiece]


def create(connection: sa.Connection, edition: StoredEdition, room: Room) -> None:
    if (connection.scalar(sa.select(sa.func.count(editions.c.id))) or 0) >= room.editions:
        raise NoRoom
    _check_room(connection, sum(len(p.picture or b"") for p in edition.pieces.values()), room)
    now = int(time.time())
    connection.execute(
        editions.insert().values(
            id=edition.id,
            game=edition.game,
            name=edition.name,
            credits=edition.credits,
            options=json.dumps(edition.options),
            maker_hash=edition.hashes.maker,
            editor_hash=edition.hashes.editor,
            created=now,
            updated=now,
        )
    )
    for piece, stored in edition.pieces.items():
        words = {"name": stored.name, "power": stored.power}
        connection.execute(
            pieces.insert().values(
                edition_id=edition.id, piece=piece, **words, **_picture_columns(stored.picture)
            )
        )


def load(connection: sa.Connection, id: str, with_pictures: bool = False) -> StoredEdition:
    row = connection.execute(editions.select().where(editions.c.id == id)).one_or_none()
    if row is None:
        raise NoSuchEdition
    columns = [pieces.c.piece, pieces.c.name, pieces.c.power, pieces.c.version]
    if with_pictures:
        columns.append(pieces.c.picture)
    found = connection.execute(sa.select(*columns).where(pieces.c.edition_id == id))
    return StoredEdition(
        row.id,
        row.game,
        row.name,
        row.credits,
        json.loads(row.options),
        Hashes(row.maker_hash, row.editor_hash),
        {piece: StoredPiece(*rest) for piece, *rest in found},
    )


def load_picture(connection: sa.Connection, id: str, piece: str) -> StoredPiece:
    query = sa.select(pieces.c.version, pieces.c.picture).where(_is_piece(id, piece))
    row = connection.execute(query).one_or_none()
    return StoredPiece(version=row.version, picture=row.picture) if row else StoredPiece()


def change(connection: sa.Connection, id: str, changes: Mapping[str, Change]) -> StoredEdition:
    """`changes` are to `name`, `credits` or `options`."""
    values = _agreed(_lock(connection, id), changes)
    if "options" in values:
        values["options"] = json.dumps(values["options"])
    if values:
        connection.execute(editions.update().where(editions.c.id == id).values(values))
    return load(connection, id)


def change_words(
    connection: sa.Connection, id: str, piece: str, changes: Mapping[str, Change]
) -> StoredEdition:
    """`changes` are to `name` or `power`."""
    edition = _lock(connection, id)
    _put(connection, edition, piece, _agreed(edition.pieces.get(piece, StoredPiece()), changes))
    return load(connection, id)


def change_picture(
    connection: sa.Connection,
    id: str,
    piece: str,
    was: str | None,
    picture: bytes | None,
    room: Room,
) -> StoredEdition:
    """`was` is the version being replaced."""
    edition = _lock(connection, id)
    columns = _picture_columns(picture)
    _agreed(edition.pieces.get(piece, StoredPiece()), {"version": Change(was, columns["version"])})
    _put(connection, edition, piece, columns)
    if picture:
        _check_room(connection, 0, room)
    return load(connection, id)


def set_hashes(connection: sa.Connection, id: str, hashes: Hashes) -> None:
    values = {"maker_hash": hashes.maker, "editor_hash": hashes.editor}
    if not connection.execute(editions.update().where(editions.c.id == id).values(values)).rowcount:
        raise NoSuchEdition


def erase(connection: sa.Connection, id: str) -> None:
    if not connection.execute(editions.delete().where(editions.c.id == id)).rowcount:
        raise NoSuchEdition


def summaries(connection: sa.Connection) -> list[dict[str, Any]]:
    """The most recently changed first."""
    query = (
        sa.select(
            *(editions.c[name] for name in ("id", "game", "name", "created", "updated")),
            editions.c.editor_hash.is_(None).label("revoked"),
            sa.func.count(pieces.c.version).label("pictures"),
            _PICTURE_BYTES.label("bytes"),
        )
        .outerjoin_from(editions, pieces)
        .group_by(editions.c.id)
        .order_by(editions.c.updated.desc(), editions.c.id)
    )
    return [dict(row) for row in connection.execute(query).mappings()]


def visitors(connection: sa.Connection, id: str, now: int) -> dict[str, tuple[str, int]]:
    """For each piece that is open somewhere: on which device, and until when we believe it."""
    query = visits.select().where(visits.c.edition_id == id, visits.c.until > now)
    return {row.piece: (row.device, row.until) for row in connection.execute(query)}


def visit(connection: sa.Connection, id: str, device: str, piece: str | None, now: int) -> None:
    """The device leaves its last piece, and takes this one unless another device has it."""
    if connection.scalar(sa.select(1).where(editions.c.id == id).with_for_update()) is None:
        raise NoSuchEdition
    is_over = (visits.c.device == device) | (visits.c.until <= now)
    connection.execute(visits.delete().where(visits.c.edition_id == id, is_over))
    if piece is not None and piece not in visitors(connection, id, now):
        until = now + VISIT_SECONDS
        connection.execute(
            visits.insert().values(edition_id=id, piece=piece, device=device, until=until)
        )


def strangers_may_create(connection: sa.Connection) -> bool:
    return connection.scalar(sa.select(1).where(switches.c.name == _STRANGERS)) is not None


def let_strangers_create(connection: sa.Connection, may: bool) -> None:
    connection.execute(switches.delete().where(switches.c.name == _STRANGERS))
    if may:
        connection.execute(switches.insert().values(name=_STRANGERS))


_PICTURE_BYTES = sa.func.coalesce(sa.func.sum(sa.func.length(pieces.c.picture)), 0)


def _check_room(connection: sa.Connection, more: int, room: Room) -> None:
    if (connection.scalar(sa.select(_PICTURE_BYTES)) or 0) + more > room.picture_bytes:
        raise NoRoom


def _lock(connection: sa.Connection, id: str) -> StoredEdition:
    """Writing its row first makes other processes wait, so that what we read next stays true."""
    now = int(time.time())
    connection.execute(editions.update().where(editions.c.id == id).values(updated=now))
    return load(connection, id)


def _agreed(current: object, changes: Mapping[str, Change]) -> dict[str, Any]:
    # A change that is already made counts as agreed, so that sending it twice does no harm.
    if any(getattr(current, field) not in change for field, change in changes.items()):
        raise ChangedMeanwhile
    return {field: change.now for field, change in changes.items()}


def _put(
    connection: sa.Connection, edition: StoredEdition, piece: str, values: Mapping[str, Any]
) -> None:
    if piece not in edition.pieces:
        connection.execute(pieces.insert().values(edition_id=edition.id, piece=piece, **values))
    elif values:
        connection.execute(pieces.update().where(_is_piece(edition.id, piece)).values(**values))


def _is_piece(id: str, piece: str) -> sa.ColumnElement[bool]:
    return (pieces.c.edition_id == id) & (pieces.c.piece == piece)


def _picture_columns(picture: bytes | None) -> dict[str, Any]:
    return {"picture": picture, "version": picture and hashlib.sha256(picture).hexdigest()[:16]}
