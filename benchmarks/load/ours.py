"""A Tablée server, and a two-player table on it with a socket for each seat."""

from __future__ import annotations

import asyncio
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import orjson
import platformdirs
import psutil

from load.wire import Http, Socket

GAMES = ("dice", "hunt")


class Running(NamedTuple):
    process: psutil.Process
    port: int

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])


def scratch_folder() -> Path:
    """On a real disk: the system's temporary folder may be in memory."""
    return platformdirs.user_cache_path("tablee-benchmarks", ensure_exists=True)


@contextmanager
def serving(*flags: str) -> Iterator[Running]:
    with tempfile.TemporaryDirectory(dir=scratch_folder()) as folder:
        command = [sys.executable, "-m", "tablee", "serve", "--no-browser", "--port", "0"]
        with subprocess.Popen(
            [*command, "--no-warm-up", "--data", folder, *flags], stdout=subprocess.PIPE
        ) as child:
            try:
                assert child.stdout
                address = re.search(rb"127\.0\.0\.1:(\d+)", child.stdout.readline())
                assert address, "The server did not start."
                yield Running(psutil.Process(child.pid), int(address[1]))
            finally:
                child.terminate()


class Table:
    def __init__(self, number: int, port: int) -> None:
        self._game, self._port, self._rng = GAMES[number % 2], port, Random(number)
        self._states: list[Any] = [{"seq": -1}, {"seq": -1}]
        self._seq = -1
        self._updated: asyncio.Future[None] = asyncio.Future()
        self._sockets: list[Socket] = []
        self.http = Http(port)

    async def open(self, http: Http) -> Table:
        created = await http.post("/api/tables", {"game": self._game, "seats": [{}, {}]})
        self._path, self._tokens = f"/api/tables/{created['id']}", created["tokens"]
        for seat, token in enumerate(self._tokens):
            socket = await Socket(partial(self._hear, seat)).open(self._port, f"{self._path}/live")
            socket.send(orjson.dumps({"token": token, "since": 0}))
            self._sockets.append(socket)
        await self._updated
        return self

    def _hear(self, seat: int, payload: bytes) -> None:
        state = self._states[seat] = orjson.loads(payload)
        if state["type"] != "state":
            self._updated.set_exception(RuntimeError(state))
        elif self._states[1 - seat]["seq"] == state["seq"] > self._seq:
            self._seq = state["seq"]
            self._updated.set_result(None)

    @property
    def is_over(self) -> bool:
        return self._states[0]["to_act"] is None

    async def move(self, by_http: bool = False) -> None:
        """A random legal move. Returns when both seats have the new state."""
        seat = self._states[0]["to_act"]
        move = {"seq": self._seq, "move": self._rng.choice(self._states[seat]["legal"])}
        self._updated = asyncio.Future()
        if by_http:
            await self.http.post(f"{self._path}/moves", move, self._tokens[seat])
        else:
            self._sockets[seat].send(orjson.dumps({"type": "move", **move}))
        await self._updated

    def close(self) -> None:
        self.http.close()
        for socket in self._sockets:
            socket.transport.close()
