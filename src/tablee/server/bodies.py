"""Limits on what callers send, applied before anything is built from it."""

from __future__ import annotations

import asyncio

from starlette.datastructures import Headers
from starlette.types import Message as AsgiMessage
from starlette.types import Receive, Scope

from tablee.core.errors import TableeError
from tablee.core.json_text import read_json
from tablee.core.messages import Message
from tablee.server.refusals import BodyRefused, Refusal

MAX_BODY_BYTES = 64 * 1024
MAX_FRAME_BYTES = 8 * 1024
MAX_SILENCE_SECONDS = 60


class LimitedBody:
    """Stands in for a request's `receive`. By its first call, the route's limit is known."""

    def __init__(self, scope: Scope, receive: Receive, headers: Headers) -> None:
        self._scope, self._receive, self._headers = scope, receive, headers
        self._size = 0
        self._is_complete = False

    async def __call__(self) -> AsgiMessage:
        if self._is_complete:
            return await self._receive()
        try:
            if self._is_json_for_fastapi():
                return await self._checked_json()
            return await self._next()
        except TableeError as refusal:
            raise BodyRefused(refusal) from None

    def _is_json_for_fastapi(self) -> bool:
        field = getattr(self._scope.get("route"), "body_field", None)
        return field is not None and field.field_info.media_type == "application/json"

    async def _checked_json(self) -> AsgiMessage:
        chunks = []
        while not self._is_complete:
            message = await self._next()
            if message["type"] != "http.request":
                return message
            chunks.append(message.get("body", b""))
        if body := b"".join(chunks):
            if "json" not in self._headers.get("content-type", "").lower():
                reason = Message("server.refusal.content-type")
                raise Refusal(415, "not-json", reason)
            read_json(body)
        return {"type": "http.request", "body": body}

    async def _next(self) -> AsgiMessage:
        most = getattr(self._scope.get("endpoint"), "max_body_bytes", MAX_BODY_BYTES)
        if int(self._headers.get("content-length") or 0) > most:
            raise _too_large(most)
        try:
            async with asyncio.timeout(MAX_SILENCE_SECONDS):
                message = await self._receive()
        except TimeoutError:
            reason = Message("server.refusal.too-slow")
            raise Refusal(408, "too-slow", reason) from None
        self._size += len(message.get("body", b""))
        if self._size > most:
            raise _too_large(most)
        self._is_complete = not message.get("more_body", False)
        return message


def _too_large(most: int) -> Refusal:
    reason = Message("server.refusal.too-large")
    return Refusal(413, "too-large", reason.format(most=most))
