"""Editions, their pieces and the workshop's setting."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "editions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("credits", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("maker_hash", sa.Text),
        sa.Column("editor_hash", sa.Text),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "edition_pieces",
        sa.Column(
            "edition_id",
            sa.Text,
            sa.ForeignKey("editions.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("piece", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("power", sa.Text),
        sa.Column("version", sa.Text),
        sa.Column("picture", sa.LargeBinary),
    )
    op.create_table(
        "edition_visits",
        sa.Column(
            "edition_id",
            sa.Text,
            sa.ForeignKey("editions.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("piece", sa.Text, primary_key=True),
        sa.Column("device", sa.Text, nullable=False),
        sa.Column("until", sa.BigInteger, nullable=False),
    )
    op.create_table("workshop_switches", sa.Column("name", sa.Text, primary_key=True))
