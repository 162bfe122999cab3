"""Bare WebSocket and HTTP clients. A library's would cost as much as the servers being measured."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable
from typing import Any

import orjson

HOST = "127.0.0.1"


class Socket(asyncio.Protocol):
    """Calls `hear` with each text frame."""

    transport: Any

    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self._hear, self._unread = hear, b""
        self._opened = asyncio.get_running_loop().create_future()

    async def open(self, port: int, path: str) -> Socket:
        loop = asyncio.get_running_loop()
        self.transport, _ = await loop.create_connection(lambda: self, HOST, port)
        self.transport.write(
            f"GET {path} HTTP/1.1\r\nHost: {HOST}:{port}\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        answer = await self._opened
        assert b" 101 " in answer, answer
        return self

    def send(self, payload: bytes, opcode: int = 1) -> None:
        size = len(payload)
        length = bytes([0x80 + size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(bytes([0x80 + opcode]) + length + bytes(4) + payload)

    def data_received(self, data: bytes) -> None:
        unread = self._unread + data
        if not self._opened.done() and b"\r\n\r\n" in unread:
            head, _, unread = unread.partition(b"\r\n\r\n")
            self._opened.set_result(head)
        while self._opened.done() and len(unread) >= 2:
            start = {126: 4, 127: 10}.get(unread[1], 2)
            end = start + (int.from_bytes(unread[2:start]) if start > 2 else unread[1])
            if len(unread) < end:
                break
            opcode, payload, unread = unread[0] & 15, unread[start:end], unread[end:]
            if opcode == 1:
                self._hear(payload)
            elif opcode == 9:
                self.send(payload, opcode=10)
        self._unread = unread


class Http:
    """One kept-alive connection."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: object, token: str = "") -> Any:
        self._streams = self._streams or await asyncio.open_connection(HOST, self._port)
        reader, writer = self._streams
        sent = orjson.dumps(body)
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n"
            f"{bearer}Content-Length: {len(sent)}\r\n\r\n".encode()
            + sent
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        if head.startswith(b"http/1.1 204"):
            return None
        length = re.search(rb"content-length: (\d+)", head)
        assert length, head
        answer = await reader.readexactly(int(length[1]))
        assert head.startswith(b"http/1.1 20"), answer
        return orjson.loads(answer)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
