"""Moves, on SQLite and on two processes over PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import tablee
from tests.support.clients import PERSON, refused


def test_a_new_table_gives_a_token_to_each_person_in_its_links_fragment(site):
    table = site.table("dice", [{"name": "Zoé"}, {"bot": " Easy "}, PERSON])
    zoe, bot, other = table.tokens
    assert bot is None
    assert len({zoe, other, table.host}) == 3
    assert table.created["url"] == f"/t/{table.id}#seats={zoe},{other}&host={table.host}"
    state = table.state(0)
    assert (state["seq"], state["to_act"], state["seat"], state["winners"]) == (0, 0, 0, [])
    assert len(state["legal"]) == 6
    assert state["table"]["options"] == {"turns": 5, "scoring": "free"}
    assert [(seat["name"], seat["bot"]) for seat in state["table"]["seats"]] == [
        ("Zoé", None),
        (None, "easy"),
        (None, None),
    ]
    assert table.state(2)["legal"] == table.state()["legal"] == []


@pytest.mark.parametrize(
    ("game", "options"), [("dice", {"turns": 2}), ("hunt", {}), ("sticks", {})]
)
def test_a_whole_game_against_a_bot(site, game, options):
    table = site.table(game, [PERSON, {"bot": "medium"}], options=options)
    end = table.play()
    assert end["winners"]
    assert len(table.record()["moves"]) == end["seq"]
    assert refused(table.move(0, end["seq"], "pass")) == (403, "over")
    if game != "sticks":
        match = tablee.replay(tablee.Record.from_json(table.record()))
        assert (list(match.scores), list(match.winners)) == (end["scores"], end["winners"])


def test_a_third_game_is_listed_through_its_entry_point(sqlite_site):
    games = sqlite_site.ok("GET", "/api/games")
    assert [game["id"] for game in games] == ["dice", "hunt", "sticks"]
    assert games[2]["bots"] == ["random", "medium", "expert"]


def test_refusals_come_in_order_and_change_nothing(site):
    table = site.table()
    before = table.state(0)
    for token in (None, "wrong", table.host):
        for body in ({"seq": 9, "move": 1}, [], None):
            assert refused(table.call("POST", "/moves", body, token)) == (403, "no-seat")
    assert refused(table.move(1, 9, "nonsense")) == (409, "stale")
    assert refused(table.move(1, 0, "nonsense")) == (403, "not-your-turn")
    for move in ("nonsense", None, 3, "x" * 5000, "enchant \x00"):
        assert refused(table.move(0, 0, move)) == (422, "malformed")
    for seq in ("0", None, False, 0.5):
        assert refused(table.move(0, seq, "enchant belle")) == (422, "bad-seq")
    for move in ("score belle", "roll belle belle belle belle belle"):
        assert refused(table.move(0, 0, move))[0] == 422
    assert table.state(0) == before


def test_a_quick_second_tap_does_not_spend_the_next_players_move(site):
    table = site.table("sticks")
    assert table.move(0, 1, "take 1").status_code == 200
    assert refused(table.move(0, 1, "take 1")) == (409, "stale")
    assert refused(table.move(1, 1, "take 1")) == (409, "stale")
    assert table.record()["moves"][1:] == ["take 1"]


def test_racing_moves_have_exactly_one_winner(site):
    table, racers = site.table("dice", [PERSON], options={"turns": 6}), 6
    together = Barrier(racers)

    def race(seq, move):
        together.wait()
        return table.move(0, seq, move).status_code

    with ThreadPoolExecutor(racers) as threads:
        while (state := table.state(0))["legal"]:
            moves = (state["legal"] * racers)[:racers]
            statuses = list(threads.map(race, [state["seq"]] * racers, moves))
            assert sorted(statuses) == [200] + [409] * (racers - 1)
            assert table.record()["moves"][state["seq"]] == moves[statuses.index(200)]


def test_two_tabs_on_one_seat_stay_in_step(site):
    table = site.table()
    with table.watch(0) as first, table.watch(0) as second:
        first.send(type="something-new", extra=1)
        first.send(type="move", seq=0, move="  Enchant   BELLE ")
        state = first.reach(2)
        assert state == second.reach(2)
        assert [event["type"] for event in state["events"]] == ["enchant", "roll"]
        second.send(type="move", seq=0, move="enchant snow")
        error = second.until("error")
        assert (error["status"], error["code"]) == (409, "stale")
        second.send(type="move", seq=2, move="keep")
        assert first.reach(4)["view"] == table.state(0)["view"]


def test_a_phone_that_slept_catches_up_and_gets_its_heartbeat(site):
    table = site.table("hunt")
    with table.watch(1) as awake:
        since = awake.first["seq"]
        now = table.play(moves=7)["seq"]
        awake.reach(now)
    assert len(awake.events()) == now
    with table.watch(1, since=since) as woken:
        assert woken.first["events"] == awake.events()[since:]
        assert woken.first["view"] == table.state(1)["view"]
        woken.send(type="ping")
        assert woken.until("pong") == {"type": "pong"}
    with table.watch(1, since=now + 50) as ahead:
        assert (ahead.first["seq"], ahead.first["events"]) == (now, [])


def test_a_spectator_cannot_move(site):
    with site.table().watch() as spectator:
        spectator.send(type="move", seq=0, move="enchant belle")
        assert spectator.until("error")["status"] == 403
