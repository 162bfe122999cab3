"""Limits on what callers send, applied before anything is built from it."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager

from starlette.requests import Request

from tablee.api.routes import MAX_BODY_BYTES
from tablee.core.messages import Message
from tablee.statuses import Refusal, too_large
from tablee.workers import WorkerBusy
from tablee.workshop.limits import UPLOADS_BYTES

MAX_FRAME_BYTES = 8 * 1024
MAX_SILENCE_SECONDS = 60


class Uploads:
    """Bounds each body, and the memory that all the files under way take together."""

    def __init__(self) -> None:
        self._held = 0

    @contextmanager
    def reader(self, request: Request) -> Iterator[Callable[[int], Awaitable[bytes]]]:
        size = 0

        async def read(most: int) -> bytes:
            nonlocal size
            if int(request.headers.get("content-length") or 0) > most:
                raise too_large(most)
            chunks = []
            async for chunk in _promptly(request):
                size += len(chunk)
                self._held += len(chunk)
                if size > most:
                    raise too_large(most)
                if size > MAX_BODY_BYTES and self._held > UPLOADS_BYTES:
                    raise WorkerBusy
                chunks.append(chunk)
            return b"".join(chunks)

        try:
            yield read
        finally:
            self._held -= size


async def _promptly(request: Request) -> AsyncIterator[bytes]:
    chunks = request.stream()
    while True:
        try:
            async with asyncio.timeout(MAX_SILENCE_SECONDS):
                chunk = await anext(chunks, None)
        except TimeoutError:
            raise Refusal(408, "too-slow", Message("server.refusal.too-slow")) from None
        if chunk is None:
            return
        yield chunk
