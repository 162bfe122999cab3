"""The limits that Uvicorn lacks, held from outside: on our sockets, and around the application."""

from __future__ import annotations

import asyncio
import gc
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from starlette.types import ASGIApp, Receive, Scope, Send

MAX_HEAD_BYTES = 64 * 1024
HEAD_SECONDS = 75
FEWEST_TO_COLLECT = 500


class Connection:
    """One accepted socket. A request finds its own in its scope's state."""

    def __init__(self, accepted: socket.socket) -> None:
        self._socket = accepted
        self.local_address: str = accepted.getsockname()[0]
        self._transport: asyncio.Transport | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._is_answering = self._is_dismissed = False

    @staticmethod
    def of(scope: Scope) -> Connection:
        connection: Connection = scope["state"]["connection"]
        return connection

    async def open(self, protocol: asyncio.Protocol) -> None:
        loop = asyncio.get_running_loop()
        # Otherwise a small frame waits 40 ms for the one before it to be acknowledged.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._deadline = loop.call_later(HEAD_SECONDS, self.drop)
        self._transport, _ = await loop.connect_accepted_socket(lambda: protocol, self._socket)

    @property
    def is_open(self) -> bool:
        return self._transport is not None and not self._transport.is_closing()

    def drop(self) -> None:
        if self._transport and self.is_open:
            self._transport.abort()

    def dismiss(self) -> None:
        """Close it, once its answer has gone if one is under way."""
        self._is_dismissed = True
        if self._transport and not self._is_answering:
            self._transport.close()

    async def serve(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        if self._deadline:
            self._deadline.cancel()
        if scope["type"] == "websocket":
            # Left alone, the system would hold megabytes more for each device that stops reading.
            with suppress(OSError):
                self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32 * 1024)
            return await app(scope, receive, send)
        self._is_answering = True
        try:
            await app(scope, receive, send)
        finally:
            self._is_answering = False
            if self._is_dismissed:
                self.dismiss()
            elif self.is_open:
                self._deadline = asyncio.get_running_loop().call_later(HEAD_SECONDS, self.dismiss)


class Connections:
    """`protocol` makes Uvicorn's side of a connection, given the state that its requests get."""

    def __init__(self, protocol: Callable[[dict[str, Any]], asyncio.Protocol]) -> None:
        self._protocol = protocol
        self._known: WeakSet[Connection] = WeakSet()
        self._before_collecting = FEWEST_TO_COLLECT

    async def welcome(self, accepted: socket.socket) -> None:
        try:
            connection = Connection(accepted)
            await connection.open(self._protocol({"connection": connection}))
        except OSError:
            accepted.close()
            return
        self._known.add(connection)
        self._before_collecting -= 1
        if not self._before_collecting:
            self._collect()

    def _collect(self) -> None:
        """Closed connections are cycles, which only a full collection frees; and that pauses play.

        So one runs when as many have come as were open, which bounds the waste and the pauses.
        """
        gc.collect()
        still_open = sum(connection.is_open for connection in self._known)
        self._before_collecting = max(FEWEST_TO_COLLECT, still_open)

    def dismiss_all_but(self, local_address: str) -> None:
        for connection in list(self._known):
            if connection.local_address != local_address:
                connection.dismiss()
