"""Where Numba can't load, Tablée says so once and carries on with the readable rules."""

import os
import subprocess
from random import Random

import pytest

import tablee
from tests.support.clients import Api
from tests.support.server import TABLEE, running_server, wait_until

TOLD = "can’t run Tablée’s fast calculations (DLL load failed)"


@pytest.fixture
def broken(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('DLL load failed')")
    return {"PYTHONPATH": str(tmp_path), "TABLEE_CACHE": str(tmp_path), "LC_ALL": "en_CA.UTF-8"}


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("simulate hunt --bots medium,random --games 20", 0),
        ("simulate dice --bots medium,easy --games 20", 0),
        ("analyse games.json", 0),
        ("simulate dice --bots expert,easy --games 1", 1),
        ("play hunt --seats expert,expert", 1),
        ("play dice --seats expert,expert", 1),
        ("balance hunt", 1),
    ],
)
def test_a_command_says_it_once_with_no_traceback(broken, tmp_path, words, status):
    begun = [tablee.start(game, players=2).resolve_chance(Random(0)) for game in ("dice", "hunt")]
    tablee.write_records(tmp_path / "games.json", [match.record() for match in begun])
    command, env = [*TABLEE, *words.split()], os.environ | broken | {"PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr.count(TOLD)) == (status, 1), done.stderr
    assert "Traceback" not in done.stderr


def test_a_server_says_it_once_and_offers_all_the_rest(broken, tmp_path):
    with running_server(tmp_path / "data", env=broken, warms_up=True) as server:
        site = Api(server)
        wait_until(lambda: TOLD in server.log)
        assert ["expert" in game["bots"] for game in site.ok("GET", "/api/games")] == [False] * 2
        table = site.table("dice")
        assert site.ok("GET", f"{table.path}/hint", token=table.tokens[0])["exact"] is False
        run = {"game": "hunt", "question": "first", "until": 5}
        assert site.ok("POST", "/api/lab/run", run)["games"] > 0
        assert site.ok("POST", "/api/review", table.record())["exact"] is False
        assert (server.log.count(TOLD), "Traceback" in server.log) == (1, False)
