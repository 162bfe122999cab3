"""One device's conversation with a table: a greeting, then moves in and states out."""

from __future__ import annotations

from typing import Any, Protocol

from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.tables.errors import TableError
from tablee.tables.service import Tables
from tablee.tables.table import Watcher
from tablee.tables.tokens import token_hash

MAX_ALSO = 64

_PONG = b'{"type":"pong"}'


class Line(Protocol):
    """A socket, or whatever stands for one. Only `receive` may wait."""

    async def receive(self) -> object:
        """The next frame, parsed. Raises `EOFError` once the line is closed or ended."""

    def push(self, frame: bytes, /) -> None: ...

    def refuse(self, error: TableeError) -> None:
        """Send an error frame."""

    def end(self, error: TableeError) -> None:
        """Send an error frame, and close."""


async def converse(tables: Tables, table_id: str, line: Line) -> None:
    """Returns when the line closes."""
    try:
        watcher, since = _greeting(_as_object(await line.receive()), line)
        async with tables.watching(table_id, watcher, since) as table:
            while True:
                try:
                    frame = _as_object(await line.receive())
                    kind = frame.get("type")
                    if kind == "move":
                        seq, move = frame.get("seq"), frame.get("move")
                        await tables.play_watched(table, watcher, seq, move)
                    elif kind == "ping":
                        line.push(_PONG)
                    elif kind == "react":
                        tables.react(table, watcher, frame.get("reaction"))
                except TableeError as error:
                    line.refuse(error)
    except TableeError as error:
        line.end(error)
    except EOFError:
        pass


def _as_object(frame: object) -> dict[str, Any]:
    if not isinstance(frame, dict):
        raise TableError("invalid", Message("refusal.invalid.frame"))
    return frame


def _greeting(frame: dict[str, Any], line: Line) -> tuple[Watcher, int | None]:
    token, since, also = frame.get("token"), frame.get("since"), frame.get("also") or []
    if not (
        isinstance(token, str | None)
        and (since is None or type(since) is int)
        and isinstance(also, list)
        and len(also) <= MAX_ALSO
        and all(isinstance(other, str | None) for other in also)
    ):
        raise TableError("invalid", Message("refusal.invalid.greeting"))
    key = None if token is None else token_hash(token)
    return Watcher(key, [token_hash(other or "") for other in also], line.push, line.end), since
