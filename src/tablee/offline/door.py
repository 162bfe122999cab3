"""What the browser's worker calls. It gives JavaScript's objects, and gets text back."""

from __future__ import annotations

import asyncio
import importlib
import json
from collections.abc import Callable, Sequence
from typing import Any

from tablee.core.errors import TableeError
from tablee.core.json_text import read_json
from tablee.core.registry import installed_games
from tablee.offline.routes import Call, Edition, answer
from tablee.offline.store import DeviceStore, Texts
from tablee.statuses import error_frame
from tablee.tables.conversation import converse
from tablee.tables.service import Tables
from tablee.tables.thinking import InlineThinker


class BrowserDisk:
    """`disk` is `web/disk.js`."""

    def __init__(self, disk: Any) -> None:
        self._disk = disk

    async def read(self, ids: Sequence[str] | None) -> dict[str, str]:
        return dict(await self._ask(self._disk.readTables, ids))

    async def swap(self, old: Texts, new: Texts) -> bool:
        return bool(await self._ask(self._disk.swapTables, [old, new]))

    async def _ask(self, function: Any, question: object) -> Any:
        reply = json.loads(await function(json.dumps(question)))
        if "error" in reply:
            raise OSError(reply["error"])
        return reply["answer"]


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
    def __init__(self, disk: Any, on_unsaved: Callable[[], None]) -> None:
        installed_games()
        self._tables = Tables(DeviceStore(BrowserDisk(disk), on_unsaved), InlineThinker())
        self._lines: dict[int, _Line] = {}

    async def request(self, method: str, path: str, token: str, body: Any, edition: str) -> str:
        """Three digits of status, then the JSON."""
        chosen = json.loads(edition)
        chosen = chosen and Edition(chosen["game"], chosen["options"])
        status, text = await answer(
            self._tables, Call(method, path, token, body.to_bytes(), chosen)
        )
        return f"{status}{text}"

    def connect(self, socket: int, path: str, say: Callable[[str], None]) -> asyncio.Task[None]:
        """Done when the line closes."""
        self._lines[socket] = line = _Line(say)
        table_id = path.removeprefix("/api/tables/").removesuffix("/live")
        conversation = asyncio.ensure_future(converse(self._tables, table_id, line))
        conversation.add_done_callback(lambda _: self._lines.pop(socket))
        return conversation

    def send(self, socket: int, frame: str | None = None) -> None:
        """With no frame, it closes the line."""
        if line := self._lines.get(socket):
            line.frames.put_nowait(frame)

    async def load_the_rest(self) -> None:
        """What is otherwise imported late, so that `bytecode` finds it."""
        for name in ("tablee.coach.pages", "tablee.lab.service", "tablee.offline.editions"):
            importlib.import_module(name)
            await asyncio.sleep(0.01)
        for game in installed_games().values():
            for extension in filter(None, (game.bots, game.light_coach, game.terminal)):
                extension()
                await asyncio.sleep(0.01)

    async def catch_up(self) -> None:
        """Another tab has written."""
        await self._tables.catch_up()
