"""A class and its tables agree after any change, any undo, a kill or a full disk."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import httpx
import pytest

from tests.server.test_kills import KILLS
from tests.support.clients import refused
from tests.support.school import Class
from tests.support.server import run_sql, wait_until
from tests.support.small_disk import small_disk

TEN_ON_FOUR = (["A", "B", "C"], ["D", "E", "F"], ["G", "H"], ["I", "J"])


def assert_agreement(room):
    """Whoever is seated has her seat, nobody else has one, and no table is unknown to its class."""
    room.follow_moves()
    pupils = {pupil["id"]: pupil for pupil in room.state()["pupils"]}
    for table in room.tables():
        state = table.state()
        for seat, pupil in enumerate(table.pupils if not state["winners"] else ()):
            answer = table.call("GET", token=room.tokens.get(pupil, "none"))
            if pupil in pupils and pupils[pupil]["seated"]:
                assert answer.json()["seat"] == seat
                assert state["table"]["seats"][seat]["name"].startswith(pupils[pupil]["name"])
            else:
                assert answer.status_code == 403
    theirs = "SELECT tables.id, document FROM tables JOIN classes USING (host_hash)"
    for table, document in run_sql(room.api, f"{theirs} WHERE classes.id = :id", id=room.id):
        assert table in document


def change_something(room, rng):
    state = room.state()
    one, other = (pupil["id"] for pupil in rng.sample(state["pupils"], 2))
    scores = [{"pupil": pupil, "score": rng.randrange(9)} for pupil in (one, other)]
    changes = [
        ("POST", "/rounds", {"round": state["next_round"], "absent": [one]}),
        ("POST", "/latecomers", None),
        ("PATCH", f"/pupils/{one}", {"out": rng.random() < 0.4}),
        ("PATCH", f"/pupils/{one}", {"name": rng.choice(["Léo", "Zoé"])}),
        ("PATCH", f"/pupils/{one}", {"device": rng.choice(state["devices"])["id"]}),
        ("PATCH", "", {"scoring": rng.choice(["together", "standings"])}),
        ("POST", "/paper-games", {"players": scores}),
    ]
    if len(state["pupils"]) > 7:
        changes += [
            ("DELETE", f"/pupils/{one}", None),
            ("PATCH", f"/pupils/{one}", {"same_as": other}),
        ]
    answer = room.call(*rng.choice(changes))
    assert answer.status_code in (204, 409), answer.text


def lasting(room):
    """The state, without what bots and clocks change by themselves."""
    state = room.state()
    games = [(game["id"], [seat["pupil"] for seat in game["seats"]]) for game in state["games"]]
    devices = [(device["id"], device["number"]) for device in state["devices"]]
    return state | {"version": None, "undo": None, "games": games, "devices": devices}


def test_each_change_keeps_them_in_agreement_and_can_be_undone(site):
    room, rng, undone = Class(site, options={}, mixes=True), Random(1), set()
    room.share(*TEN_ON_FOUR)
    room.start()
    for turn in range(36):
        before, step = lasting(room), room.state()["undo"]
        change_something(room, rng)
        if turn % 2 and (taken := room.state()["undo"]) not in (step, None):
            room.undo()
            undone.add(taken["what"])
            # A new round forgets the removed pupils and the tablets that nothing refers to.
            forgotten = {"removed": 0, "devices": 0} if taken["what"] == "round" else {}
            assert lasting(room) | forgotten == before | forgotten
        if turn % 3 == 0:
            assert_agreement(room)
    assert undone


def test_undoing_a_round_goes_back_to_the_games_that_it_left(site):
    room = Class(site, options={}, mixes=True)
    room.share(*TEN_ON_FOUR)
    left = room.start()
    seq = left[0].play(moves=2)["seq"]
    [begun, *_] = room.start()
    late = room.join("Tard")
    step = {"step": room.state()["undo"]["id"]}
    room.ok("POST", "/undo", step)
    assert refused(room.call("POST", "/undo", step)) == (409, "cannot-undo")
    assert [table.id for table in room.tables()] == [table.id for table in left]
    assert left[0].state()["seq"] >= seq
    assert begun.call("GET").status_code == 404
    assert room.pupil(late)["name"] == "Tard"
    assert_agreement(room)


def test_undoing_never_loses_a_result(sqlite_site):
    room = Class(sqlite_site)
    room.join()
    [table] = room.start()
    step = {"step": room.state()["undo"]["id"]}
    table.play()
    assert refused(room.call("POST", "/undo", step)) == (409, "cannot-undo")
    assert room.state()["undo"] is None


@pytest.mark.timeout(300 + 20 * KILLS)
def test_kills_leave_no_pupil_without_a_seat_and_no_table_without_a_class(start_site, database_url):
    site = start_site("--database", database_url)
    rooms = [Class(site, options={}, mixes=True) for _ in range(2)]
    stop, done = threading.Event(), []

    def teach(room):
        rng = Random(rooms.index(room))
        while not stop.wait(0.002):
            with suppress(httpx.TransportError):
                change_something(room, rng)
                done.append(room)

    for room in rooms:
        room.share(*TEN_ON_FOUR)
    with ThreadPoolExecutor(len(rooms)) as threads:
        teachers = [threads.submit(teach, room) for room in rooms]
        try:
            for _ in range(KILLS):
                enough = len(done) + 20
                wait_until(lambda n=enough: len(done) > n or any(t.done() for t in teachers))
                site.servers[0].kill()
                site.servers[0].start()
        finally:
            stop.set()
        for teacher in teachers:
            teacher.result()
    for room in rooms:
        assert_agreement(room)


def assert_readable_and_unchanged(room, late):
    """Its first table has finished, and the class could not note it."""
    for method, path, body in [
        ("POST", "/latecomers", None),
        ("POST", "/rounds", {"round": 2}),
    ]:
        assert refused(room.call(method, path, body)) == (503, "disk-full")
    assert (room.state()["round"], room.pupil(late)["seated"]) == (1, False)
    assert sum(room.stars().values()) > 0
    assert "Zoé" in room.call("GET", "/results.csv").text
    assert room.call("GET", "/results.xlsx").content.startswith(b"PK")
    with room.listen() as teacher:
        assert teacher.next()["games"][0]["over"]


def a_round_with_a_result_unseen(site):
    room = Class(site)
    room.join("Zoé")
    [table] = room.start()
    late = room.join("Tard")
    table.play()
    return room, late


def test_on_a_full_disk_she_reads_and_exports_her_class(start_site, tmp_path):
    with small_disk(tmp_path / "disk", 6) as disk:
        room, late = a_round_with_a_result_unseen(
            start_site("--data", disk.folder, prefix=disk.prefix)
        )
        disk.fill()
        assert_readable_and_unchanged(room, late)
        disk.empty()
        room.ok("POST", "/latecomers")
        assert room.tables()[-1].play()["winners"]


@pytest.mark.parametrize("full", ["classes", "tables"])
def test_on_postgresql_neither_half_of_a_change_is_stored_alone(postgresql_site, full):
    site = postgresql_site
    room, late = a_round_with_a_result_unseen(site)
    fail = "BEGIN RAISE 'no space left' USING ERRCODE = 'disk_full'; END"
    run_sql(site, f"CREATE FUNCTION fail() RETURNS trigger AS $$ {fail} $$ LANGUAGE plpgsql")
    try:
        run_sql(
            site, f"CREATE TRIGGER fill BEFORE INSERT OR UPDATE ON {full} EXECUTE FUNCTION fail()"
        )
        assert_readable_and_unchanged(room, late)
    finally:
        run_sql(site, "DROP FUNCTION fail CASCADE")
    assert_agreement(room)
