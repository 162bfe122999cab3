"""Brings a database up to this version, or refuses it untouched."""

from __future__ import annotations

from pathlib import Path

import sqlalchemy as sa

from tablee.core.messages import Message, quote
from tablee.storage.errors import UnusableDatabase

FOLDER = Path(__file__).parent / "migrations"

_MIGRATION_LOCK = 0x7AB1EE


def known_revisions() -> list[str]:
    """Oldest first. Reading the files' names spares an ordinary start the import of Alembic."""
    return sorted(path.name[:4] for path in (FOLDER / "versions").glob("[0-9]*.py"))


def is_current(connection: sa.Connection) -> bool:
    """Raises `UnusableDatabase` if a newer version, or another program, made the database."""
    names = sa.inspect(connection).get_table_names()
    found = None
    if "alembic_version" in names:
        found = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    known = known_revisions()
    if found is not None and found not in known:
        raise UnusableDatabase(
            Message("storage.unusable.too-new", found=quote(found), ours=quote(known[-1]))
        )
    return found == known[-1]


def upgrade(connection: sa.Connection) -> None:
    """Inside a writing transaction, so that it is all or nothing and processes take turns."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(sa.text("SET LOCAL statement_timeout = 0"))
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if is_current(connection):
        return
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
