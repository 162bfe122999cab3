"""Opening a database: empty, shared, from this release, or from a newer one."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from tablee.storage import migrate
from tablee.storage.database import open_database
from tablee.storage.engines import sqlite_uri
from tablee.storage.errors import UnusableDatabase
from tablee.storage.owner import whole_schema
from tests.support.clients import Table

DATA = Path(__file__).parent / "data"


def test_the_migrations_build_the_schema_that_the_code_expects(database_url, tmp_path):
    with closing(open_database(tmp_path, database_url)) as db, db.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), whole_schema()) == []


def test_the_files_names_give_alembics_order():
    revisions = [script.revision for script in ScriptDirectory(migrate.FOLDER).walk_revisions()]
    assert migrate.known_revisions() == revisions[::-1]


def test_processes_that_start_together_migrate_once(database_url):
    script = (
        "import sys, alembic.command, psycopg; from tablee.storage.database import open_database;"
        "print(flush=True); input(); open_database(None, sys.argv[1]).close()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", script, database_url]
    processes = [subprocess.Popen(command, **pipes) for _ in range(2)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        os.write(process.stdin.fileno(), b"\n")
    assert [(process.communicate()[1], process.returncode) for process in processes] == [
        (b"", 0)
    ] * 2


def test_a_newer_database_is_refused_untouched(database_url, tmp_path):
    with closing(open_database(tmp_path, database_url)) as db:
        with db.transaction() as connection:
            connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
        if db.file:
            with db.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=DELETE")
        db.engine.dispose()
        files = {path: path.read_bytes() for path in tmp_path.iterdir()}
        with pytest.raises(UnusableDatabase, match=r"newer version.*9999"):
            open_database(tmp_path, database_url)
        assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
        with db.transaction() as connection:
            assert connection.scalar(sa.text("SELECT * FROM alembic_version")) == "9999"


def test_the_file_is_private_and_synced_at_each_commit(tmp_path):
    with closing(open_database(tmp_path / "été #1 100%?")) as db, db.transaction() as connection:
        assert db.file.stat().st_mode & 0o077 == 0
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_the_first_releases_database_opens_whole(start_site, tmp_path):
    """The sample is never remade: it stands for what people have stored."""
    with closing(sqlite3.connect(tmp_path / "tablee.sqlite3")) as connection:
        connection.executescript((DATA / "release-1.sql").read_text(encoding="utf-8"))
    sample = json.loads((DATA / "release-1.json").read_text(encoding="utf-8"))
    site = start_site("--keep-days", "0")
    listed = site.ok("GET", "/api/owner/tables", token=sample["owner_key"])
    assert [row["damaged"] for row in listed] == [False] * len(sample["tables"])
    for stored in sample["tables"]:
        table = Table(site, stored["created"])
        state = table.state(stored["seat"])
        assert (state["seq"], state["scores"]) == (stored["seq"], stored["scores"])
        assert state["view"].items() >= stored["view"].items()
        assert [seat["name"] for seat in state["table"]["seats"]] == stored["names"]
        assert table.play()["winners"]
    assert site.ok("POST", "/api/join", {"code": table.created["code"]}) == {"id": table.id}


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\école\prof\t.db"), "file:////%C3%A9cole/prof/t.db"),
        (PureWindowsPath(r"C:\Mes jeux\t.db"), "file:///C:/Mes%20jeux/t.db"),
    ],
)
def test_a_windows_path_leaves_the_uris_host_empty(path, uri):
    assert sqlite_uri(path) == uri
