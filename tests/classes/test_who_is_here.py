"""Attendance, tablets that are shared, swapped or wiped, and namesakes."""

from itertools import combinations

from tests.support.clients import refused
from tests.support.school import Class
from tests.support.server import wait_until

TEN_ON_FOUR = (["A", "B", "C"], ["D", "E", "F"], ["G", "H"], ["I", "J"])


def missing(room):
    return [pupil["id"] for pupil in room.api.ok("GET", f"{room.path}/missing")]


def seats(table):
    return table.state()["table"]["seats"]


def test_the_teacher_sees_which_tablets_answer_and_leaves_the_absent_out(site):
    room = Class(site)
    [zoe], [leo, ali] = room.share(["Zoé"], ["Léo", "Ali"])
    with room.listen(zoe, server=-1) as tablet:
        tablet.next()
        wait_until(lambda: [d["online"] for d in room.state()["devices"]] == [True, False])
    [table] = room.start(absent=[leo, ali])
    assert set(table.pupils) == {zoe, None}
    room.come_back(leo, beside=leo)
    room.ok("POST", "/latecomers")
    assert set(room.tables()[0].pupils) == {zoe, leo, None}
    assert room.pupil(ali)["out"]


def test_a_tablet_lets_out_only_its_own_and_a_deserted_table_waits(sqlite_site):
    room = Class(sqlite_site)
    [zoe], [leo] = room.share(["Zoé"], ["Léo"])
    [table] = room.start()
    assert refused(room.call("DELETE", f"/pupils/{leo}/presence", pupil=zoe)) == (404, "no-pupil")
    room.ok("POST", "/rounds", {"round": 2, "absent": [leo]})
    [table] = room.tables()
    assert room.call("DELETE", f"/pupils/{zoe}/presence", pupil=zoe).status_code == 204
    assert room.state(zoe)["table"] is None
    assert [seat["bot"] for seat in seats(table) if seat["name"]] == [None]
    room.come_back(zoe, beside=zoe)
    assert table.play()["winners"]


def test_names_are_offered_only_in_the_teacher_s_sight_and_never_one_who_is_playing(sqlite_site):
    room = Class(sqlite_site)
    [zoe], [leo] = room.share(["Zoé"], ["Léo"])
    take = lambda pupil: sqlite_site.call("PUT", f"{room.path}/pupils/{pupil}/presence")  # noqa: E731
    assert missing(room) == []
    assert refused(take(leo)) == (409, "not-missing")
    with room.listen() as teacher, room.listen(zoe) as tablet:
        teacher.next(), tablet.next()
        wait_until(lambda: missing(room) == [leo])
        assert refused(take(zoe)) == (409, "not-missing")
        room.ok("PATCH", "", {"activity": "attendance"})
        assert missing(room) == [zoe, leo]


def test_a_wiped_tablet_takes_its_pupils_back_with_their_seats_and_tallies(site):
    room = Class(site)
    [ines, leo], _ = room.share(["Inès", "Léo"], ["Zoé"])
    room.call("PUT", "/tallies/die", {"counts": {"a": 3}}, ines)
    [table] = room.start()
    old, seq = room.tokens[ines], table.play(moves=1)["seq"]
    with room.listen() as teacher:
        teacher.next()
        wait_until(lambda: all(len(missing(room)) == 3 for _ in site.servers))
        room.come_back(leo, beside=room.come_back(ines))
    assert refused(table.call("GET", token=old)) == (403, "no-seat")
    assert room.state(ines)["own_tallies"] == {"die": {"a": 3}}
    assert [len(room.state()[part]) for part in ("pupils", "devices")] == [3, 2]
    [table] = room.tables()
    assert table.state()["seq"] == seq
    assert table.play()["winners"]


def test_a_return_code_works_on_a_tablet_where_she_came_in_again(sqlite_site):
    room = Class(sqlite_site, table_size=2)
    [ines], _ = room.share(["Inès"], ["Zoé"])
    room.call("PUT", "/tallies/die", {"counts": {"a": 3}}, ines)
    [first] = room.start()
    double = room.join("ines")
    room.ok("POST", "/latecomers")
    code = {"code": room.ok("POST", f"/pupils/{ines}/return-code")["code"]}
    [token] = sqlite_site.ok("POST", "/api/join", code, room.tokens[double])["tokens"].values()
    state = sqlite_site.ok("GET", room.path, token=token)
    assert [(p["id"], p["number"]) for p in state["pupils"]] == [(ines, None)]
    assert (state["table"], state["own_tallies"]) == (first.id, {"die": {"a": 3}})
    assert [table.id for table in room.tables()] == [first.id]


def test_the_teacher_makes_one_pupil_of_a_double(sqlite_site):
    room = Class(sqlite_site, table_size=2)
    [ines], [zoe] = room.share(["Inès"], ["Zoé"])
    room.start()[0].play()
    stars, double = room.stars()[ines], room.join("Ninou")
    room.start(absent=[ines])[0].play()
    stars += room.stars()[double]
    room.ok("PATCH", f"/pupils/{double}", {"same_as": ines})
    room.follow_moves()
    assert room.stars().keys() == {ines, zoe}
    assert room.stars()[ines] == stars
    assert room.start()[0].play()["winners"]


