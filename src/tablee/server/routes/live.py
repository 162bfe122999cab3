"""The socket: one seat's states going out, its moves coming in."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import orjson
from fastapi import APIRouter
from starlette.websockets import WebSocket, WebSocketDisconnect

from tablee.core.errors import TableeError
from tablee.core.text import Text
from tablee.server.bodies import read_json
from tablee.server.connections import SocketConnection
from tablee.server.context import Context, Refusal, token_hash
from tablee.server.rates import Rate, caller_address
from tablee.server.refusals import as_refusal, refusal_body
from tablee.tables.service import Tables
from tablee.tables.table import Table
from tablee.tables.watcher import Watcher

FIRST_FRAME_SECONDS = 10
FRAMES_PER_10_SECONDS = 1000
REACTIONS_PER_10_SECONDS = 10
MAX_ALSO = 64

router = APIRouter()

_PONG = b'{"type":"pong"}'
_BAD_GREETING = Text(
    'Le premier message, dans les 10\u00a0s, est {"token": jeton ou null, "since": seq}.',
    'The first frame, within 10 s, is {"token": token or null, "since": seq}.',
)
_NOT_AN_OBJECT = Text("Un message est un objet JSON.", "A frame is a JSON object.")
_TOO_MANY = Text(
    "Le serveur a trop de connexions ouvertes. Réessayez dans un instant.",
    "The server has too many open connections. Try again in a moment.",
)


class _Line:
    """Both directions of one socket."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._connection = SocketConnection.of(socket.scope)
        self.push = self._connection.push
        self._closing: asyncio.Task[None] | None = None

    async def receive(self) -> str | bytes:
        message = await self._socket.receive()
        if self._closing or message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        sent: str | bytes = message.get("text") or message.get("bytes") or ""
        return sent

    def refuse(self, error: TableeError) -> None:
        refusal = as_refusal(error)
        self.push(
            orjson.dumps({"type": "error", "status": refusal.status, **refusal_body(refusal)})
        )

    def end(self, error: TableeError) -> None:
        """The close code is 4000 plus the refusal's status."""
        if not self._closing:
            self.refuse(error)
            self._connection.is_muted = True
            self._closing = asyncio.create_task(self._close(4000 + as_refusal(error).status))

    async def _close(self, code: int) -> None:
        # It is a RuntimeError if the other side, or a frame too large, has closed it first.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(code)

    async def finish(self) -> None:
        if self._closing:
            await self._closing


async def live(socket: WebSocket) -> None:
    context: Context = socket.app.state.context
    line = _Line(socket)
    try:
        await socket.accept()
        with _counted(context, caller_address(socket.scope)):
            watcher, since = await _greeting(line)
            table = await context.tables.hall.find_fresh(socket.path_params["id"])
            with context.tables.watching(table, watcher, since):
                await _converse(line, context.tables, table, watcher)
    except TableeError as error:
        line.end(error)
    except WebSocketDisconnect:
        pass
    await line.finish()


router.add_websocket_route("/api/tables/{id}/live", live)


@contextmanager
def _counted(context: Context, address: str) -> Iterator[None]:
    limits, sockets = context.settings.limits, context.sockets
    if sockets[address] >= limits.sockets_per_address or sockets.total() >= limits.sockets:
        raise Refusal(429, "too-many-sockets", _TOO_MANY)
    sockets[address] += 1
    try:
        yield
    finally:
        sockets[address] -= 1
        if not sockets[address]:
            del sockets[address]


def _frame(sent: str | bytes) -> dict[str, Any]:
    frame = read_json(sent)
    if not isinstance(frame, dict):
        raise Refusal(422, "invalid", _NOT_AN_OBJECT)
    return frame


async def _greeting(line: _Line) -> tuple[Watcher, int | None]:
    try:
        async with asyncio.timeout(FIRST_FRAME_SECONDS):
            frame = _frame(await line.receive())
    except TimeoutError:
        raise Refusal(408, "too-slow", _BAD_GREETING) from None
    token, since, also = frame.get("token"), frame.get("since"), frame.get("also") or []
    if not (
        isinstance(token, str | None)
        and (since is None or type(since) is int)
        and isinstance(also, list)
        and len(also) <= MAX_ALSO
        and all(isinstance(other, str | None) for other in also)
    ):
        raise Refusal(422, "invalid", _BAD_GREETING)
    key = None if token is None else token_hash(token)
    return Watcher(key, [token_hash(other or "") for other in also], line.push, line.end), since


async def _converse(line: _Line, tables: Tables, table: Table, watcher: Watcher) -> None:
    frames, reactions = Rate(FRAMES_PER_10_SECONDS, 10), Rate(REACTIONS_PER_10_SECONDS, 10)
    while True:
        sent = await line.receive()
        frames.spend()
        try:
            frame = _frame(sent)
            kind = frame.get("type")
            if kind == "move":
                await tables.turns.play(table, watcher.key, frame.get("seq"), frame.get("move"))
            elif kind == "ping":
                line.push(_PONG)
            elif kind == "react":
                reactions.spend()
                tables.react(table, watcher, frame.get("reaction"))
        except TableeError as error:
            line.refuse(error)
