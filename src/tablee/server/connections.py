"""Uvicorn's connections, with the limits that they lack."""

from __future__ import annotations

import asyncio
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

_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-length: 0\r\n\r\n"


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

    def push(self, text: bytes) -> None:
        """A device too far behind is dropped, and catches up when it reconnects."""
        if self.is_muted or self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            self.transport.abort()
        else:
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))
