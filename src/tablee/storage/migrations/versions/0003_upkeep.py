"""A spare token for the host, rematches found backwards, and what was seen of the clock."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("spare_host_hash", sa.Text))
    op.create_index("tables_by_rematch", "tables", ["rematch"])
    op.create_table(
        "clock_spans",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("first", sa.BigInteger, nullable=False),
        sa.Column("last", sa.BigInteger, nullable=False),
    )
    # Until now the clock was believed.
    op.execute(
        "INSERT INTO clock_spans (first, last)"
        " SELECT first, last FROM (SELECT min(updated) AS first, max(updated) AS last FROM tables)"
        " AS played WHERE first IS NOT NULL"
    )
