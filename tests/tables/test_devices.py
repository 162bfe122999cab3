"""Children who come and go between devices and rematches."""

from urllib.parse import parse_qs

import pytest

from tablee.tables.seats import ANIMALS
from tablee.web.shells import WEB_FOLDER
from tests.support.clients import OPEN, PERSON, Table, refused


@pytest.fixture
def site(sqlite_site):
    return sqlite_site


def animals(table):
    return [seat["avatar"] for seat in table.state()["table"]["seats"]]


def rematch_of(table):
    table.play()
    next_id = table.api.ok("POST", f"{table.path}/rematch", token=table.host)["id"]
    tokens = [*table.tokens[1:], table.tokens[0]]
    return Table(table.api, {"id": next_id, "tokens": tokens, "host_token": table.host})


def test_each_animal_has_its_picture():
    assert {file.stem for file in (WEB_FOLDER / "art/avatars").iterdir()} == set(ANIMALS)


def test_an_animal_is_never_doubled_and_never_changes(site):
    cat = {"avatar": "cat"}
    table = site.table("dice", [OPEN, cat, cat, PERSON], options={"turns": 1})
    assert animals(table) == [None, "cat", "dog", None]
    table.tokens[0] = site.ok("POST", f"{table.path}/seats/0/claim", cat)["token"]
    assert animals(table) == ["rabbit", "cat", "dog", "panda"]
    table.set_seat(1, bot="easy")
    table.tokens[1] = table.set_seat(1, move=True)
    assert animals(rematch_of(table)) == ["cat", "dog", "panda", "rabbit"]


def test_a_device_that_missed_the_rematch_finds_its_tokens(site):
    table, other = site.table("sticks"), site.table("sticks")
    rematch = rematch_of(rematch_of(table))
    held = [*other.tokens, other.host, table.tokens[1], table.host]
    assert site.ok("POST", f"{rematch.path}/tokens", {"tokens": held}) == {
        "tokens": [None, table.tokens[1]],
        "host_token": table.host,
    }


def test_a_seats_link_works_once(site):
    table = site.table("sticks")
    in_link = table.set_seat(0, move=True)
    table.tokens[0] = site.ok("POST", f"{table.path}/renew", token=in_link)["token"]
    for token in (in_link, table.host, None):
        assert refused(table.call("POST", "/renew", token=token)) == (403, "no-seat")
    assert table.state(0)["seat"] == 0


def test_the_owner_reopens_a_game_and_its_rematch_with_nobody_shut_out(site):
    table = site.table("sticks")
    rematch = rematch_of(table)
    with table.watch(0) as still_here:
        path = f"/api/owner/tables/{table.id}/reopen"
        link = parse_qs(site.ok("POST", path, {"keep": True}, site.owner_key)["url"].split("#")[1])
        still_here.send(type="ping")
        still_here.until("pong")
    (spare,), (host,) = link["seats"], link["host"]
    assert [site.ok("GET", at.path, token=spare)["seat"] for at in (table, rematch)] == [1, 0]
    assert [rematch.state(seat)["seat"] for seat in (0, 1)] == [0, 1]
    for token in (host, table.host):
        site.ok("PUT", f"{rematch.path}/seats/0", {"move": True}, token)
    assert refused(rematch.call("GET", token=spare)) == (403, "no-seat")


@pytest.mark.parametrize(
    "pasted",
    [
        "http://192.168.1.25:8642/j/{code}",
        "Viens jouer ! (http://salon.local:8642/J/{code}).",
        "Tape 192.168.2.255:8642/join puis le code « {spaced} », avant 17 h 25. " + "Bises ! " * 9,
        "Classe CE2B25, code : {code}.",
        "On joue ici : http://10.0.0.7:8642/t/{id}.",
    ],
)
def test_a_whole_invitation_is_as_good_as_its_code(site, pasted):
    table = site.table("sticks")
    code = table.created["code"]
    typed = pasted.format(code=code, spaced=f"{code[:3]} {code[3:]}".lower(), id=table.id)
    assert site.ok("POST", "/api/join", {"code": typed}) == {"id": table.id}
    assert all(token.isalnum() for token in (*table.tokens, table.host))
