"""Classes and their codes."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("host_hash", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "class_codes",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column(
            "class_id", sa.Text, sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False
        ),
    )
    op.create_index("ix_class_codes_class_id", "class_codes", ["class_id"])
