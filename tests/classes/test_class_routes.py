"""A class through the API: on SQLite, and across two processes on PostgreSQL."""

import csv
import io
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tablee.classes import tallies
from tablee.classes.classroom import ClassError, Classroom, Plan
from tests.support.clients import refused
from tests.support.school import Class
from tests.support.server import run_sql, wait_until

DATA = Path(__file__).parent / "data"


def rewrite(room, change):
    """Edit the stored document, as time or a bad disk would."""
    [(text,)] = run_sql(room.api, "SELECT document FROM classes WHERE id = :id", id=room.id)
    change(document := json.loads(text))
    update = "UPDATE classes SET document = :text WHERE id = :id"
    run_sql(room.api, update, text=json.dumps(document), id=room.id)


def cut_to(answer, sample):
    """Without the fields that have been added since the sample was made."""
    if isinstance(sample, dict):
        return {key: cut_to(answer[key], value) for key, value in sample.items()}
    if isinstance(sample, list):
        return [cut_to(*pair) for pair in zip(answer, sample, strict=True)]
    return answer


def test_one_code_seats_a_class_that_arrives_all_at_once(site):
    room = Class(site)
    typed = " ".join(room.created["code"].lower())
    assert site.ok("POST", "/api/join", {"code": typed})["id"] == room.id
    with ThreadPoolExecutor(8) as threads:
        pupils = list(threads.map(room.join, [f"Élève {n}" for n in range(14)]))
        friend = room.join("Ami", beside=pupils[0])
        clicks = threads.map(lambda _: room.call("POST", "/rounds", {"round": 1}), range(3))
        assert sorted(click.status_code for click in clicks) == [204, 409, 409]
    tables = room.tables()
    assert sorted(p for table in tables for p in table.pupils) == sorted([*pupils, friend])
    hosts = "SELECT count(*) FROM tables JOIN classes USING (host_hash) WHERE classes.id = :id"
    assert run_sql(site, hosts, id=room.id) == [(5,)]
    for table in tables:
        for seat, pupil in enumerate(table.pupils):
            assert room.state(pupil)["table"] == table.id
            assert table.state(seat)["seat"] == seat
    assert room.state(friend)["table"] == room.state(pupils[0])["table"]


def test_everyone_follows_live_from_any_process(site):
    room = Class(site, table_size=2)
    zoe, leo = room.join("Zoé"), room.join("Léo")

    def only_leo_is_away(state):
        return [s["pupil"] for g in state["games"] for s in g["seats"] if s["away"]] == [leo]

    with room.listen(server=-1) as teacher, room.listen(zoe) as device:
        assert device.next()["table"] is None
        [table] = room.start()
        assert device.until("class", lambda state: state["table"])["table"] == table.id
        room.ok("PATCH", "", {"paused": True})
        device.until("class", lambda state: state["paused"])
        with table.watch(table.pupils.index(zoe)):
            teacher.until("class", only_leo_is_away)
        end = table.play()
        [game] = teacher.until("class", lambda state: state["games"][0]["over"])["games"]
        assert [seat["score"] for seat in game["seats"]] == end["scores"]
        room.ok("DELETE")
        assert device.until("error")["code"] == teacher.until("error")["code"] == "no-class"
        assert "Léo" not in json.dumps(device.frames, ensure_ascii=False)
    assert refused(table.call("GET")) == (404, "no-table")


def test_rounds_bring_new_opponents_and_stars_add_up(sqlite_site):
    room = Class(sqlite_site, table_size=2)
    stars, pairs = {room.join(): 0 for _ in range(4)}, set()
    for _ in range(3):
        for table in room.start():
            pairs.add(frozenset(table.pupils))
            winners = table.play()["winners"]
            for seat, pupil in enumerate(table.pupils):
                stars[pupil] += 3 if seat in winners else 1
    assert len(pairs) == 6
    standings = room.state()["standings"]
    assert {line["pupil"]: line["stars"] for line in standings} == stars
    for line in standings:
        assert line["rank"] == 1 + sum(other > line["stars"] for other in stars.values())
    room.start()[0].play(moves=1)
    room.start()
    assert len(room.ok("GET", "/games")) == 6


def test_against_the_robots_every_table_has_one(sqlite_site):
    room = Class(sqlite_site, scoring="together", table_size=2)
    room.join(beside=room.join())
    room.join()
    score = {"pupils": 0, "robots": 0}
    for table in room.start():
        assert table.pupils.count(None) == 1
        [winner] = table.play()["winners"]
        score["pupils" if table.pupils[winner] else "robots"] += 1
    assert room.state()["together"] == score


