"""A client of the server's API, as a program written from `docs/dev/http.md` would be."""

import json
from contextlib import contextmanager
from itertools import cycle
from random import Random

import httpx
from websockets.sync.client import connect

from tests.support.server import PATIENCE

PERSON = {}
OPEN = {"open": True}


class Api:
    """With several servers, each request and each socket goes to the next one."""

    def __init__(self, *servers):
        self.servers = servers
        self._turns = cycle(servers)
        # Plain http needs no certificates, which are slow to load.
        self._http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)

    @property
    def owner_key(self):
        return self.servers[0].owner_key

    @property
    def log(self):
        return "".join(server.log for server in self.servers)

    def call(self, method, path, body=None, token=None, headers=None, **more):
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        url = next(self._turns).url + path
        return self._http.request(method, url, json=body, headers=headers, **more)

    def ok(self, method, path, body=None, token=None):
        response = self.call(method, path, body, token)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def table(self, game="dice", seats=(PERSON, PERSON), **more):
        return Table(self, self.ok("POST", "/api/tables", {"game": game, "seats": seats, **more}))

    @contextmanager
    def socket(self, table_id, **options):
        url = f"ws://127.0.0.1:{next(self._turns).port}/api/tables/{table_id}/live"
        options = {"open_timeout": PATIENCE, "close_timeout": 1, "max_queue": None} | options
        with connect(url, proxy=None, **options) as connection:
            yield Socket(connection)


class Table:
    def __init__(self, api, created):
        self.api, self.created = api, created
        self.id, self.tokens, self.host = created["id"], created["tokens"], created["host_token"]
        self.path = f"/api/tables/{self.id}"

    def call(self, method, path="", body=None, token=None):
        return self.api.call(method, self.path + path, body, token)

    def state(self, seat=None):
        return self.api.ok("GET", self.path, token=None if seat is None else self.tokens[seat])

    def record(self):
        return self.api.ok("GET", f"{self.path}/record")

    def move(self, seat, seq, move):
        return self.call("POST", "/moves", {"seq": seq, "move": move}, self.tokens[seat])

    def set_seat(self, seat, **change):
        return self.api.ok("PUT", f"{self.path}/seats/{seat}", change, self.host)["token"]

    def play(self, moves=10_000, seed=0):
        """Random moves for the people, at most so many; bots play theirs. The last state."""
        rng, state = Random(seed), self.state()
        while moves and (seat := state["to_act"]) is not None:
            if not state["legal"]:
                state = self.state(seat if self.tokens[seat] else None)
                continue
            response = self.move(seat, state["seq"], rng.choice(state["legal"]))
            assert response.status_code == 200, response.text
            state, moves = response.json(), moves - 1
        return state

    @contextmanager
    def watch(self, seat=None, **greeting):
        """A socket whose first frame has come, as `first`."""
        with self.api.socket(self.id) as socket:
            token = None if seat is None else self.tokens[seat]
            socket.send(**{"token": token, "since": 0, **greeting})
            socket.first = socket.next()
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.frames = []

    def send(self, **frame):
        self.connection.send(json.dumps(frame))

    def next(self):
        self.frames.append(json.loads(self.connection.recv(PATIENCE)))
        return self.frames[-1]

    def until(self, kind="state", test=lambda frame: True):
        while (frame := self.next())["type"] != kind or not test(frame):
            pass
        return frame

    def reach(self, seq):
        """The state at `seq` or later, which may have come already."""
        seen = [frame for frame in self.frames if frame.get("seq", -1) >= seq]
        return seen[-1] if seen else self.until(test=lambda state: state["seq"] >= seq)

    def events(self):
        return [event for frame in self.frames for event in frame.get("events", ())]


def refused(response):
    """A refusal's status and code, once its shape is checked."""
    body = response.json()
    assert body["detail"] == body["reason"]["en"] != body["reason"]["fr"]
    return response.status_code, body["code"]
