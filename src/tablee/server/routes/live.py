"""The socket: a table's conversation, within the server's limits."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from tablee.core.errors import TableeError
from tablee.core.json_text import read_json
from tablee.core.messages import Message
from tablee.server.connections import Connection
from tablee.server.context import Context
from tablee.server.rates import Rate, caller_address
from tablee.statuses import Refusal, error_frame, status_of

FIRST_FRAME_SECONDS = 10
MAX_BACKLOG_BYTES = 256 * 1024
FRAMES_PER_10_SECONDS = 1000
REACTIONS_PER_10_SECONDS = 10

# It is a RuntimeError if the other side, or a frame too large, has closed the socket first.
_CLOSED = (WebSocketDisconnect, RuntimeError)


class SocketLine:
    """Both directions of one socket."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._backlog: deque[bytes] = deque()
        self._backlog_bytes = 0
        self._sending: asyncio.Task[None] | None = None
        self._frames = Rate(FRAMES_PER_10_SECONDS, 10)
        self._reactions = Rate(REACTIONS_PER_10_SECONDS, 10)
        self._closing: asyncio.Task[None] | None = None
        late = Message("server.socket.too-slow", seconds=FIRST_FRAME_SECONDS)
        self._deadline = asyncio.get_running_loop().call_later(
            FIRST_FRAME_SECONDS, self.end, Refusal(408, "too-slow", late)
        )

    async def receive(self) -> object:
        message = await self._socket.receive()
        self._deadline.cancel()
        try:
            self._frames.spend()
        except Refusal as flood:
            self.end(flood)
        if self._closing or message["type"] == "websocket.disconnect":
            raise EOFError
        frame = read_json(message.get("text") or message.get("bytes") or "")
        if isinstance(frame, dict) and frame.get("type") == "react":
            self._reactions.spend()
        return frame

    def push(self, text: bytes) -> None:
        """Never waits. A device too far behind is dropped, and catches up when it reconnects."""
        if self._closing:
            return
        if self._backlog_bytes > MAX_BACKLOG_BYTES:
            Connection.of(self._socket.scope).drop()
            return
        self._backlog.append(text)
        self._backlog_bytes += len(text)
        if len(self._backlog) == 1:
            self._sending = asyncio.create_task(self._send_backlog())

    async def _send_backlog(self) -> None:
        with suppress(*_CLOSED):
            while self._backlog:
                await self._socket.send_text(self._backlog[0].decode())
                self._backlog_bytes -= len(self._backlog.popleft())

    def refuse(self, error: TableeError) -> None:
        self.push(orjson.dumps(error_frame(error)))

    def end(self, error: TableeError) -> None:
        """The close code is 4000 plus the refusal's status."""
        if not self._closing:
            self.refuse(error)
            self._closing = asyncio.create_task(self._close(4000 + status_of(error)))

    async def _close(self, code: int) -> None:
        if self._sending:
            await self._sending
        with suppress(*_CLOSED):
            await self._socket.close(code)

    async def finish(self) -> None:
        self._deadline.cancel()
        if last := self._closing or self._sending:
            await last


async def hold_socket(socket: WebSocket, talk: Callable[[SocketLine], Awaitable[None]]) -> None:
    """Accept it if there is room, and keep it open while `talk` runs."""
    context: Context = socket.app.state.context
    line = SocketLine(socket)
    try:
        await socket.accept()
        with _counted(context, caller_address(socket.scope)):
            # A task of its own, or each frame would wake each layer of middleware on its way.
            await asyncio.ensure_future(talk(line))
    except Refusal as error:
        line.end(error)
    except WebSocketDisconnect:
        pass
    await line.finish()


@contextmanager
def _counted(context: Context, address: str) -> Iterator[None]:
    limits, sockets = context.settings.limits, context.sockets
    if sockets[address] >= limits.sockets_per_address or sockets.total() >= limits.sockets:
        raise Refusal(429, "too-many-sockets", Message("server.socket.too-many"))
    sockets[address] += 1
    try:
        yield
    finally:
        sockets[address] -= 1
        if not sockets[address]:
            del sockets[address]