def test_a_return_code_moves_a_tablet_once_without_disturbing_its_table(site):
    room = Class(site)
    zoe, leo = room.join("Zoé"), room.join("Léo")
    ali = room.join("Ali", beside=zoe)
    [table] = room.start()
    before = table.play(moves=1)
    code = {"code": room.ok("POST", f"/pupils/{zoe}/return-code")["code"]}
    assert refused(site.call("POST", "/api/join", code, room.tokens[leo])) == (409, "device-in-use")
    with table.watch(table.pupils.index(leo)) as neighbour, room.listen(ali) as dead:
        dead.next()
        given = site.ok("POST", "/api/join", code)["tokens"]
        assert dead.until("error")["code"] == "not-in-class"
        assert refused(table.call("GET", token=room.tokens[zoe])) == (403, "no-seat")
        room.tokens |= {int(pupil): token for pupil, token in given.items()}
        assert given.keys() == {str(zoe), str(ali)}
        [table] = room.tables()
        assert table.state()["seq"] == before["seq"]
        neighbour.reach(table.play()["seq"])
    assert refused(site.call("POST", "/api/join", code)) == (410, "used-code")
    code = {"code": room.ok("POST", f"/pupils/{leo}/return-code")["code"]}
    rewrite(room, lambda document: document["return_codes"][-1].update(until=1))
    assert refused(site.call("POST", "/api/join", code)) == (410, "used-code")


def test_a_new_tablet_and_a_new_name_reach_the_rematch_being_played(sqlite_site):
    room = Class(sqlite_site, table_size=2)
    zoe, _ = room.join("Grossier"), room.join("Léo")
    [table] = room.start()
    table.play()
    rematch = "/api/tables/" + table.call("POST", "/rematch", token=room.tokens[zoe]).json()["id"]
    seat = sqlite_site.ok("GET", rematch, token=room.tokens[zoe])["seat"]
    room.ok("PATCH", f"/pupils/{zoe}", {"name": "Zoé"})
    code = {"code": room.ok("POST", f"/pupils/{zoe}/return-code")["code"]}
    [token] = sqlite_site.ok("POST", "/api/join", code)["tokens"].values()
    state = sqlite_site.ok("GET", rematch, token=token)
    assert (state["seat"], state["table"]["seats"][seat]["name"]) == (seat, "Zoé")
    assert refused(sqlite_site.call("GET", rematch, token=room.tokens[zoe])) == (403, "no-seat")


def test_a_bot_takes_over_at_the_rematch_and_the_finished_game_still_counts(sqlite_site):
    room = Class(sqlite_site, table_size=2)
    zoe, _ = room.join("Zoé"), room.join("Léo")
    [table] = room.start()
    table.play()
    rematch = "/api/tables/" + table.call("POST", "/rematch", token=room.tokens[zoe]).json()["id"]
    room.ok("PATCH", f"/pupils/{zoe}", {"out": True})
    seats = sqlite_site.ok("GET", rematch)["table"]["seats"]
    assert {seat["name"]: seat["bot"] for seat in seats} == {"Zoé": "random", "Léo": None}
    assert [seat["bot"] for seat in table.state()["table"]["seats"]] == [None, None]


def test_a_table_that_the_owner_reopens_stays_the_class_s(site):
    room = Class(site)
    zoe = room.join()
    [table] = room.start()
    site.ok("POST", f"/api/owner/tables/{table.id}/reopen", token=site.owner_key)
    assert table.call("GET", token=room.tokens[zoe]).status_code == 200
    room.ok("DELETE")
    assert table.call("GET").status_code == 404


def test_a_device_takes_no_more_pupils_than_the_edition_has_hunters(sqlite_site):
    powers = {"tracker": {"do": "spy"}, "trader": None}
    asked = {"game": "hunt", "name": "Mer", "options": {"powers": powers}}
    edition = sqlite_site.ok("POST", "/api/editions", asked)["id"]
    room = Class(sqlite_site, game="hunt", options={}, edition=edition, table_size=2)
    first = room.join()
    room.join(beside=first), room.join(beside=first)
    assert refused(room.call("POST", "/pupils", {"avatar": "cat"}, first)) == (409, "device-full")
    [table] = room.start()
    assert table.state()["table"]["options"]["powers"] == powers


