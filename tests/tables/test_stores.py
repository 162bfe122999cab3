"""One suite over every store, and over the one in memory with the standard library alone."""

import asyncio
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tablee.storage.database import open_database
from tablee.storage.store import SqlStore
from tablee.tables.store import MemoryStore
from tests.tables.store_suite import CHECKS

each_check = pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)

ALONE = """
import asyncio, sys, threading

class OnlyTheStandardLibrary:
    def find_spec(self, name, path=None, target=None):
        known = sys.stdlib_module_names - {"sqlite3", "multiprocessing", "http"}
        if name.partition(".")[0] not in {*known, "tablee", "store_suite"}:
            raise ImportError(name)

sys.meta_path.insert(0, OnlyTheStandardLibrary())
threading.Thread.start = None

import store_suite
from tablee.tables.store import MemoryStore

asyncio.run(store_suite.check_whole_games_against_a_bot(MemoryStore()))
"""


@each_check
def test_in_memory(check):
    asyncio.run(check(MemoryStore()))


@each_check
def test_in_a_database(check, database_url, tmp_path):
    with closing(open_database(tmp_path, database_url)) as database:
        asyncio.run(check(SqlStore(database)))


def test_whole_games_need_no_other_library_and_no_thread():
    subprocess.run([sys.executable, "-c", ALONE], cwd=Path(__file__).parent, check=True)
