import asyncio
import json
import socket

from tablee.tables.watcher import MAX_BACKLOG, Watcher


def test_a_reader_too_far_behind_is_dropped_with_its_backlog():
    watcher = Watcher(None, [])
    for _ in range(MAX_BACKLOG):
        watcher.push(b"frame")
    assert asyncio.run(watcher.next_frame()) == b"frame"
    watcher.push(b"frame")
    assert not watcher.has_ended
    watcher.push(b"one too many")
    assert asyncio.run(watcher.next_frame()) is None


def test_a_device_that_reads_nothing_holds_up_no_one(sqlite_site):
    table = sqlite_site.table("hunt", [{"name": "\U0001d54f" * 40}] * 4)
    with socket.socket() as asleep:
        asleep.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        asleep.connect(("127.0.0.1", sqlite_site.servers[0].port))
        asleep.sendall(
            f"GET {table.path}/live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b" 101 " in asleep.recv(1000)
        greeting = json.dumps({"token": table.tokens[0]}).encode()
        asleep.sendall(bytes([0x81, 0x80 + len(greeting), 0, 0, 0, 0]) + greeting)
        with table.watch(1) as awake:
            assert awake.reach(table.play()["seq"])["winners"]
            assert awake.frames[-1]["table"]["seats"][0]["connected"]
