"""The listening socket: on loopback alone, or on every interface, switched while serving."""

from __future__ import annotations

import asyncio
import errno
import os
import socket
from collections.abc import Callable, Coroutine
from typing import Any

from tablee.core.errors import SetupError
from tablee.core.messages import Message
from tablee.server.refusals import Refusal
from tablee.server.settings import DEFAULT_PORT

LOOPBACK = "127.0.0.1"
BACKLOG = 2048

_EVERY_INTERFACE = "0.0.0.0"
_SPARE_PORTS = 20
_UNREAD_MILLISECONDS = 60_000
# Windows calls a port that another program holds exclusively "forbidden".
_BUSY = (errno.EADDRINUSE, errno.EACCES) if os.name == "nt" else (errno.EADDRINUSE,)


class Listener:
    """It takes its port at once; connections wait there until `open`."""

    def __init__(self, port: int | None, is_lan: bool) -> None:
        self.is_lan = is_lan
        self._socket = _first_free(port, is_lan)
        self.port: int = self._socket.getsockname()[1]
        self.on_switch: Callable[[], None] = lambda: None
        self._lock = asyncio.Lock()
        self._accepting: asyncio.Task[None] | None = None
        self._arrivals: set[asyncio.Task[None]] = set()

    def open(self, welcome: Callable[[socket.socket], Coroutine[Any, Any, None]]) -> None:
        self._welcome = welcome
        self._accepting = asyncio.create_task(self._accept())

    async def _accept(self) -> None:
        """On Windows, asyncio's own server stops for good if one device gives up while accepted."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                connection, _ = await loop.sock_accept(self._socket)
            except OSError:
                # It may also be out of files for a moment.
                await asyncio.sleep(0.05)
                continue
            arrival = loop.create_task(self._welcome(connection))
            self._arrivals.add(arrival)
            arrival.add_done_callback(self._arrivals.discard)

    async def switch(self, is_lan: bool) -> None:
        """Keeps the port, and the connections that are already in."""
        async with self._lock:
            if is_lan == self.is_lan:
                return
            await self.close()
            try:
                self._socket = _listen(self.port, is_lan)
            except OSError as error:
                self._socket = _listen(self.port, self.is_lan)
                raise Refusal(409, "port-busy", _trouble(self.port, error)) from None
            finally:
                self.open(self._welcome)
            self.is_lan = is_lan
            self.on_switch()

    async def close(self) -> None:
        if self._accepting:
            self._accepting.cancel()
            await asyncio.wait([self._accepting])
        self._socket.close()


def _first_free(port: int | None, is_lan: bool) -> socket.socket:
    # The next ports come before a random one: browsers keep their games by address.
    choices = [*range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS), 0] if port is None else [port]
    while True:
        choice = choices.pop(0)
        try:
            # Windows and macOS let one program have loopback and another all the interfaces.
            _bind(choice, not is_lan).close()
            return _listen(choice, is_lan)
        except OSError as error:
            if not choices:
                raise SetupError(_trouble(choice, error)) from None


def _bind(port: int, is_lan: bool) -> socket.socket:
    bound = socket.socket()
    try:
        # Both mean that the port is ours alone, and free again as soon as we stop.
        bound.setsockopt(
            socket.SOL_SOCKET, getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR), 1
        )
        bound.bind((_EVERY_INTERFACE if is_lan else LOOPBACK, port))
    except OSError:
        bound.close()
        raise
    return bound


def _listen(port: int, is_lan: bool) -> socket.socket:
    listener = _bind(port, is_lan)
    listener.listen(BACKLOG)
    listener.setblocking(False)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Connections inherit it: a device that has stopped reading is let go.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    return listener


def _trouble(port: int, error: OSError) -> Message:
    if error.errno in _BUSY:
        return Message("server.port.busy", port=port)
    return Message("server.port.cannot-listen", port=port, cause=os.strerror(error.errno or 0))
