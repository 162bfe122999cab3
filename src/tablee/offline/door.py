"""What the browser's worker calls. It gives JavaScript's objects, and gets text back."""

from __future__ import annotations

import asyncio
import importlib
import io
import json
from collections.abc import Callable
from typing import Any

from tablee.api.table import find_route
from tablee.core.errors import TableeError
from tablee.core.json_text import read_json
from tablee.core.registry import installed_games
from tablee.offline.browser import (
    BlobReader,
    BlobWriter,
    BrowserDecoder,
    BrowserDisk,
    BrowserEditionDisk,
)
from tablee.offline.house import Device
from tablee.offline.routes import Request, answer, call_of, every_device_route
from tablee.statuses import error_frame


class _Line:
    """Stands for a page's socket."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self.frames: asyncio.Queue[str | None] = asyncio.Queue()

    async def receive(self) -> object:
        if (frame := await self.frames.get()) is None:
            raise EOFError
        return read_json(frame)

    def push(self, frame: bytes, /) -> None:
        self._say(frame.decode())

    def refuse(self, error: TableeError) -> None:
        self._say(json.dumps(error_frame(error)))

    def end(self, error: TableeError) -> None:
        self.refuse(error)
        self.frames.put_nowait(None)


class Worker:
    def __init__(
        self, bridge: Any, on_unsaved: Callable[[bool], None], kernels: Any = None
    ) -> None:
        installed_games()
        disks = BrowserDisk(bridge), BrowserEditionDisk(bridge)
        self._bridge = bridge
        self._device = Device(*disks, BrowserDecoder(bridge), on_unsaved, kernels, self._printer)
        self._lines: dict[int, _Line] = {}

    def _printer(self) -> Any:
        from tablee.offline.printing import Printer

        return Printer(self._bridge.printer)

    async def request(self, head: str, body: Any, parts: Any) -> str:
        """`body` is a text or a blob. An answer that is not JSON goes to `parts`, as blobs."""
        is_text = isinstance(body, str)
        blob = BlobReader(self._bridge, body)
        sent = io.BytesIO(body.encode(errors="replace")) if is_text else io.BufferedReader(blob)
        with io.BufferedWriter(BlobWriter(self._bridge, parts)) as written:
            reply = await answer(call_of(self._device, Request(*json.loads(head)), sent, written))
            is_json = reply.media_type == "application/json"
            written.write(b"" if is_json else reply.content)
        headers = {**reply.headers, "Content-Type": reply.media_type or ""}
        text = reply.content.decode() if is_json else None
        return json.dumps({"status": reply.status, "headers": headers, "text": text})

    def connect(self, socket: int, path: str, say: Callable[[str], None]) -> asyncio.Task[None]:
        """Done when the line closes."""
        self._lines[socket] = line = _Line(say)
        conversation = asyncio.ensure_future(self._converse(path, line))
        conversation.add_done_callback(lambda _: self._lines.pop(socket))
        return conversation

    async def _converse(self, path: str, line: _Line) -> None:
        call = call_of(self._device, Request("WS", path), io.BytesIO(), io.BytesIO())
        try:
            await find_route(every_device_route(), call).converse(call, line)
        except TableeError as error:
            line.end(error)

    def send(self, socket: int, frame: str | None = None) -> None:
        """With no frame, it closes the line."""
        if line := self._lines.get(socket):
            line.frames.put_nowait(frame)

    async def load_the_rest(self) -> None:
        """What is otherwise imported late, so that `bytecode` finds it."""
        for _ in every_device_route():
            await asyncio.sleep(0.002)
        for name in ("tablee.offline.editions", "tablee.offline.backup"):
            importlib.import_module(name)
        for game in installed_games().values():
            for extension in filter(None, (game.bots, game.light_coach, game.terminal)):
                extension()
                await asyncio.sleep(0.01)

    async def catch_up(self) -> None:
        """Another tab has written."""
        await self._device.tables.catch_up()
