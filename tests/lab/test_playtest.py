"""Is it fun? Each finding is tried on a game that was made to show it, and on one that wasn't."""

import asyncio
from collections import Counter
from functools import cache
from itertools import groupby, pairwise
from random import Random
from types import SimpleNamespace

import pytest

import tablee
from tablee.api.lab import lab_playtest
from tablee.core.match import set_up
from tablee.games.hunt import autoplay, bots, playtest
from tablee.games.hunt.house_rules import HouseRules
from tablee.lab import service
from tablee.lab.spreadsheet import to_csv
from tests.hunt.positions import own_rules

PLAIN = {"hunters": False}
VERSIONS = {
    "usual": PLAIN,
    "race": {**PLAIN, "ends_at": 3, "hand": 7},
    "sprint": {**PLAIN, "ends_at": 1, "prey": {"M": "AS", "A": "MS", "S": "MA"}},
    "boss": {**PLAIN, "cards": {"M4": {"copies": 1, "worth": 100}}},
    "curse": {**PLAIN, "cards": {"M4": {"copies": 1, "worth": -100}}},
    "stuck": {**PLAIN, "prey": {"M": "A", "A": "", "S": "", "D": "", "E": ""}, "hand": 3},
    "teams": {**PLAIN, "teams": True, "ends_at": 400},
}


def call(body, workers=1):
    async def run(job, games):
        return job(games)

    house = SimpleNamespace(workers=lambda _: SimpleNamespace(run=run, size=workers))
    return asyncio.run(lab_playtest(SimpleNamespace(house=house), body))


def ask(until, workers=1, **asked):
    answer = {"games": -1}
    while answer["games"] < until:
        body = {"game": "hunt", "until": until, "notes": answer.get("notes"), **asked}
        answer = call(body, workers)
    return answer


@cache
def found(*names):
    answer = ask(200, versions=[VERSIONS[name] for name in names])
    return {finding["id"]: finding for finding in answer["findings"]}


def notable(name):
    panels = {key: finding["panels"][0] for key, finding in found(name).items()}
    return {key: panel["sentence"]["en"] for key, panel in panels.items() if panel["is_notable"]}


def test_nothing_is_striking_in_the_usual_game():
    assert notable("usual") == {}
    assert found("usual")["length"]["panels"][0]["sentence"]["fr"].startswith(
        "Une partie dure environ 37 tours"
    )


@pytest.mark.parametrize(
    ("version", "finding", "words"),
    [
        ("race", "length", "very short"),
        ("race", "lead", "seldom"),
        ("sprint", "seats", "Where you sit matters"),
        ("boss", "cards", "Monster 4 in their basket"),
        ("curse", "cards", "Monster 4 in their basket"),
        ("stuck", "discard", "That is often"),
        ("teams", "length", "the deck runs out first"),
    ],
)
def test_what_is_wrong_with_a_game_is_seen(version, finding, words):
    assert words in notable(version)[finding]


def test_partners_are_one_lane():
    lanes = found("teams")["seats"]["panels"][0]["chart"]["lanes"]
    assert [lane["label"]["en"] for lane in lanes] == ["Players 1 and 3", "Players 2 and 4"]
    assert sum(lane["estimate"]["value"] for lane in lanes) == pytest.approx(100)


def test_two_versions_side_by_side():
    changes = {key: finding["change"]["en"] for key, finding in found("boss", "race").items()}
    assert changes["length"] == "The second version is shorter."
    assert changes["lead"] == "In the second version, the lead changes less often."
    assert "same in both" in found("curse", "boss")["length"]["change"]["en"]


def test_the_games_do_not_depend_on_how_they_are_shared_out():
    versions = [VERSIONS["race"]]
    assert ask(250, versions=versions) == ask(250, 3, versions=versions)


@pytest.mark.parametrize("games", [0, 1, 5])
def test_a_few_games_prove_nothing(games):
    for finding in ask(games, versions=[VERSIONS["race"], VERSIONS["boss"]])["findings"]:
        assert not any(panel["is_notable"] for panel in finding["panels"])
        assert finding["change"] is None or "too early" in finding["change"]["en"]


@pytest.mark.parametrize("times", [0, 1, 10**12])
def test_notes_that_make_no_sense_break_nothing(times):
    keys = ("turns=0", "leads=-3", "tally stuck", "wins side 0", "wins won M1", "wins held Z")
    notes = [{"games": 40, "seen": dict.fromkeys(keys, (times, 1))}] * 2
    body = {"game": "hunt", "versions": [PLAIN, PLAIN], "notes": notes, "until": 41}
    assert call(body)["games"] == 41


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"game": "dice", "versions": [{}]}, "no playtest"),
        ({"versions": [{"teams": True}], "players": 2}, "4"),
        ({"versions": [{"hand": 9}]}, "3 to 7"),
        ({"versions": [{}], "until": 10_001}, "10,000"),
    ],
)
def test_a_bad_playtest_is_refused(asked, cause):
    with pytest.raises(tablee.SetupError, match=cause):
        call({"game": "hunt", **asked})


@pytest.mark.parametrize("seed", range(12))
def test_what_is_watched_is_what_happened(seed):
    players = 2 + seed % 3
    setup = set_up("hunt", players, own_rules(seed, players))
    rules, medium = HouseRules.of(setup.options), bots.medium_choices
    turns = list(autoplay.turns(rules, players, Random(seed)))
    for (state, _), (after, _) in pairwise(turns):
        chosen = {move[-2:] for move in medium(setup.rules.view(state, state.turn))}
        assert after.public.plays[-1][1] in chosen
    watched, end = playtest.watch(setup.options, players, Random(seed)), turns[-1][0]
    ahead = [rules.winners(state.public.scores) for state, _ in turns]
    leaders = [side for side, _ in groupby(one for one in ahead if one in rules.sides(players))]
    assert watched.lead_changes == max(0, len(leaders) - 1)
    assert watched.turns == len(end.public.plays)
    assert watched.stuck_turns == sum(all("discard" in m for m in legal) for _, legal in turns[:-1])
    assert sum(map(Counter, watched.held), Counter()).total() == len(rules.deck) - 1 - end.deck.size


def test_the_labs_questions_fall_back_on_the_readable_rules():
    asked = {"game": "hunt", "question": "hunters", "usual": VERSIONS["teams"], "until": 8}
    answer = service.run(asked, "ready")
    assert (answer["kernels"], answer["players"]) == ("absent", 4)
    assert len(answer["panels"][0]["chart"]["lanes"]) == 4, "hunters are dealt, though it has none"


def test_the_pages_spreadsheet_is_the_commands():
    asked = {"game": "hunt", "question": "first", "seed": 3, "until": 4}
    notes = service.run(asked)["notes"]
    own = [{"scores": [3, 4], "winners": [1]}]
    rows = service.spreadsheet({**asked, "notes": notes, "own": own}, "en").decode().splitlines()

    report = tablee.simulate("hunt", [bots.medium] * 2, 4, seed=6)
    ours = to_csv([report], "en").decode().splitlines()
    assert rows[: len(ours)] == ours
    assert "person (2)" in rows[len(ours) + 1]
