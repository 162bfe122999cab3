"""Host, Origin, headers, and the limits on what a caller sends."""

import http.client
import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tablee.api.routes import MAX_BODY_BYTES
from tablee.core.json_text import MAX_DEPTH
from tablee.server.bodies import MAX_FRAME_BYTES
from tablee.server.connections import MAX_HEAD_BYTES
from tests.support.clients import refused

JSON = {"Content-Type": "application/json"}
NEW_TABLE = {"game": "dice", "seats": [{"name": "Zoé"}]}


@pytest.fixture
def site(sqlite_site):
    return sqlite_site


@pytest.mark.parametrize(
    "host", ["localhost:1", "LOCALHOST.", "192.168.1.20:8642", "[::1]:80", "ecole.test:8642"]
)
def test_our_own_names_are_answered(site, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert site.call("GET", "/api/games", headers=headers).status_code == 200


@pytest.mark.parametrize(
    "host",
    ["other.test", "localhost.other.test", "127.0.0.1.other.test", "localhost; script-src *"],
)
def test_another_name_is_refused(site, host):
    response = site.call("GET", "/", headers={"Host": host})
    assert refused(response) == (403, "wrong-host")
    assert host not in response.headers["content-security-policy"]


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1"])
def test_another_sites_pages_are_refused_sockets_too(site, origin):
    response = site.call("POST", "/api/tables", NEW_TABLE, headers={"Origin": origin})
    assert refused(response) == (403, "wrong-origin")
    with pytest.raises(InvalidStatus, match="403"), site.socket(site.table().id, origin=origin):
        pass


def test_a_socket_under_another_name_is_refused(site):
    connection = http.client.HTTPConnection("127.0.0.1", site.servers[0].port)
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    upgrade |= {"Sec-WebSocket-Key": "A" * 22 + "==", "Host": "other.test"}
    connection.request("GET", f"{site.table().path}/live", headers=upgrade)
    assert json.load(connection.getresponse())["code"] == "wrong-host"
    connection.close()


@pytest.mark.parametrize("path", ["/", "/api/games", "/static/art/icon.svg", "/nowhere"])
def test_every_answer_carries_a_strict_policy(site, path):
    headers = site.call("GET", path).headers
    policy = dict(part.split(maxsplit=1) for part in headers["content-security-policy"].split(";"))
    assert policy["script-src"] == policy["style-src"] == "'self'"
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert f"ws://127.0.0.1:{site.servers[0].port}" in policy["connect-src"]
    assert (headers["referrer-policy"], headers["x-content-type-options"]) == (
        "same-origin",
        "nosniff",
    )


def test_a_hand_is_never_cached(site):
    assert site.table("hunt").call("GET").headers["cache-control"] == "no-store"


def test_a_large_body_is_refused_before_it_is_sent(site):
    connection = http.client.HTTPConnection("127.0.0.1", site.servers[0].port, timeout=30)
    connection.request("POST", "/api/tables", headers=JSON | {"Content-Length": str(10**10)})
    response = connection.getresponse()
    assert (response.status, json.load(response)["code"]) == (413, "too-large")
    connection.close()


def test_a_large_body_of_unknown_length_is_refused(site):
    for path in ("/api/tables", f"{site.table().path}/moves"):
        chunks = iter([b" " * MAX_BODY_BYTES, b"{}"])
        assert refused(site.call("POST", path, headers=JSON, content=chunks)) == (413, "too-large")


def test_a_request_whose_headers_never_end_is_cut_off(site):
    with socket.create_connection(("127.0.0.1", site.servers[0].port), timeout=30) as caller:
        caller.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(MAX_HEAD_BYTES + 1, b"a"))
        assert caller.recv(100).startswith(b"HTTP/1.1 400")


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        (b'{"game": "dice",\n "seats": [}', "not-json", "line 2, column 12"),
        (b'{"game": "\xe9"}', "not-json", "UTF-8"),
        (b'{"game": "\\ud800", "seats": []}', "not-json", "Unicode"),
        (b'{"game": NaN}', "not-json", "NaN"),
        (b"[" * (MAX_DEPTH + 1) + b"]" * (MAX_DEPTH + 1), "too-deep", "16"),
        (b"[" * 30_000, "too-deep", "16"),
        (b"[" * MAX_DEPTH + b"]" * MAX_DEPTH, "invalid", "must be a JSON object"),
        (b"", "invalid", "The body is missing"),
        ({"seats": [{}]}, "invalid", '"game" is missing'),
        (NEW_TABLE | {"game": "chess"}, "invalid", "Choose from: dice, hunt"),
        (NEW_TABLE | {"seats": [{}] * 5}, "invalid", "1 to 4 players, not"),
        (NEW_TABLE | {"option": {}}, "invalid", '"option" is unknown'),
        (NEW_TABLE | {"options": {"turns": 7}}, "invalid", "turns"),
        (NEW_TABLE | {"seats": [{"name": 7}]}, "invalid", '"seats.0.name" must be a string'),
        (NEW_TABLE | {"seats": [{"bot": ""}]}, "invalid", "Unknown bot"),
        (NEW_TABLE | {"seats": [{"bot": "easy", "open": True}]}, "invalid", "not both"),
        (NEW_TABLE | {"seats": [{"avatar": "../x"}]}, "invalid", "avatar"),
        (NEW_TABLE | {"seats": [{"name": "é" * 41}]}, "name-too-long", "40"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_is_told_its_fault(site, body, code, words):
    content = body if isinstance(body, bytes) else json.dumps(body)
    response = site.call("POST", "/api/tables", headers=JSON, content=content)
    assert refused(response) == (422, code)
    assert words in response.json()["detail"]


def test_json_needs_its_content_type(site):
    response = site.call("POST", "/api/tables", content=json.dumps(NEW_TABLE))
    assert refused(response) == (415, "not-json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_saved_on_windows_reads_like_a_clean_one(site, encoding):
    content = json.dumps(NEW_TABLE, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    created = site.call("POST", "/api/tables", headers=JSON, content=content.encode(encoding))
    state = site.ok("GET", f"/api/tables/{created.json()['id']}")
    assert state["table"]["seats"][0]["name"] == "Zoé"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<img src=x onerror=a()>", "<img src=x onerror=a()>"),
        ("'); DROP TABLE moves; -- {0} %s", "'); DROP TABLE moves; -- {0} %s"),
        (" Zoe\u0301\n\t\x00\u202eL. ", "Zoé L."),
        ("  ", None),
    ],
)
def test_names_stay_text(postgresql_site, typed, kept):
    table = postgresql_site.table("dice", [{"name": typed}])
    assert table.state()["table"]["seats"][0]["name"] == kept


def test_bad_frames_are_told_their_fault_and_a_huge_one_closes_the_socket(site):
    table = site.table()
    with table.watch(0) as socket:
        for frame, code in [("{", "not-json"), ("[]", "invalid"), ("[" * 5000, "too-deep")]:
            socket.connection.send(frame)
            assert socket.until("error")["code"] == code
        socket.send(type="ping", padding="x" * MAX_FRAME_BYTES)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.until("pong")
    for greeting in ({"token": 1}, {"since": "0"}, {"also": "x"}, {"also": [[]]}):
        with table.watch(**greeting) as socket:
            assert socket.first["status"] == 422
    assert table.state()["seq"] == 0
    assert "Exception in ASGI" not in site.log


def test_a_socket_that_floods_is_closed(site):
    with site.table().watch() as socket:
        # One at a time: a client that writes to a closed socket may drop what it had received.
        for _ in range(20_000):
            socket.send(type="ping")
            if (answer := socket.next())["type"] == "error":
                break
        assert answer["status"] == 429
