"""The robot that is matched to a child, and the moment that she is shown again."""

from random import Random
from statistics import fmean

import pytest

import tablee
from tablee.core.extensions import BotSpec
from tablee.core.registry import find_game
from tablee.tables.buddy import BUDDY, Growth, grow, make_seat_bot
from tablee.tables.moments import best_moment
from tests.hunt.positions import own_rules
from tests.support.clients import PERSON, refused

GAMES = ["dice", "hunt"]


def buddy(game, size):
    return make_seat_bot(find_game(game), BotSpec(BUDDY, size))


def played(game, bots, rng, **options):
    match = tablee.start(game, len(bots), **options).resolve_chance(rng)
    while not match.is_over:
        move = bots[match.to_act](match.view(match.to_act), rng)
        match = match.play(move).resolve_chance(rng)
    return match


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [0, 50, 100])
def test_a_child_who_plays_like_a_robot_is_given_that_robot(game, size):
    rng, growth = Random(1), Growth()
    for _ in range(4):
        growth = grow(growth, played(game, [buddy(game, size)] * 2, rng), 0, [])
    assert growth.size == pytest.approx(size, abs=15)


@pytest.mark.parametrize("game", GAMES)
def test_it_starts_gently_even_for_a_strong_player(game):
    rng, medium, growths = Random(1), tablee.bot(game, "medium"), [Growth()]
    for _ in range(2):
        robot = buddy(game, growths[-1].size)
        growths.append(grow(growths[-1], played(game, [medium, robot], rng), 0, [1]))
    assert [growth.size for growth in growths] == [0, 50, 100]


def test_wins_and_losses_against_it_correct_what_her_moves_tell():
    match = played("hunt", [buddy("hunt", 50)] * 2, Random(1))
    (winner,), before = match.winners, Growth(games=5, skill=50, size=50)
    assert grow(before, match, winner, [1 - winner]).lean > 0
    assert grow(before, match, 1 - winner, [winner]).lean < 0
    assert grow(before, match, winner, []).lean == 0


def test_the_smallest_loses_to_random_taps_at_dice():
    rng, bots = Random(1), [tablee.bot("dice", "random"), buddy("dice", 0)]
    assert fmean(0 in played("dice", bots, rng).winners for _ in range(200)) > 0.6


@pytest.mark.parametrize("seed", range(12))
def test_it_plays_any_invented_hunt(seed):
    bots = [buddy("hunt", size) for size in (0, 100, 50, 50)][: 2 + seed % 3]
    match = played("hunt", bots, Random(seed), **own_rules(seed, len(bots)))
    skills = [grow(Growth(), match, seat, []) for seat in (0, 1)]
    assert [growth.skill for growth in skills] == [0, 100 * skills[1].games]
    moment = best_moment(match, 0)
    assert moment is None or moment["piece"] in moment["view"]["hand"]


def test_her_best_moment_is_her_best_turn_from_its_start():
    match = played("dice", [tablee.bot("dice", "easy")] * 2, Random(3))
    moment = best_moment(match, 1)
    first, *_, last = moment["events"]
    assert (first["type"], first["seat"], moment["view"]["to_act"]) == ("enchant", 1, 1)
    assert last["column"] == max(row[1] or 0 for row in match.view(None).rows)
    assert f"{last['count']} dice for" in moment["remark"]["en"]
    assert moment["piece"] == last["face"]


def test_her_best_moment_in_a_hunt_is_her_richest_pile():
    match = played("hunt", [tablee.bot("hunt", "medium")] * 2, Random(3))
    (event,) = best_moment(match, 1)["events"]
    hers = [one for one in match.events(1) if (one["type"], one["seat"]) == ("capture", 1)]
    assert event["points"] == max(one["points"] for one in hers)


@pytest.mark.parametrize("name", ["buddy", "buddy:101", "buddy:-1", "buddy:x"])
def test_a_size_out_of_range_is_refused(sqlite_site, name):
    body = {"game": "dice", "seats": [PERSON, {"bot": name}]}
    assert name in sqlite_site.call("POST", "/api/tables", body).json()["detail"]


def test_it_grows_between_games_and_never_during_one(sqlite_site):
    table = sqlite_site.table("dice", [PERSON, {"bot": "buddy:10"}], options={"turns": 1})
    new = {"games": 0, "skill": 0, "lean": 0, "size": 0}
    assert refused(table.call("GET", "/seats/0/moment")) == (409, "not-over")
    assert refused(table.call("POST", "/seats/0/growth", new)) == (409, "not-over")
    table.play()
    assert table.call("POST", "/seats/0/growth", new).json()["games"] == 1
    assert refused(table.call("GET", "/seats/2/moment"))[1] == "no-such-seat"
    following = table.call("POST", "/rematch?buddy_size=60", token=table.host).json()["id"]
    seats = sqlite_site.ok("GET", f"/api/tables/{following}")["table"]["seats"]
    assert [seat["bot"] for seat in seats] == ["buddy:60", None]
    assert table.state()["table"]["seats"][1]["bot"] == "buddy:10"


def test_rules_that_the_expert_does_not_know_seat_the_buddy_and_refuse_it(sqlite_site):
    table = sqlite_site.table("hunt", [PERSON, {"bot": "buddy:40"}], options={"hand": 7})
    body = {"game": "hunt", "seats": [PERSON, {"bot": "expert"}], "options": {"hand": 7}}
    why = sqlite_site.ok("GET", '/api/games/hunt?options={"hand":7}')["limitation"]["en"]
    assert sqlite_site.call("POST", "/api/tables", body).json()["detail"] == why
    assert table.call("PUT", "/seats/1", {"bot": "expert"}, table.host).json()["detail"] == why
    assert table.play()["winners"]


def test_where_the_fewest_points_win_she_is_not_praised_for_a_pile():
    match = played("hunt", [tablee.bot("hunt", "random")] * 2, Random(3), goal="fewest")
    assert match.scores[0] > 0
    assert [event["type"] for event in best_moment(match, 0)["events"]] == ["follow"]


def test_an_edition_s_best_moment_shows_the_very_copy_that_she_played(sqlite_site):
    edition = sqlite_site.ok("POST", "/api/editions", {"game": "hunt", "name": "La mer"})["id"]
    table = sqlite_site.table("hunt", [PERSON] * 3, edition=edition, options={"hunters": False})
    table.play()
    for seat in range(3):
        moment = table.call("GET", f"/seats/{seat}/moment").json()["moment"]
        played = f"{moment['piece']}#{moment['copy']}"
        assert played in moment["view"]["copies"][f"hand{seat}"]
        assert played in moment["events"][0]["copies"]
