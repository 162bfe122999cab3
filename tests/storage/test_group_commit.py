"""Many tables' moves in one transaction, on both databases."""

import asyncio
from contextlib import closing

import pytest
import sqlalchemy as sa

from tablee.storage import tables
from tablee.storage.database import open_database
from tablee.storage.group_commit import GroupCommit
from tablee.storage.tables import Step
from tablee.tables.errors import Overtaken, StorageError
from tablee.tables.store import TableRow

IDS = [f"table-{number:02}" for number in range(20)]


def new_row(id):
    return TableRow(id, id, "g", 1, "{}", "[]", "h", True, None, None, 0, 0, 0, 1, "person")


def filled(database):
    with database.transaction() as connection:
        for id in IDS:
            tables.add(connection, new_row(id), ["deal M1"])
    return closing(database)


@pytest.fixture
def database(database_url, tmp_path):
    with filled(open_database(tmp_path, database_url)) as opened:
        yield opened


def step(id):
    row = new_row(id)._replace(version=1, seq=3, waits_for="bot", updated=7)
    return Step(row, (f"play {id}", "draw S4"))


def store(database, steps):
    async def together():
        commits = GroupCommit(database)
        return await asyncio.gather(*map(commits.store, steps), return_exceptions=True)

    return asyncio.run(together())


def stored(database, id):
    with database.transaction(writes=False) as connection:
        return tables.load(connection, id)


def test_moves_that_wait_together_share_one_commit(database):
    commits = []
    sa.event.listen(database.engine, "commit", commits.append)
    assert store(database, map(step, IDS)) == [None] * len(IDS)
    assert len(commits) == 1
    for id in IDS:
        row, moves = stored(database, id)
        assert moves == ("deal M1", f"play {id}", "draw S4")
        assert (row.version, row.seq, row.waits_for, row.updated) == (1, 3, "bot", 7)
    with database.transaction() as connection:
        assert tables.waiting_for_bots(connection) == dict.fromkeys(IDS, 1)


def test_a_late_a_deleted_and_a_damaged_table_fail_alone(database):
    late, deleted, damaged = IDS[3], IDS[11], IDS[12]
    with database.transaction() as connection:
        tables.update(connection, new_row(late)._replace(version=1, host_hash="new"))
        tables.delete(connection, [deleted])
        connection.execute(sa.text("INSERT INTO moves VALUES (:id, 1, 'stray')"), {"id": damaged})
    results = dict(zip(IDS, store(database, map(step, IDS)), strict=True))
    failures = {id: type(result) for id, result in results.items() if result}
    assert failures == {late: Overtaken, deleted: Overtaken, damaged: StorageError}
    assert [id for id in IDS if id != deleted and stored(database, id).row.seq == 1] == [
        late,
        damaged,
    ]


def test_of_two_steps_from_one_version_one_is_stored(database):
    first, second = step(IDS[0]), step(IDS[0])._replace(lines=("pass", "pass"))
    assert [type(result) for result in store(database, [first, second])] == [type(None), Overtaken]
    assert stored(database, IDS[0]).moves[1:] == first.lines


def test_postgresqls_full_disk_stores_nothing_and_logs_no_card(postgres, tmp_path, caplog):
    with filled(open_database(tmp_path, postgres.new_database())) as database:
        with database.transaction() as connection:
            connection.exec_driver_sql(
                "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
                " RAISE disk_full USING DETAIL = NEW.lines; END $$;"
                "CREATE TRIGGER fail BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION fail()"
            )
        assert {error.code for error in store(database, map(step, IDS))} == {"disk-full"}
        assert stored(database, IDS[0]).row.version == 0
    assert "disk_full" in caplog.text
    assert "S4" not in caplog.text
