"""Full disks, lost databases, damaged tables, old tables and restarts."""

import time
from pathlib import Path

import pytest

from tests.support.clients import PERSON, Api, refused
from tests.support.namespaces import in_namespace
from tests.support.server import run_sql, wait_until

DAMAGES = [
    "UPDATE moves SET lines = replace(lines, 'flip', 'draw') WHERE table_id = :id",
    "DELETE FROM moves WHERE table_id = :id AND seq = 0",
    "DELETE FROM moves WHERE table_id = :id AND seq > 0",
    "UPDATE tables SET seats = '[{' WHERE id = :id",
    "UPDATE tables SET seats = '[1, 2]' WHERE id = :id",
    "UPDATE tables SET options = 'null' WHERE id = :id",
    "UPDATE tables SET game = 'chess', waits_for = 'bot' WHERE id = :id",
    "UPDATE tables SET rules = 99 WHERE id = :id",
]


def assert_refused_and_unchanged(site, table, code):
    before = table.state(0)
    assert refused(table.move(0, before["seq"], before["legal"][0])) == (503, code)
    assert refused(site.call("POST", "/api/tables", {"game": "dice", "seats": [{}]})) == (503, code)
    assert refused(table.call("PUT", "/seats/1", {"open": True}, table.host)) == (503, code)
    assert table.state(0) == before


def test_one_damaged_table_does_not_take_down_the_others(site):
    healthy = site.table("sticks")
    for damage in DAMAGES:
        table = site.table("hunt")
        table.play(moves=1)
        run_sql(site, damage, id=table.id)
        run_sql(site, "UPDATE tables SET version = version + 1 WHERE id = :id", id=table.id)
        for _ in site.servers:
            assert refused(table.call("GET")) == (410, "damaged")
        with table.watch(0) as socket:
            assert socket.first["code"] == "damaged"
        assert f"The table {table.id} is damaged" in site.log
    listed = site.ok("GET", "/api/owner/tables", token=site.owner_key)
    assert sum(row["damaged"] for row in listed) == len(DAMAGES)
    assert healthy.play()["winners"]
    assert table.call("DELETE", token=table.host).status_code == 204
    assert "draw" not in site.log


def test_play_resumes_when_a_lost_file_is_back(start_site, tmp_path):
    site = start_site()
    table, file = site.table("sticks"), tmp_path / "tablee.sqlite3"
    with table.watch(1) as other:
        file.rename(tmp_path / "elsewhere")
        assert_refused_and_unchanged(site, table, "database-unavailable")
        assert refused(site.call("GET", "/healthz"))[0] == 503
        assert not file.exists()
        (tmp_path / "elsewhere").rename(file)
        assert table.move(0, 1, "take 2").status_code == 200
        assert other.next()["events"] == [{"type": "take", "count": 2}]
    assert "No such file" in site.log


def test_play_resumes_when_postgresql_is_back(postgresql_site, postgres):
    site, table = postgresql_site, postgresql_site.table("sticks")
    with table.watch() as here, table.watch() as there:
        postgres.stop()
        try:
            assert_refused_and_unchanged(site, table, "database-unavailable")
        finally:
            postgres.start()
        assert table.move(0, 1, "take 2").status_code == 200
        assert here.reach(2)["events"] == there.reach(2)["events"] == [{"type": "take", "count": 2}]

        def reactions_cross_again():
            with table.watch(0) as child:
                child.send(type="react", reaction="wow")
                child.until("reaction")
            for socket in (here, there):
                socket.send(type="ping")
                socket.until("pong")
            return all(any(f["type"] == "reaction" for f in s.frames) for s in (here, there))

        wait_until(reactions_cross_again)


def test_play_resumes_when_a_full_disk_has_room(start_site, tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    mount = in_namespace("m", 'mount -t tmpfs -o size=4m none "$0" && exec "$@"', disk)
    site = start_site("--data", disk, prefix=mount)
    table = site.table("sticks", [PERSON, {"bot": "medium"}])
    unwanted = site.table("hunt")
    filler = Path(f"/proc/{site.servers[0].process.pid}/root{disk}/filler")
    with pytest.raises(OSError, match="No space left"):
        filler.write_bytes(bytes(5 << 20))
    assert_refused_and_unchanged(site, table, "disk-full")
    site.ok("DELETE", unwanted.path, token=unwanted.host)
    assert table.play(moves=1)["seq"] > 1
    filler.unlink()
    assert table.play()["winners"]


def test_a_restart_loses_nothing_and_erases_old_tables(start_site, database_url):
    site = start_site("--database", database_url, "--keep-days", "30")
    (server,) = site.servers
    recent, old = site.table("hunt"), site.table("hunt")
    recent.play(moves=5)
    before, old_key = recent.state(0), site.owner_key
    for table, days in ((recent, 29), (old, 31)):
        then = int(time.time()) - days * 86400
        run_sql(site, "UPDATE tables SET updated = :then WHERE id = :id", then=then, id=table.id)
    server.stop()
    server.start()
    wait_until(lambda: old.call("GET").status_code == 404)
    assert run_sql(site, "SELECT DISTINCT table_id FROM moves") == [(recent.id,)]
    assert recent.state(0) == before
    assert site.ok("GET", "/api/server", token=old_key)["is_owner"]
    assert "ERROR" not in site.log
    wait_until(lambda: "erased after 30 days without play (--keep-days): 1." in site.log)


def test_an_erased_name_leaves_the_disk(sqlite_site):
    def is_on_disk():
        files = sqlite_site.servers[0].data_folder.glob("tablee.sqlite3*")
        return any(b"Quitterie" in file.read_bytes() for file in files)

    table = sqlite_site.table("dice", [{"name": "Quitterie"}])
    table.play(moves=3)
    assert is_on_disk()
    sqlite_site.ok("DELETE", table.path, token=table.host)
    assert not is_on_disk()


def test_launching_twice_on_one_folder_does_no_harm(start_site):
    site = start_site(processes=2)
    table = site.table("sticks")
    table.api = Api(site.servers[0])
    with table.watch(1) as socket:
        table.api = site
        table.play(moves=3)
        table.api = Api(site.servers[1])
        assert socket.reach(table.play()["seq"])["winners"]
    assert len(socket.events()) == len(table.record()["moves"])
