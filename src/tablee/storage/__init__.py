"""What lasts: one implementation for SQLite and PostgreSQL, and its migrations."""
