"""A class as a program written from `docs/dev/http.md` would drive it."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.clients import Socket, Table
from tests.support.server import PATIENCE

ANIMALS = ["cat", "dog", "rabbit", "panda", "frog", "lion", "penguin", "unicorn"]
SHORT_DICE = {"game": "dice", "options": {"turns": 1}, "bot": "random"}


class Class:
    def __init__(self, api, created=None, **plan):
        self.api = api
        self.created = created or api.ok("POST", "/api/classes", SHORT_DICE | plan)
        self.id, self.token = self.created["id"], self.created["token"]
        self.path = f"/api/classes/{self.id}"
        self.tokens = {}
        self.device_tokens = {}

    def ok(self, method, path="", body=None):
        return self.api.ok(method, self.path + path, body, self.token)

    def call(self, method, path="", body=None, pupil=None):
        return self.api.call(method, self.path + path, body, self.tokens.get(pupil, self.token))

    def state(self, pupil=None):
        return self.api.ok("GET", self.path, token=self.tokens.get(pupil, self.token))

    def join(self, name=None, beside=None, avatar=None):
        body = {"name": name, "avatar": avatar or ANIMALS[len(self.tokens) % 8]}
        pupil = self.api.ok("POST", f"{self.path}/pupils", body, self.tokens.get(beside))
        return self._admit(pupil)

    def come_back(self, pupil, beside=None):
        path = f"{self.path}/pupils/{pupil}/presence"
        return self._admit(self.api.ok("PUT", path, token=self.tokens.get(beside)))

    def _admit(self, pupil):
        self.tokens[pupil["id"]] = pupil["token"]
        self.device_tokens.setdefault(pupil["device"], pupil["token"].partition(".")[0])
        return pupil["id"]

    def share(self, *tablets):
        """From each tablet's names to its pupils' ids."""
        found = []
        for first, *others in tablets:
            first = self.join(first)
            found.append([first, *(self.join(name, beside=first) for name in others)])
        return found

    def follow_moves(self):
        """Each pupil's token, as the tablet that she is now on makes it."""
        for pupil in self.state()["pupils"]:
            if token := self.device_tokens.get(pupil["device"]):
                self.tokens[pupil["id"]] = f"{token}.{pupil['id']}"

    def pupil(self, pupil):
        return next(found for found in self.state()["pupils"] if found["id"] == pupil)

    def stars(self):
        return {line["pupil"]: line["stars"] for line in self.state()["standings"]}

    def undo(self):
        self.ok("POST", "/undo", {"step": self.state()["undo"]["id"]})

    def paper(self, *players, **more):
        """Each player is a pupil's id or a name, with a score."""
        lines = [
            {"name" if isinstance(who, str) else "pupil": who, "score": n} for who, n in players
        ]
        return self.call("POST", "/paper-games", {"players": lines, **more})

    def start(self, **more):
        self.ok("POST", "/rounds", {"round": self.state()["round"] + 1, **more})
        if self.state()["mixes"]:
            self.follow_moves()
        return self.tables()

    def tables(self):
        """This round's, each with its `pupils` by seat."""
        found = []
        for game in self.state()["games"]:
            tokens = [None if s["bot"] else self.tokens.get(s["pupil"]) for s in game["seats"]]
            if game["table"]:
                table = Table(self.api, {"id": game["table"], "tokens": tokens, "host_token": None})
                table.pupils = [seat["pupil"] for seat in game["seats"]]
                found.append(table)
        return found

    @contextmanager
    def listen(self, pupil=None, server=0):
        url = f"ws://127.0.0.1:{self.api.servers[server].port}{self.path}/live"
        with connect(url, proxy=None, open_timeout=PATIENCE, close_timeout=1) as connection:
            connection.send(json.dumps({"token": self.tokens.get(pupil, self.token)}))
            yield Socket(connection)