def test_latecomers_take_a_bots_seat_or_get_a_table(sqlite_site):
    room = Class(sqlite_site, options={})
    room.join(), room.join()
    [first] = room.start()
    assert refused(room.call("POST", "/latecomers")) == (409, "nobody-to-seat")
    late, later = room.join("Tard"), room.join("Plus tard")
    assert room.state(late)["table"] is None
    room.ok("POST", "/latecomers")
    old, new = room.tables()
    assert (old.id, late in old.pupils, set(new.pupils)) == (first.id, True, {later, None})
    seat = old.pupils.index(late)
    assert old.state(seat)["table"]["seats"][seat]["name"] == "Tard"
    old.play(moves=25)
    room.join(beside=late)
    assert refused(room.call("POST", "/latecomers")) == (409, "table-full")


def test_a_bot_stands_in_for_a_pupil_who_leaves(sqlite_site):
    room = Class(sqlite_site, options={"turns": 2})
    gone, back, stays = room.join("Parti"), room.join("Revenu"), room.join("Grossier")
    room.start()
    for pupil in (gone, back):
        room.ok("PATCH", f"/pupils/{pupil}", {"out": True})
    assert room.state(back)["table"] is None
    room.ok("PATCH", f"/pupils/{back}", {"out": False})
    room.ok("PATCH", f"/pupils/{stays}", {"name": "Poli"})
    [table] = room.tables()
    seats = table.play()["table"]["seats"]
    assert {seat["name"] for seat in seats if not seat["bot"]} == {"Revenu", "Poli"}
    games = {line["pupil"]: line["games"] for line in room.state()["standings"]}
    assert games == {gone: 0, back: 1, stays: 1}
    room.ok("DELETE", f"/pupils/{stays}")
    assert refused(room.call("GET", pupil=stays)) == (403, "not-in-class")
    assert [set(table.pupils) for table in room.start()] == [{back, None}]


@pytest.mark.parametrize("game", ["dice", "hunt"])
def test_the_teacher_sees_how_far_along_and_who_is_stuck_but_no_hand(sqlite_site, game):
    room = Class(sqlite_site, game=game, options={}, table_size=2)
    room.join(), room.join()
    [table] = room.start()
    [opening] = room.state()["games"]
    assert opening["progress"] < 0.05
    assert opening["stuck"] == 0
    table.play(moves=20)
    assert 0.05 < room.state()["games"][0]["progress"] < 1
    assert refused(table.call("GET", token=room.token)) == (403, "no-seat")
    aged = "UPDATE tables SET updated = updated - 121, version = version + 1 WHERE id = :id"
    run_sql(sqlite_site, aged, id=table.id)
    assert room.state()["games"][0]["stuck"] == 2
    for paused in (True, False):
        room.ok("PATCH", "", {"paused": paused})
        assert room.state()["games"][0]["stuck"] == 0


