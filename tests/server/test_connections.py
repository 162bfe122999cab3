import asyncio
import gc
import socket
import weakref

import pytest

from tablee.server import connections
from tablee.server.connections import FEWEST_TO_COLLECT, Connections


class Cycle(asyncio.Protocol):
    def __init__(self, state):
        self.itself, self.connection = self, state["connection"]


@pytest.fixture
def connect():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield lambda: (socket.create_connection(listener.getsockname()), listener.accept()[0])


def test_closed_connections_are_freed_though_the_collector_never_runs_unasked(connect):
    def protocol(state):
        alive.add(made := Cycle(state))
        return made

    async def come_and_go():
        known = Connections(protocol)
        for _ in range(2 * FEWEST_TO_COLLECT):
            caller, accepted = connect()
            with caller:
                await known.welcome(accepted)
            await asyncio.sleep(0)

    alive = weakref.WeakSet()
    gc.disable()
    try:
        asyncio.run(come_and_go())
        assert len(alive) < FEWEST_TO_COLLECT
    finally:
        gc.enable()


@pytest.mark.parametrize("requests", [0, 2])
def test_a_caller_is_let_go_if_its_next_head_never_comes(connect, monkeypatch, requests):
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.05)

    async def slow_answer(*_):
        await asyncio.sleep(0.1)
        assert made[0].connection.is_open

    async def call():
        caller, accepted = connect()
        with caller:
            caller.setblocking(False)
            await Connections(lambda state: made.append(Cycle(state)) or made[0]).welcome(accepted)
            for _ in range(requests):
                await made[0].connection.serve(slow_answer, {"type": "http"}, None, None)
            return await asyncio.wait_for(asyncio.get_running_loop().sock_recv(caller, 1), 30)

    made = []
    assert asyncio.run(call()) == b""
