"""One device that follows a table, and the frames waiting for it."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Sequence

from tablee.core.errors import TableeError

MAX_BACKLOG = 512


class Watcher:
    """It speaks for `seat` (None: a spectator); its device also holds the seats in `held`.

    Pushing never waits, so a slow reader holds up no one. One that falls too far behind is
    dropped, and catches up when it reconnects.
    """

    __slots__ = ("_frames", "_wake", "also", "ending", "has_ended", "held", "key", "marks", "seat")

    def __init__(self, key: str | None, also: Sequence[str]) -> None:
        self.key, self.also = key, also
        self.seat: int | None = None
        self.held: list[int | None] = []
        self.marks: list[str] = []
        self.has_ended = False
        self.ending: TableeError | None = None
        self._frames: deque[bytes] = deque()
        self._wake: asyncio.Future[None] | None = None

    @property
    def seats(self) -> list[int]:
        return [seat for seat in (self.seat, *self.held) if seat is not None]

    def push(self, frame: bytes) -> None:
        if self.has_ended:
            return
        if len(self._frames) >= MAX_BACKLOG:
            self._frames.clear()
            self.end(None)
            return
        self._frames.append(frame)
        self._signal()

    def end(self, why: TableeError | None) -> None:
        if not self.has_ended:
            self.has_ended, self.ending = True, why
            self._signal()

    async def next_frame(self) -> bytes | None:
        """None at the end."""
        while not self._frames:
            if self.has_ended:
                return None
            self._wake = asyncio.get_running_loop().create_future()
            await self._wake
        return self._frames.popleft()

    def _signal(self) -> None:
        if self._wake and not self._wake.done():
            self._wake.set_result(None)
