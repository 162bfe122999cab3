import asyncio
import gc
import socket
import weakref
from unittest.mock import Mock

import uvicorn
from uvicorn.server import ServerState

from tablee.server.connections import FEWEST_TO_COLLECT, SocketConnection


class Transport(asyncio.Transport):
    def close(self):
        pass


def test_closed_connections_are_freed_though_the_collector_never_runs_unasked():
    async def come_and_go():
        config, state = uvicorn.Config(Mock(), log_config=None), ServerState()
        for _ in range(2 * FEWEST_TO_COLLECT):
            connection = SocketConnection(config, state, {})
            connection.connection_made(Transport({"socket": unconnected}))
            connection.connection_lost(None)
            alive.add(connection)
            await asyncio.sleep(0)

    alive = weakref.WeakSet()
    gc.disable()
    try:
        with socket.socket() as unconnected:
            asyncio.run(come_and_go())
        assert len(alive) <= FEWEST_TO_COLLECT + 1
    finally:
        gc.enable()
