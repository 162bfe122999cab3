"""The tables as the newest migration leaves them. Times are seconds since 1970."""

from __future__ import annotations

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("code", sa.Text, nullable=False, unique=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("rules", sa.Integer, nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    sa.Column("seats", sa.Text, nullable=False),
    sa.Column("host_hash", sa.Text, nullable=False),
    sa.Column("hints", sa.Boolean, nullable=False),
    sa.Column("edition", sa.Text),
    sa.Column("rematch", sa.Text),
    sa.Column("created", sa.BigInteger, nullable=False),
    sa.Column("updated", sa.BigInteger, nullable=False),
    # Every change adds one. Of two writers who read the same version, only one gets through.
    sa.Column("version", sa.Integer, nullable=False),
    # The record's length, which shows when its last rows have gone missing.
    sa.Column("seq", sa.Integer, nullable=False),
    # Who acts next: "person", "bot" or "nobody".
    sa.Column("waits_for", sa.Text, nullable=False),
    sa.Column("spare_host_hash", sa.Text),
    sa.Index("tables_by_rematch", "rematch"),
    sa.Index(
        "tables_waiting_for_a_bot",
        "updated",
        sqlite_where=sa.text("waits_for = 'bot'"),
        postgresql_where=sa.text("waits_for = 'bot'"),
    ),
)

moves = sa.Table(
    "moves",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    # The move at `seq` and the chance outcomes that followed it, one a line.
    sa.Column("lines", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

# The stretches of time during which a server ran, as its clock told them.
clock_spans = sa.Table(
    "clock_spans",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("first", sa.BigInteger, nullable=False),
    sa.Column("last", sa.BigInteger, nullable=False),
)

owner_keys = sa.Table(
    "owner_keys",
    metadata,
    sa.Column("hash", sa.Text, primary_key=True),
    sa.Column("created", sa.BigInteger, nullable=False),
)
