"""Tables, their moves and the owner's keys."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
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
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("waits_for", sa.Text, nullable=False),
    )
    waiting = sa.text("waits_for = 'bot'")
    op.create_index(
        "tables_waiting_for_a_bot",
        "tables",
        ["updated"],
        sqlite_where=waiting,
        postgresql_where=waiting,
    )
    op.create_table(
        "moves",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("lines", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "owner_keys",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("created", sa.BigInteger, nullable=False),
    )
