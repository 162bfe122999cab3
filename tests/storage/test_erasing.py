"""Erasing gives the disk back, and is not mistaken for damage."""

import asyncio
from contextlib import closing

import sqlalchemy as sa

from tablee.storage import owner, tables
from tablee.storage.database import open_database
from tests.storage.test_group_commit import IDS, filled, new_row


def test_erasing_everything_shrinks_the_file(tmp_path):
    with closing(open_database(tmp_path)) as database:
        empty = database.file.stat().st_size
        with database.transaction() as connection:
            for id in IDS:
                tables.add(connection, new_row(id), ["Quitterie" * 20_000])
        asyncio.run(database.erase_much(owner.erase_everything, cascades=False))
        left = database.file.read_bytes()
        assert len(left) < empty + 200_000
        assert b"Quitterie" not in left
        with database.transaction() as connection:
            assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1
            assert connection.exec_driver_sql("SELECT count(*) FROM moves").scalar() == 0


def test_a_table_erased_while_it_is_read_is_gone_not_damaged(postgres, tmp_path):
    def erase_meanwhile(_connection, _cursor, statement, *_):
        if "FROM moves" in statement:
            with database.transaction() as other:
                tables.delete(other, IDS[:1])

    with filled(open_database(tmp_path, postgres.new_database())) as database:
        sa.event.listen(database.engine, "before_cursor_execute", erase_meanwhile)
        assert asyncio.run(database.read(tables.load, IDS[0])) is None
