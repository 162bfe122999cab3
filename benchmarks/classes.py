"""Classes of 35 devices, each with its two sockets, and a move at every table every 2 s.

Seating runs from the teacher's click until the last device holds its table's state. A move's
latency runs from the time it was due until every seat has it. The teacher's lag runs from a move
that changes the scores or the turn until her page shows it. Arguments go to `tablee serve`.
"""

from __future__ import annotations

import asyncio
import gc
import resource
import sys
import time
from functools import partial
from random import Random
from statistics import quantiles
from typing import Any

import orjson
import uvloop
from load import ours
from load.wire import Http, Socket

DEVICES = 35
PERIOD = 2.0
MOVES_EACH = 12
ANIMALS = ("cat", "dog", "rabbit", "panda", "frog", "lion", "penguin", "unicorn")
ROW = "{:>8}{:>9}{:>12}{:>10}{:>10}{:>12}{:>12}{:>6}"


class Table:
    def __init__(self) -> None:
        self.states: dict[Socket, Any] = {}
        self.news = asyncio.Event()

    async def sit(self, port: int, table_id: str, token: str) -> None:
        def hear(payload: bytes) -> None:
            self.states[socket] = orjson.loads(payload)
            self.news.set()

        socket = await Socket(hear).open(port, f"/api/tables/{table_id}/live")
        socket.send(orjson.dumps({"token": token, "since": 0}))
        while socket not in self.states:
            await self._next()

    async def _next(self) -> None:
        self.news.clear()
        await self.news.wait()

    async def move(self, rng: Random) -> Any:
        """Gives the state that follows a random move, once every seat has it."""
        socket, before = next((s, state) for s, state in self.states.items() if state["legal"])
        move = {"type": "move", "seq": before["seq"], "move": rng.choice(before["legal"])}
        socket.send(orjson.dumps(move))
        while any(state["seq"] == before["seq"] for state in self.states.values()):
            await self._next()
        return self.states[socket]

    @property
    def awaits_a_pupil(self) -> bool:
        return any(state["legal"] for state in self.states.values())


class Class:
    def __init__(self, port: int, game: str) -> None:
        self.port, self.game, self.http = port, game, Http(port)
        self.tables: dict[str, Table] = {}
        self.shown: dict[str, object] = {}
        self.unseen: dict[str, tuple[object, float]] = {}
        self.lags: list[float] = []

    async def gather(self) -> None:
        made = await self.http.post("/api/classes", {"game": self.game, "bot": "random"})
        self.path, self.token = f"/api/classes/{made['id']}", made["token"]
        await self._listen(self.token, self._hear_as_teacher)
        self.seatings = []
        for number in range(DEVICES):
            pupil = await self.http.post(f"{self.path}/pupils", {"avatar": ANIMALS[number % 8]})
            sent: asyncio.Future[str] = asyncio.Future()
            await self._listen(pupil["token"], partial(self._hear_as_pupil, sent))
            self.seatings.append(asyncio.create_task(self._sit(sent, pupil["token"])))

    async def _listen(self, token: str, hear: Any) -> None:
        socket = await Socket(hear).open(self.port, f"{self.path}/live")
        socket.send(orjson.dumps({"token": token}))

    def _hear_as_pupil(self, sent: asyncio.Future[str], payload: bytes) -> None:
        if (table := orjson.loads(payload)["table"]) and not sent.done():
            sent.set_result(table)

    async def _sit(self, sent: asyncio.Future[str], token: str) -> None:
        table_id = await sent
        await self.tables.setdefault(table_id, Table()).sit(self.port, table_id, token)

    def _hear_as_teacher(self, payload: bytes) -> None:
        for game in orjson.loads(payload)["games"]:
            shown = self.shown[game["table"]] = game["to_act"], [s["score"] for s in game["seats"]]
            if self.unseen.get(game["table"], (None,))[0] == shown:
                self.lags.append(time.perf_counter() - self.unseen.pop(game["table"])[1])

    async def start(self) -> float:
        began = time.perf_counter()
        await self.http.post(f"{self.path}/rounds", {"round": 1}, self.token)
        await asyncio.gather(*self.seatings)
        return time.perf_counter() - began

    async def play(self, table_id: str, first: float, rng: Random, delays: list[float]) -> None:
        table = self.tables[table_id]
        for turn in range(MOVES_EACH):
            due = first + turn * PERIOD
            await asyncio.sleep(due - time.perf_counter())
            if table.awaits_a_pupil:
                due = min(due, time.perf_counter())
                state = await table.move(rng)
                delays.append(time.perf_counter() - due)
                # A bot answers at once, and its move may hide this one from the teacher.
                expected = state["to_act"], state["scores"]
                if table.awaits_a_pupil and expected != self.shown.get(table_id):
                    self.unseen[table_id] = expected, due


async def measure(count: int) -> None:
    with ours.serving(*sys.argv[1:]) as server:
        classes = [Class(server.port, ours.GAMES[(n + 1) % 2]) for n in range(count)]
        await asyncio.gather(*(room.gather() for room in classes))
        seating = max(await asyncio.gather(*(room.start() for room in classes)))
        delays: list[float] = []
        rng, began, cpu = Random(0), time.perf_counter() + 1, server.cpu_seconds()
        tables = [(room, table) for room in classes for table in room.tables]
        await asyncio.gather(
            *(room.play(t, began + PERIOD * rng.random(), rng, delays) for room, t in tables)
        )
        await asyncio.sleep(1)
        busy = (server.cpu_seconds() - cpu) / (time.perf_counter() - began + 1)
    assert not any(room.unseen for room in classes), "A teacher's page missed a change."
    lags = [lag for room in classes for lag in room.lags]
    move, lag = (quantiles(times, n=100, method="inclusive") for times in (delays, lags))
    figures = [f"{1000 * s:.1f}" for s in (seating, move[49], move[98], lag[49], max(lags))]
    print(ROW.format(count, count * DEVICES, *figures, f"{busy:.0%}"))


async def main() -> None:
    headings = ("seating ms", "move p50", "move p99", "teacher p50", "teacher max", "CPU")
    print(ROW.format("classes", "devices", *headings))
    for count in (1, 10):
        await measure(count)
    print("Targets: the teacher's page within 1,000 ms; with ten classes, a move's p99 under 50 ms")


if __name__ == "__main__":
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    gc.disable()
    uvloop.run(main())
