"""The browser's objects, as the protocols that the device's house asks for.

Python gets JSON and never a rejection: Pyodide waits for ever on some of the browser's errors.
"""

from __future__ import annotations

import io
import json
from collections.abc import Awaitable, Collection, Mapping, Sequence
from typing import Any

from tablee.offline.store import Texts

_PART_BYTES = 1_000_000


async def _ask(function: Any, *question: object, files: object = None) -> Any:
    reply = json.loads(await function(json.dumps(question), files))
    if "error" in reply:
        raise OSError(reply["error"])
    return reply.get("answer")


class BrowserDisk:
    """`bridge` is `web/bridge.js`, here and below."""

    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    async def read(self, ids: Sequence[str] | None) -> dict[str, str]:
        return dict(await _ask(self._bridge.readTables, ids))

    async def swap(self, old: Texts, new: Texts) -> bool:
        return bool(await _ask(self._bridge.swapTables, old, new))


class BrowserEditionDisk:
    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge
        self._built_in: dict[str, Any] | None = None

    @property
    def site(self) -> str:
        return str(self._bridge.VERSION)

    async def read(self, ids: Sequence[str] | None) -> dict[str, str]:
        return dict(await _ask(self._bridge.readEditions, ids))

    async def built_in(self) -> dict[str, Any]:
        if self._built_in is None:
            self._built_in = await _ask(self._bridge.readBuiltIn)
        return dict(self._built_in)

    async def file(self, id: str, name: str) -> bytes | None:
        found = await self._bridge.readFile(id, name)
        if isinstance(found, str):
            raise OSError(found)
        if found is None:
            return None
        content = bytes(found.to_bytes())
        self._bridge.release(found)
        return content

    async def swap(
        self,
        id: str,
        old: str | None,
        new: str | None,
        added: Mapping[str, bytes],
        kept: Collection[str],
    ) -> bool:
        return bool(await _ask(self._bridge.swapEdition, id, old, new, list(kept), files=added))


class BrowserDecoder:
    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    def take(self, data: bytes, treatment: object) -> Awaitable[tuple[bytes | None, bool]]:
        return self._taken(
            self._bridge.takePicture(self._bridge.blobOf(data), json.dumps(treatment))
        )

    async def _taken(self, taking: Any) -> tuple[bytes | None, bool]:
        if isinstance(taken := await taking, str):
            raise OSError(taken)
        return None if taken.isKept else taken.bytes.to_bytes(), taken.brightened


class BlobReader(io.RawIOBase):
    """Reads a file that the browser holds, a part at a time."""

    def __init__(self, bridge: Any, blob: Any) -> None:
        self._bridge, self._blob, self._at = bridge, blob, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        at: int = offset + (0, self._at, self._blob.size)[whence]
        if at < 0:
            raise OSError("Before the file's start.")
        self._at = at
        return at

    def readinto(self, buffer: Any) -> int:
        part = self._bridge.readPart(self._blob, self._at, min(len(buffer), _PART_BYTES))
        if isinstance(part, str):
            raise OSError(part)
        size: int = part.length
        part.assign_to(memoryview(buffer)[:size])
        self._at += size
        return size


class BlobWriter(io.RawIOBase):
    """Hands each part to the browser, which keeps it out of the tab's memory."""

    def __init__(self, bridge: Any, parts: Any) -> None:
        self._bridge, self._parts = bridge, parts

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._parts.push(self._bridge.blobOf(data))
        return len(data)
