"""Uvicorn's connections, with the limits that they lack."""

from __future__ import annotations

import asyncio
import gc
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

MAX_HEAD_BYTES = 64 * 1024
HEAD_SECONDS = 60
MAX_BACKLOG_BYTES = 256 * 1024
FEWEST_TO_COLLECT = 500

_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-length: 0\r\n\r\n"


class _Garbage:
    """Closed connections are cycles, which only a full collection frees; and that pauses play.

    So one runs when as many have closed as are open, which bounds both the waste and the pauses.
    """

    def __init__(self) -> None:
        self._closed = 0

    def note_closed(self, still_open: int) -> None:
        self._closed += 1
        if self._closed >= max(FEWEST_TO_COLLECT, still_open):
            self._closed = 0
            asyncio.get_running_loop().call_soon(gc.collect)


_garbage = _Garbage()


class HttpConnection(HttpToolsProtocol):
    """Bounds the size of a request's head, and the wait for it."""

    _heads_read = 0
    _head_bytes = 0
    _is_in_body = False
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._expect_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)
        _garbage.note_closed(len(self.connections))

    def data_received(self, data: bytes) -> None:
        was_in_body, heads_read = self._is_in_body, self._heads_read
        super().data_received(data)
        if not was_in_body and heads_read == self._heads_read:
            self._head_bytes += len(data)
            if self._head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
                self.transport.write(_TOO_LARGE)
                self.transport.close()

    def on_message_begin(self) -> None:
        self._expect_head()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._heads_read += 1
        self._head_bytes, self._is_in_body = 0, True
        self._stop_waiting()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._is_in_body = False
        super().on_message_complete()

    def _expect_head(self) -> None:
        self._stop_waiting()
        self._deadline = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()


class SocketConnection(WebSocketsSansIOProtocol):
    """Adds a way to send that never waits, and spares each frame a task and five layers of ASGI."""

    is_muted = False

    @staticmethod
    def of(scope: Scope) -> SocketConnection:
        connection: SocketConnection = scope["state"]["connection"]
        return connection

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.app_state = {"connection": self}
        # Left alone, the system would hold megabytes more for each device that stops reading.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, 32 * 1024)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        _garbage.note_closed(len(self.connections))

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading after each frame, for two system calls. Only a backlog needs it."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def push(self, text: bytes) -> None:
        """A device too far behind is dropped, and catches up when it reconnects."""
        if self.is_muted or self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            self.transport.abort()
        elif 126 <= len(text) < 65536:
            # Every state is of this size, for which a frame's header is this simple (RFC 6455).
            self.transport.write(b"\x81\x7e" + len(text).to_bytes(2) + text)
        else:
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))
