"""Alembic's migrations. `versions/0002_editions.py` has the revision "0002", and so on."""
