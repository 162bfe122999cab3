"""The lab's routes, on real servers."""

import httpx
import psutil
import pytest

import tablee
from tests.support import tiny_game
from tests.support.server import running_server

FIRST = {"game": "hunt", "question": "first", "seed": 3}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    third_game = tiny_game.install(tmp_path_factory.mktemp("plugins"))
    with running_server(tmp_path_factory.mktemp("data"), env=third_game) as running:
        yield running


def run(server, **fields):
    return httpx.post(f"{server.url}/api/lab/run", json={**FIRST, **fields}, timeout=280)


def test_each_game_has_its_questions(server):
    offered = httpx.get(f"{server.url}/api/lab/questions").json()
    asked = {game: [question["id"] for question in offered[game]["questions"]] for game in offered}
    assert asked == {
        "dice": ["first", "five", "skill", "rule"],
        "hunt": ["first", "hunters", "discard", "skill", "rule"],
        "sticks": ["first", "skill", "rule"],
    }


def test_a_game_without_kernels_plays_fewer_games_on_its_readable_rules(server):
    result = run(server, game="sticks", bot="random", until=1).json()
    assert (result["games"], result["most_games"]) == (1, 10_000)
    assert sorted(lane["estimate"]["value"] for lane in result["panels"][0]["chart"]["lanes"]) == [
        0,
        100,
    ]
    assert "at most 10,000 games" in run(server, game="sticks", until=10_001).json()["detail"]


def test_a_run_carries_on_from_one_server_to_another(server, tmp_path):
    result = run(server, until=1).json()
    with running_server(tmp_path) as other:
        while result["games"] < 5000:
            result = run(other, until=5000, notes=result["notes"]).json()
    report = tablee.simulate("hunt", ["medium", "medium"], 5000, seed=6)
    lanes = result["panels"][0]["chart"]["lanes"]
    assert [lane["estimate"]["value"] / 100 for lane in lanes] == pytest.approx(
        report.seat_win_share
    )


def test_games_are_played_by_a_worker_that_gives_way_to_tables(server):
    assert run(server, until=1).json()["games"] == 1

    def has_kernels(process):
        return any("llvmlite" in mapped.path for mapped in process.memory_maps())

    parent = psutil.Process(server.process.pid)
    assert not has_kernels(parent)
    assert [child.nice() for child in parent.children() if has_kernels(child)] == [19]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"game": "chess"}, "hunt"),
        ({"question": "five"}, "first, hunters"),
        ({"players": 1}, "2, 3, 4"),
        ({"bot": "expert"}, "random, easy, medium"),
        ({"options": {"copies": [16, 1, 0, 0]}}, "add up to 16"),
        ({"until": 10**6 + 1}, "at most 1000000"),
        ({"notes": [{"games": 1, "seen": {}}] * 2}, "another experiment"),
        ({"notes": [{"games": 1, "seen": {"0": [-1, 1]}}]}, "at least 0"),
    ],
)
def test_a_mistake_is_refused_with_its_reason(server, fields, message):
    answer = run(server, **fields)
    assert answer.status_code == 422
    assert message in answer.json()["detail"]
    assert answer.json()["reason"]["fr"]


@pytest.mark.parametrize(
    ("route", "body", "message"),
    [
        ("chance", {"game": "sticks"}, "no die or cards"),
        ("chance", {"game": "hunt", "options": {"copies": [1]}}, "add up to 16"),
        ("balance", {"game": "dice"}, "no powers"),
        ("balance", {"game": "hunt", "options": {"hunters": False}}, "no hunters"),
        ("balance", {"game": "hunt", "options": {"powers": {"trader": {"do": "fly"}}}}, "fly"),
    ],
)
def test_the_first_level_and_the_search_refuse_with_their_reason(server, route, body, message):
    answer = httpx.post(f"{server.url}/api/lab/{route}", json=body, timeout=280)
    assert (answer.status_code, message in answer.json()["detail"]) == (422, True)


@pytest.mark.parametrize("question", ["first", "hunters", "discard", "skill", "rule"])
@pytest.mark.parametrize(
    "seen",
    [
        {},
        {"wins seat 0": [9, 2], "wins role tracker": [5, 0]},
        {"score 0=999999": [1e12, 0], "score 1=-99999": [1.5, 1], "score 0=x": [1, 1]},
    ],
)
def test_notes_that_make_no_sense_break_nothing(server, question, seen):
    notes = [{"games": 7, "seen": seen}] * 2
    answer = run(server, question=question, options={"score": "cards"}, notes=notes)
    assert (answer.status_code, answer.json()["games"]) == (200, 7)


def test_a_playtest_and_a_spreadsheet_come_through_the_door(server):
    body = {"game": "hunt", "versions": [{"hand": 6}, {"teams": True}], "until": 5}
    answer = httpx.post(f"{server.url}/api/lab/playtest", json=body, timeout=280).json()
    assert (answer["games"], answer["players"], answer["seat_counts"]) == (5, 4, [4])
    body = {**FIRST, "notes": run(server, until=5).json()["notes"]}
    sheet = httpx.post(f"{server.url}/api/lab/spreadsheet?lang=en", json=body)
    assert sheet.headers["content-type"].startswith("text/csv")
    assert "medium (2)" in sheet.text
