"""Editions gain families, and keep pictures apart from pieces so that replaced ones can stay."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for name, empty in (("families", "{}"), ("shelf", "[]"), ("drawings", "{}")):
        op.add_column("editions", sa.Column(name, sa.Text, nullable=False, server_default=empty))
    op.create_table(
        "edition_pictures",
        sa.Column(
            "edition_id",
            sa.Text,
            sa.ForeignKey("editions.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("version", sa.Text, primary_key=True),
        sa.Column("picture", sa.LargeBinary, nullable=False),
    )
    op.execute(
        "INSERT INTO edition_pictures (edition_id, version, picture) "
        "SELECT DISTINCT edition_id, version, picture FROM edition_pieces WHERE picture IS NOT NULL"
    )
    with op.batch_alter_table("edition_pieces") as pieces:
        pieces.drop_column("picture")
