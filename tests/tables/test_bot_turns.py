"""Bots and hints: off the server's process, exactly once, and whatever goes wrong."""

import os
import signal

import psutil
import pytest

from tests.support.clients import PERSON, Api, refused
from tests.support.server import wait_until

EXPERT = {"bot": "expert"}


def thinkers(tmp_path):
    return [int(path.name.split("-")[1]) for path in (tmp_path / "plugins").glob("thinking-*")]


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_bots_play_with_no_tab_open(site):
    table = site.table("hunt", [{"bot": "easy"}, {"bot": "random"}, {"bot": "medium"}])
    assert wait_until(lambda: table.state()["winners"])


@pytest.mark.parametrize(
    ("trouble", "why"),
    [
        ("raises", "KeyError: 'no kernel for [hidden]'"),
        ("dies", "its process died (exit code 9)"),
        ("cheats", "chose a move that is not legal"),
    ],
)
def test_a_failing_expert_gives_its_seat_to_medium_and_the_log_says_why(sqlite_site, trouble, why):
    table = sqlite_site.table("sticks", [EXPERT, PERSON], options={"trouble": trouble})
    wait_until(lambda: table.state()["to_act"] == 1)
    assert table.record()["moves"][1:] == ["take 1"]
    assert table.state()["table"]["seats"][0]["bot"] == "medium"
    assert why in sqlite_site.log
    assert table.id in sqlite_site.log
    assert refused(table.call("GET", "/hint", token=table.tokens[1])) == (503, "worker-failed")

    healthy = sqlite_site.table("sticks", [EXPERT, PERSON])
    assert healthy.play()["winners"] == [0]


def test_a_hint_is_for_the_seat_to_act(site):
    table = site.table("sticks")
    hint = site.ok("GET", f"{table.path}/hint", token=table.tokens[0])
    assert hint == {
        "seq": 1,
        "move": f"take {table.state()['view']['left'] - 6}",
        "code": "threes",
        "reason": {
            "fr": "Laisse trois {stick}.",
            "en": "Leave three {stick}.",
            "id": "sticks.leave-three",
            "values": {},
        },
        "pieces": ["stick"],
        "exact": True,
    }
    assert refused(table.call("GET", "/hint", token=table.tokens[1])) == (403, "not-your-turn")
    assert refused(table.call("GET", "/hint", token=table.host)) == (403, "no-seat")
    silent = site.table("sticks", hints=False)
    assert refused(silent.call("GET", "/hint", token=silent.tokens[0])) == (403, "hints-off")


def test_a_thinking_bot_blocks_no_one_and_resumes_after_a_kill(start_site, tmp_path):
    site = start_site()
    (server,) = site.servers
    stuck = site.table("sticks", [EXPERT, PERSON], options={"trouble": "waits"})
    (worker,) = wait_until(lambda: thinkers(tmp_path))
    assert psutil.Process(worker).ppid() == server.process.pid
    assert site.table("sticks", [PERSON, {"bot": "medium"}]).play()["winners"]
    assert stuck.state()["seq"] == 1

    server.kill()
    wait_until(lambda: has_ended(worker))
    server.start()
    # No request names the table before its bot is thinking again.
    wait_until(lambda: len(thinkers(tmp_path)) == 2)
    (tmp_path / "plugins" / "go").touch()
    wait_until(lambda: stuck.state()["to_act"] == 1)
    assert len(stuck.record()["moves"]) == 2


def test_a_seat_taken_back_from_a_thinking_bot_is_the_persons(start_site, tmp_path):
    site = start_site()
    table = site.table("sticks", [EXPERT, EXPERT], options={"trouble": "waits"})
    wait_until(lambda: thinkers(tmp_path))
    table.tokens[0] = table.set_seat(0, move=True)
    losing = f"take {9 - table.state()['view']['left']}"
    assert table.move(0, 1, losing).status_code == 200
    (tmp_path / "plugins" / "go").touch()
    wait_until(lambda: table.state()["to_act"] == 0)
    assert table.record()["moves"][1] == losing
    assert table.state()["view"]["left"] % 3 == 0


def test_a_turn_is_played_once_when_processes_share_it_or_one_dies(start_site, postgres, tmp_path):
    site = start_site("--database", postgres.new_database(), processes=3)
    first, *others = site.servers
    table = Api(first).table("sticks", [EXPERT, PERSON], options={"trouble": "waits"})
    with table.watch(1):
        wait_until(lambda: thinkers(tmp_path))
        table.api = Api(*others)
        wait_until(lambda: table.state()["table"]["seats"][1]["connected"])
        os.kill(first.process.pid, signal.SIGKILL)
    wait_until(lambda: len(thinkers(tmp_path)) == 3)
    (tmp_path / "plugins" / "go").touch()
    wait_until(lambda: table.state()["to_act"] == 1)
    wait_until(lambda: not table.state()["table"]["seats"][1]["connected"])
    assert len(table.record()["moves"]) == 2
    assert "ERROR" not in site.log