def test_paper_games_count_and_names_stay_text_in_the_csv(sqlite_site):
    room = Class(sqlite_site)
    names = ['=HYPERLINK("x")', "007", 'Zoé; "la" grande']
    first, twin = room.join(avatar="cat"), room.join(avatar="cat")
    players = [{"pupil": twin, "score": 9}, *({"name": n, "score": 4} for n in names)]
    room.ok("POST", "/paper-games", {"players": players})
    tied = [{"pupil": first, "score": 5}, {"pupil": twin, "score": 5, "won": True}]
    room.ok("POST", "/paper-games", {"players": tied})
    text = room.call("GET", "/results.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text), delimiter=";"))
    assert [(row["Élève"], row["Étoiles"], row["Rang"]) for row in rows] == [
        ("Chat 2", "3", "1"),
        ('\'=HYPERLINK("x")', "1", "2"),
        ("'007", "1", "2"),
        ('Zoé; "la" grande', "1", "2"),
        ("Chat 1", "1", "2"),
        ("Chat 2", "3", "1"),
    ]
    assert "Pupil,Round" in room.call("GET", "/results.csv?language=en").text
    twice = {"players": [tied[0], tied[0]]}
    assert refused(room.call("POST", "/paper-games", twice)) == (422, "listed-twice")
    room.ok("DELETE", f"/paper-games/{room.state()['games'][0]['id']}")
    assert [game["winners"] for game in room.ok("GET", "/games")] == [[1]]
    assert [sorted(filter(None, table.pupils)) for table in room.start()] == [[first, twin]]


def test_namesakes_keep_their_numbers_and_the_csv_names_the_edition(sqlite_site):
    edition = sqlite_site.ok("POST", "/api/editions", {"game": "dice", "name": "=Mer"})["id"]
    room = Class(sqlite_site, edition=edition, table_size=2)
    names = {room.join("Léo"): "Léo 1", room.join("Léo"): "Léo 2"}
    for _ in range(2):
        [table] = room.start()
        seated = [seat["name"] for seat in table.state()["table"]["seats"]]
        assert seated == [names[pupil] for pupil in table.pupils]
        table.play()
    assert room.call("GET", "/results.csv").text.count(";'=Mer;") == 4
    sqlite_site.ok("DELETE", f"/api/editions/{edition}", token=sqlite_site.owner_key)
    assert room.call("GET", "/results.csv").text.count(";Les dés enchantés;") == 4


def test_tallies_are_pooled_and_a_device_counts_once(site):
    room = Class(site)
    zoe, leo = room.join(), room.join()
    ali = room.join(beside=zoe)
    sent = [(zoe, {"a": 1}), (ali, {"a": 2, "b": 1}), (leo, {"a": 5}), (None, {"b": 1})]
    for pupil, counts in sent:
        assert room.call("PUT", "/tallies/die", {"counts": counts}, pupil).status_code == 204
    assert room.state(leo)["tallies"] == {"die": {"counts": {"a": 7, "b": 2}, "devices": 3}}
    assert refused(room.call("PUT", "/tallies/die", {"counts": {"a": -1}})) == (422, "invalid")
    for removed in (zoe, leo):
        room.ok("DELETE", f"/pupils/{removed}")
    assert room.state(ali)["tallies"] == {"die": {"counts": {"a": 2, "b": 2}, "devices": 2}}
    room.ok("DELETE", "/tallies/die")
    assert room.state()["tallies"] == {}


def test_tallies_hold_a_full_class_but_cannot_grow_for_ever():
    room, counts = Classroom("", "", "", "", Plan("hunt"), 0, 0), dict.fromkeys("abcdefghijkl", 1)
    for experiment in range(tallies.MOST_EXPERIMENTS):
        for device in range(61):
            room = tallies.with_tally(room, str(experiment), device, counts)
    with pytest.raises(ClassError):
        tallies.with_tally(room, "one more", 0, {})
    with pytest.raises(ClassError):
        for device in range(61, 100):
            room = tallies.with_tally(room, "0", device, counts)


def test_only_the_teacher_and_the_owner_run_a_class(sqlite_site):
    room = Class(sqlite_site)
    zoe = room.join("Zoé")
    for method, path, body in [
        ("PATCH", "", {"paused": True}),
        ("DELETE", "", None),
        ("POST", "/rounds", {"round": 1}),
        ("POST", "/latecomers", None),
        ("PATCH", f"/pupils/{zoe}", {"out": True}),
        ("DELETE", f"/pupils/{zoe}", None),
        ("POST", f"/pupils/{zoe}/return-code", None),
        ("POST", "/paper-games", {"players": [{"pupil": zoe, "score": 1}]}),
        ("DELETE", "/paper-games/1", None),
        ("PUT", "/paper-games/1", {"players": []}),
        ("GET", "/results", None),
        ("PATCH", "/results/1", {"counts": False}),
        ("GET", "/results.csv", None),
        ("GET", "/results.xlsx", None),
        ("POST", "/undo", {"step": 1}),
        ("DELETE", f"/pupils/{zoe}?erase=true", None),
        ("DELETE", "/tallies/die", None),
    ]:
        for token in (room.tokens[zoe], None):
            answer = sqlite_site.call(method, room.path + path, body, token)
            assert refused(answer) == (403, "not-teacher"), path
    assert sqlite_site.ok("GET", room.path).keys() == {"id", "plan"}
    assert refused(sqlite_site.call("GET", f"{room.path}/games")) == (403, "not-in-class")
    assert sqlite_site.ok("GET", room.path, token=sqlite_site.owner_key) == room.state()


def test_a_plan_that_cannot_be_played_and_a_fifth_pupil_are_refused(sqlite_site):
    for plan in ({"game": "chess"}, {"options": {"turns": 9}}, {"bot": "x"}, {"table_size": 5}):
        answer = sqlite_site.call("POST", "/api/classes", {"game": "dice"} | plan)
        assert refused(answer) == (422, "invalid")
    room = Class(sqlite_site)
    assert refused(room.call("POST", "/rounds", {"round": 1})) == (409, "nobody-to-seat")
    first = room.join()
    for _ in range(3):
        room.join(beside=first)
    assert refused(room.call("POST", "/pupils", {"avatar": "cat"}, first)) == (409, "device-full")


def test_an_erased_table_frees_its_pupils_and_a_damaged_class_can_be_erased(sqlite_site):
    room, owner = Class(sqlite_site), sqlite_site.owner_key
    zoe = room.join()
    [table] = room.start()
    sqlite_site.ok("DELETE", f"/api/owner/tables/{table.id}", token=owner)
    room.ok("POST", "/latecomers")
    [table] = room.tables()
    assert room.state(zoe)["table"] == table.id
    table.play()
    rematch = table.call("POST", "/rematch", token=room.tokens[zoe]).json()["id"]
    rewrite(room, lambda document: document.pop("plan"))
    assert refused(room.call("GET")) == (410, "damaged")
    listed = sqlite_site.ok("GET", "/api/owner/classes", token=owner)
    assert [row["id"] for row in listed if row["damaged"]] == [room.id]
    sqlite_site.ok("DELETE", room.path, token=owner)
    assert sqlite_site.call("GET", f"/api/tables/{rematch}").status_code == 404


def test_a_class_survives_a_kill_and_erasing_it_leaves_no_name(start_site, tmp_path):
    site = start_site()
    room = Class(site)
    room.join("Zéphyrine")
    [table] = room.start()
    table.play()
    before = room.state()
    before["devices"][0]["online"] = False
    site.servers[0].kill()
    site.servers[0].start()
    assert room.state() == before
    room.ok("DELETE")
    assert not any("Zéphyrine".encode() in f.read_bytes() for f in tmp_path.glob("tablee.sqlite3*"))


def test_the_first_stored_class_opens_whole_and_an_unused_one_is_erased(start_site, tmp_path):
    """The sample is never remade: it stands for what teachers have stored."""
    with closing(sqlite3.connect(tmp_path / "tablee.sqlite3")) as connection:
        connection.executescript((DATA / "class-1.sql").read_text(encoding="utf-8"))
    sample = json.loads((DATA / "class-1.json").read_bytes())
    site = start_site("--keep-days", "0")
    room = Class(site, sample["created"])
    room.tokens = {int(pupil): token for pupil, token in sample["tokens"].items()}
    assert cut_to(room.state(), sample["state"]) == sample["state"]
    assert site.ok("POST", "/api/join", {"code": sample["created"]["code"]})["id"] == room.id
    assert all(table.play()["winners"] for table in room.tables() + room.start())
    # Any of a tablet's tokens still brings in a friend, and a pupil can still change tablets.
    friend = room.join("Ami", beside=2)
    room.ok("PATCH", "/pupils/3", {"device": 1})
    room.tokens[3] = room.tokens[1] + ".3"
    [table] = room.start()
    assert set(table.pupils) == {1, 2, 3, friend}
    assert table.play()["winners"]
    site.servers[0].stop()
    site = start_site("--keep-days", "0.00001")
    wait_until(lambda: site.call("GET", room.path).status_code == 404)


def test_the_second_stored_class_opens_whole_and_its_steps_can_be_undone(start_site, tmp_path):
    """The sample is never remade: it stands for what teachers have stored."""
    with closing(sqlite3.connect(tmp_path / "tablee.sqlite3")) as connection:
        connection.executescript((DATA / "class-2.sql").read_text(encoding="utf-8"))
    sample = json.loads((DATA / "class-2.json").read_bytes())
    room = Class(start_site("--keep-days", "0"), sample["created"])
    room.device_tokens = {int(device): token for device, token in sample["devices"].items()}
    assert cut_to(room.state(), sample["state"]) == sample["state"]
    assert cut_to(room.ok("GET", "/results"), sample["results"]) == sample["results"]
    while room.state()["round"] == 2:
        room.undo()
    assert [pupil["name"] for pupil in room.state()["pupils"]] == ["Zoé", None, "Léo", "Léo"]
    assert room.state()["tallies"] == {"die": {"counts": {"belle": 3}, "devices": 1}}
    assert all(table.play()["winners"] for table in room.start())


def test_a_class_plays_an_editions_rules_even_those_that_seat_fewer(sqlite_site):
    zipped = (Path(__file__).parents[2] / "examples" / "sous-la-mer.zip").read_bytes()
    made = sqlite_site.call("POST", "/api/edition-imports", content=zipped).json()
    powers = sqlite_site.ok("GET", f"/api/editions/{made['id']}")["options"]["powers"]
    room = Class(sqlite_site, game="hunt", options={}, edition=made["id"], scoring="together")
    first = room.join()
    room.join(beside=first), room.join(beside=first)
    [table] = room.start()
    played = table.state()["table"]
    assert (played["edition"], played["options"]["powers"]) == (made["id"], powers)
    assert table.pupils.count(None) == 1
    room.ok("PATCH", "", {"plan": {"game": "hunt", "options": {"powers": {"trader": None}}}})
    assert [len(table.pupils) for table in room.start()] == [3]
