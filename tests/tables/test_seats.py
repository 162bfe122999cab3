"""Joining, the host's powers, presence, reactions, rematches and the owner, on both databases."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import OPEN, PERSON, Table, refused
from tests.support.server import wait_until


def connected(state):
    return [seat["connected"] for seat in state["table"]["seats"]]


def assert_shut_out(socket, status):
    assert socket.until("error")["status"] == status
    with pytest.raises(ConnectionClosed):
        socket.next()


def test_a_child_joins_by_code_and_claims_the_open_seat(site):
    table = site.table("hunt", [{"colour": "red"}, OPEN | {"colour": "blue"}])
    code = table.created["code"]
    typed = f" {code[:3].lower()} - {code[3:].replace('5', 's')} "
    assert site.ok("POST", "/api/join", {"code": typed}) == {"id": table.id}
    assert table.tokens[1] is None
    with table.watch(0) as host:
        person = {"name": "Léo", "avatar": "frog", "colour": "red"}
        table.tokens[1] = site.ok("POST", f"{table.path}/seats/1/claim", person)["token"]
        state = host.until(test=lambda state: not state["table"]["seats"][1]["open"])
    assert state["events"] == []
    assert state["table"]["seats"][1].items() >= (person | {"colour": "blue"}).items()
    assert len(table.state(1)["view"]["hand"]) == 5


def test_of_children_who_claim_one_seat_only_one_gets_it(site):
    table = site.table("dice", [OPEN, OPEN])
    with ThreadPoolExecutor(6) as threads:
        answers = threads.map(lambda _: table.call("POST", "/seats/0/claim", {}), range(6))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5


def test_a_nameless_seat_cannot_be_stolen(site):
    table = site.table("dice", [PERSON, {"bot": "easy"}])
    for seat in (0, 1):
        assert refused(table.call("POST", f"/seats/{seat}/claim", {})) == (409, "seat-taken")
    for seat in (2, -1):
        assert refused(table.call("POST", f"/seats/{seat}/claim", {})) == (404, "no-such-seat")
    for token in (None, table.tokens[0], site.table().host):
        assert refused(table.call("PUT", "/seats/0", {"move": True}, token)) == (403, "not-host")
        assert refused(table.call("DELETE", token=token)) == (403, "not-host")
    assert table.state(0)["seat"] == 0


@pytest.mark.parametrize("change", [{"open": True}, {"bot": "random"}, {"move": True}])
def test_a_departed_players_token_stops_working(site, change):
    table = site.table("sticks", [{"name": "Zoé"}, PERSON])
    with table.watch(0) as departed, table.watch(1, also=table.tokens) as shared:
        assert shared.first["held"] == [0, 1]
        new_token = table.set_seat(0, **change)
        for _ in site.servers:
            assert refused(table.move(0, 1, "take 1")) == (403, "no-seat")
        assert_shut_out(departed, 403)
        assert shared.until(test=lambda state: "held" in state)["held"] == [None, 1]
        if "bot" in change:
            assert shared.reach(2)["to_act"] == 1
    assert refused(table.call("GET", token=table.tokens[0])) == (403, "no-seat")
    with table.watch(0) as again:
        assert (again.first["type"], again.first["status"]) == ("error", 403)
    seat = table.state()["table"]["seats"][0]
    assert (seat["open"], seat["bot"]) == ("open" in change, change.get("bot"))
    assert (new_token is not None) == ("move" in change)
    assert seat["name"] == (None if "open" in change else "Zoé")
    if new_token:
        table.tokens[0] = new_token
        assert table.move(0, 1, "take 1").status_code == 200


@pytest.mark.parametrize("change", [{}, {"open": True, "move": True}, {"bot": "genius"}])
def test_an_unclear_seat_change_is_refused(sqlite_site, change):
    table = sqlite_site.table()
    assert refused(table.call("PUT", "/seats/0", change, table.host))[0] == 422
    assert table.state(0)["seat"] == 0


def test_the_host_deletes_the_table(site):
    table = site.table()
    with table.watch(0) as here, table.watch() as there:
        assert table.call("DELETE", token=table.host).status_code == 204
        assert_shut_out(here, 404)
        assert_shut_out(there, 404)
    for _ in site.servers:
        assert refused(table.call("GET")) == (404, "no-table")
    join = site.call("POST", "/api/join", {"code": table.created["code"]})
    assert refused(join) == (404, "unknown-code")


def test_everyone_sees_who_is_connected_and_a_reload_does_not_flicker(site):
    table = site.table("hunt", [PERSON, PERSON, PERSON, {"bot": "easy"}])
    with table.watch() as projector:
        assert connected(projector.first) == [False, False, False, True]
        with table.watch(0, also=[table.tokens[2], "wrong"]) as tablet:
            assert tablet.first["held"] == [2, None]
            projector.until(test=lambda state: connected(state) == [True, False, True, True])
        with table.watch(2):
            state = projector.next()
            assert connected(state) == [False, False, True, True]
            wait_until(lambda: all(connected(table.state()) == connected(state) for _ in "ab"))


def test_reactions_reach_everyone_and_free_chat_does_not(site):
    table = site.table()
    with table.watch(1) as child, table.watch() as spectator:
        child.send(type="react", reaction="you are silly")
        assert child.until("error")["code"] == "unknown-reaction"
        spectator.send(type="react", reaction="laugh")
        assert spectator.until("error")["status"] == 403
        child.send(type="react", reaction="bravo", text="hello")
        expected = {"type": "reaction", "seat": 1, "reaction": "bravo"}
        assert child.until("reaction") == spectator.until("reaction") == expected
        for _ in range(100):
            child.send(type="react", reaction="wow")
        assert child.until("error")["status"] == 429


def test_a_rematch_loses_no_player(site):
    seats = [{"name": "Zoé"}, {"bot": "easy"}, {"name": "Léo"}]
    table = site.table("dice", seats, options={"turns": 1}, hints=False)
    assert refused(table.call("POST", "/rematch", token=table.host)) == (409, "not-over")
    table.play()
    assert refused(table.call("POST", "/rematch")) == (403, "no-seat")
    askers = [table.host, table.tokens[0], table.tokens[2]] * 2
    with table.watch() as spectator, ThreadPoolExecutor(6) as threads:
        answers = threads.map(lambda t: site.ok("POST", f"{table.path}/rematch", token=t), askers)
        (next_id,) = {answer["id"] for answer in answers}
        spectator.until(test=lambda state: state["table"]["rematch"] == next_id)
    tokens = [*table.tokens[1:], table.tokens[0]]
    rematch = Table(site, {"id": next_id, "tokens": tokens, "host_token": table.host})
    described = rematch.state()["table"]
    assert [seat["name"] or seat["bot"] for seat in described["seats"]] == ["easy", "Léo", "Zoé"]
    assert (described["options"]["turns"], described["hints"]) == (1, False)
    assert site.ok("POST", "/api/join", {"code": table.created["code"]}) == {"id": next_id}
    assert rematch.play()["winners"]
    assert rematch.set_seat(1, move=True)


def test_only_the_owner_lists_reopens_and_erases(site):
    table = site.table("hunt", [{"name": "Zoé"}, {"bot": "easy"}, OPEN])
    path = f"/api/owner/tables/{table.id}"
    for method, route in [
        ("GET", "/api/owner/tables"),
        ("POST", f"{path}/reopen"),
        ("DELETE", path),
        ("DELETE", "/api/owner/everything"),
        ("PUT", "/api/owner/lan"),
    ]:
        for token in (None, table.host):
            assert refused(site.call(method, route, token=token)) == (403, "not-owner")
    for server in site.servers * 2:
        assert site.ok("GET", "/api/server", token=server.owner_key)["is_owner"]
    assert not site.ok("GET", "/api/server")["is_owner"]

    listed = site.ok("GET", "/api/owner/tables", token=site.owner_key)
    (row,) = [row for row in listed if row["id"] == table.id]
    assert (row["game"], row["finished"], row["damaged"]) == ("hunt", False, False)
    assert row["seats"][0]["name"] == "Zoé"
    assert "hash" not in str(listed)

    hand = table.state(0)["view"]["hand"]
    link = parse_qs(site.ok("POST", f"{path}/reopen", token=site.owner_key)["url"].split("#")[1])
    assert site.ok("GET", table.path, token=link["seats"][0])["view"]["hand"] == hand
    for old in (table.tokens[0], table.host):
        assert refused(table.call("GET", token=old)) == (403, "no-seat")
    site.ok("DELETE", path, token=site.owner_key)
    assert refused(site.call("DELETE", path, token=site.owner_key)) == (404, "no-table")


def test_erasing_everything_closes_every_table(site):
    table = site.table()
    with table.watch(0) as here, table.watch(1) as there:
        site.ok("DELETE", "/api/owner/everything", token=site.owner_key)
        assert_shut_out(here, 404)
        assert_shut_out(there, 404)
    assert site.ok("GET", "/api/owner/tables", token=site.owner_key) == []
