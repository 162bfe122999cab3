"""Editions gain an id that travels, a story, paper rules, artists and sounds."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name in ("identity", "story", "paper_rules", "exported"):
        op.add_column("editions", sa.Column(name, sa.Text, nullable=False, server_default=""))
    for name, empty in (("labels", "{}"), ("sounds", "{}"), ("received", "[]")):
        op.add_column("editions", sa.Column(name, sa.Text, nullable=False, server_default=empty))
    op.add_column("edition_pieces", sa.Column("artist", sa.Text))