def test_one_who_was_still_typing_plays_with_those_of_his_tablet(sqlite_site):
    room = Class(sqlite_site, options={}, table_size=2)
    [zoe], [ali] = room.share(["Zoé"], ["Ali"])
    room.start()
    leo = room.join("Léo", beside=zoe)
    room.ok("POST", "/latecomers")
    assert [set(table.pupils) for table in room.tables()] == [{ali, None}, {zoe, leo}]
    assert room.state(zoe)["at_table"] == [zoe, leo]


def test_pupils_who_share_tablets_swap_them_and_are_shown_where_to_go(site):
    room = Class(site, mixes=True)
    room.share(*TEN_ON_FOUR)
    pairs = []
    for number in range(3):
        before = {pupil["id"]: pupil["device"] for pupil in room.state()["pupils"]}
        tables = room.start()
        pairs += [
            p for table in tables for p in combinations(sorted(filter(None, table.pupils)), 2)
        ]
        state = room.state()
        numbers = {device["id"]: device["number"] for device in state["devices"]}
        moved = {p["id"]: p["device"] for p in state["pupils"] if p["device"] != before[p["id"]]}
        assert bool(moved) == bool(number)
        for device, token in room.device_tokens.items():
            told = site.ok("GET", room.path, token=token)["leavers"]
            sent = {pupil: numbers[to] for pupil, to in moved.items() if before[pupil] == device}
            assert {leaver["id"]: leaver["to"] for leaver in told} == sent
        for table in tables:
            assert all(table.state(s)["seat"] == s for s, p in enumerate(table.pupils) if p)
    assert len(set(pairs)) > len(pairs) / 2


def test_the_teacher_moves_a_pupil_but_a_tablet_stays_at_one_table(sqlite_site):
    room = Class(sqlite_site, table_size=2)
    room.share(["A"], ["B"], ["C"], ["D"])
    here, there = room.start()
    (one, other), stranger = here.pupils, there.pupils[0]
    device = {"device": room.pupil(other)["device"]}
    room.ok("PATCH", f"/pupils/{stranger}", device)
    assert not room.pupil(stranger)["seated"]
    assert seats(there)[0]["bot"]
    room.undo()
    assert there.state(0)["seat"] == 0
    assert refused(room.call("PATCH", f"/pupils/{one}", {"device": 999})) == (404, "no-device")
    old = room.tokens[one]
    room.ok("PATCH", f"/pupils/{one}", device)
    room.follow_moves()
    assert refused(here.call("GET", token=old)) == (403, "no-seat")
    assert room.tables()[0].play()["winners"]


def test_next_week_pupils_take_any_tablet_though_last_week_s_games_were_left(sqlite_site):
    room = Class(sqlite_site, table_size=2)
    [zoe, leo], [ali, eva] = room.share(["Zoé", "Léo"], ["Ali", "Eva"])
    room.start()
    room.ok("PATCH", "", {"activity": "attendance"})
    with room.listen() as teacher:
        teacher.next()
        room.come_back(ali, beside=zoe), room.come_back(leo, beside=eva)
    assert sorted(sorted(table.pupils) for table in room.start()) == [[zoe, ali], [leo, eva]]


def test_no_two_pupils_are_called_the_same(sqlite_site):
    room = Class(sqlite_site, table_size=4)
    [ids] = room.share(["Léo", "Léo", "Léo 2", "\u3164"])
    [table] = room.start()
    names = dict(zip(table.pupils, (seat["name"] for seat in seats(table)), strict=True))
    assert [names[pupil] for pupil in ids] == ["Léo 1", "Léo 3", "Léo 2", None]
    assert room.pupil(room.join("panda", avatar="cat"))["number"] == 2


def test_a_twin_is_shown_as_the_animal_that_she_plays_as(sqlite_site):
    room = Class(sqlite_site, options={})
    room.join(avatar="cat"), room.join(avatar="cat")
    [table] = room.start()
    before = [seat["avatar"] for seat in seats(table)]
    room.join(avatar="cat")
    room.ok("POST", "/latecomers")
    [table] = room.tables()
    animals = [seat["avatar"] for seat in seats(table)]
    assert animals == [room.state(pupil)["pupils"][0]["plays_as"] for pupil in table.pupils]
    assert len(set(animals)) == 3
    assert all(old in (None, new) for old, new in zip(before, animals, strict=True))


def test_a_class_follows_an_edition_that_gains_teams_and_loses_the_expert(sqlite_site):
    made = sqlite_site.ok("POST", "/api/editions", {"game": "hunt", "name": "Mer"})
    plan = {"game": "hunt", "options": {}, "edition": made["id"]}
    room = Class(sqlite_site, **plan, bot="expert", scoring="together")
    usual = sqlite_site.ok("GET", f"/api/editions/{made['id']}")["options"]
    rules = {"options": {"was": usual, "now": {"teams": True, "goal": "fewest", "hand": 3}}}
    sqlite_site.ok("PATCH", f"/api/editions/{made['id']}", rules, made["token"])
    [ids] = room.share(["A", "B", "C"])
    [table] = room.start()
    assert [seat["bot"] for seat in seats(table) if seat["bot"]] == ["medium"]
    assert room.call("PATCH", "", {"plan": plan | {"bot": "expert"}}).status_code == 422
    winners = table.play()["winners"]
    assert room.stars() == {p: 3 if s in winners else 1 for s, p in enumerate(table.pupils) if p}
    assert room.state()["together"] == {"pupils": 1, "robots": 0}
    room.paper((ids[0], 9), (ids[1], 1), (ids[2], -9), ("D", 2))
    assert room.ok("GET", "/games")[-1]["winners"] == [0, 2]
