import json
import re

import httpx
import pytest

from tablee.coach.pages import MAX_LISTED, list_records
from tablee.core.registry import find_game
from tests.coach.coached_games import dice_record
from tests.support.server import running_server
from tests.support.setups import finished_match

SHORT = finished_match("dice", 1, turns=1)
LINE = SHORT.record().to_line()


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        running_server(tmp_path_factory.mktemp("data")) as server,
        httpx.Client(base_url=server.url, timeout=280, trust_env=False) as client,
    ):
        yield client


@pytest.mark.parametrize(("game", "options"), [("dice", {"turns": 2}), ("hunt", {})])
def test_a_review_marks_every_seat_and_piece_for_the_page(client, game, options):
    match = finished_match(game, 2, **options)
    body = client.post("/api/review", json=match.record().to_json()).json()
    assert body["record"] == match.record().to_json()
    assert body["steps"][-1]["scores"] == list(match.scores)
    choices = [step["choice"] for step in body["steps"][:-1]]
    assert [c["move"] for c in choices] == [match.moves[s["at"]] for s in body["steps"][:-1]]
    assert [c["seat"] for c in choices] == [step["view"]["seat"] for step in body["steps"][:-1]]
    texts = [line for step in body["steps"] for line in step["story"]]
    texts += [move["label"] for choice in choices for move in choice["moves"]]
    pieces = find_game(game).pieces
    for language in ("fr", "en"):
        said = " ".join(text[language] for text in texts)
        assert (
            {"@0", "@1"} < {*re.findall(r"{(.*?)}", said)} <= {"@0", "@1", *(p.id for p in pieces)}
        )
        unmarked = re.sub(r"{.*?}", "", said)
        assert not [p for p in pieces if p.id in unmarked or p.name.say(language) in unmarked]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "must be a JSON object"),
        ({"format": 1}, '"game" is missing'),
        (dice_record(9, []).to_json(), "1 to 4 players"),
        (dice_record(2, ["score belle"]).to_json(), 'Move 0, "score belle"'),
        (dice_record(2, ["keep"] * 601).to_json(), "at most 600 moves"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(client, record, cause):
    answer = client.post("/api/review", json=record)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_people_save_it(client, encoding):
    typed = json.loads(LINE) | {"moves": [f" {move.upper()}" for move in SHORT.moves]}
    saved = json.dumps(typed, indent=2).replace("\n", "\r\n").encode(encoding)
    assert client.post("/api/review/records", content=saved).json() == {
        "records": [{"line": 1, "record": json.loads(LINE), "scores": list(SHORT.scores)}],
        "more": False,
    }


def test_a_file_past_the_limit_is_refused(client):
    assert client.post("/api/review/records", content=b" " * 1_000_001).status_code == 413


def test_a_bad_line_spoils_no_other():
    first, bad, last = list_records(f"{LINE}\n{LINE[:30]}\n{LINE}".encode(), False)["records"]
    assert first["record"] == last["record"]
    assert bad["error"]["en"].startswith("Line 2: This is not valid JSON")


@pytest.mark.parametrize(
    ("content", "is_cut", "count", "more"),
    [
        (f"{LINE}\n" * MAX_LISTED, False, MAX_LISTED, False),
        (f"{LINE}\n" * 300, False, MAX_LISTED, True),
        (f"{LINE}\n{LINE}\n{LINE[:30]}", True, 2, True),
    ],
    ids=["full", "long", "cut"],
)
def test_a_long_file_offers_its_first_whole_records(content, is_cut, count, more):
    listed = list_records(content.encode(), is_cut)
    assert (["record" in entry for entry in listed["records"]], listed["more"]) == (
        [True] * count,
        more,
    )
