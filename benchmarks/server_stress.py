"""What a long life does to a server: sockets that come and go, and the owner's list of tables."""

from __future__ import annotations

import asyncio
import os
import time
import urllib.request

import uvloop
from load import ours
from load.wire import HOST, Http, Socket

TABLES = 1_000
SOCKETS = 20_000
STAYING = 200
OWNER_KEY = "benchmark-owner-key-0123"


async def churn(server: ours.Running, http: Http) -> None:
    """Each socket stays while the next ones open, so that it is no longer young when it closes."""
    created = await http.post("/api/tables", {"game": "dice", "seats": [{}]})
    heard: asyncio.Queue[bytes] = asyncio.Queue()
    staying: list[Socket] = []
    for count in range(1, SOCKETS + 1):
        socket = Socket(heard.put_nowait)
        staying.append(await socket.open(server.port, f"/api/tables/{created['id']}/live"))
        socket.send(b"{}")
        await heard.get()
        if len(staying) > STAYING:
            staying.pop(0).transport.close()
        if count % (SOCKETS // 4) == 0:
            print(f"After {count:,} sockets: {server.process.memory_info().rss / 1e6:.0f} MB")


def list_tables(port: int) -> float:
    address, began = f"http://{HOST}:{port}/api/owner/tables", time.perf_counter()
    request = urllib.request.Request(address, headers={"Authorization": f"Bearer {OWNER_KEY}"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
        answer.read()
    return time.perf_counter() - began


async def owners_list(server: ours.Running, http: Http) -> None:
    for number in range(TABLES):
        await http.post("/api/tables", {"game": ours.GAMES[number % 2], "seats": [{}, {}]})
    tables = [await ours.Table(number, server.port).open(http) for number in range(50)]
    listing = asyncio.create_task(asyncio.to_thread(list_tables, server.port))
    longest = 0.0
    while not listing.done():
        began = time.perf_counter()
        await next(table for table in tables if not table.is_over).move()
        longest = max(longest, time.perf_counter() - began)
    print(
        f"The owner's list of {TABLES:,} tables: {1000 * listing.result():.0f} ms,"
        f" during which a move waited at most {1000 * longest:.0f} ms"
    )


async def main() -> None:
    os.environ["TABLEE_OWNER_KEY"] = OWNER_KEY
    for trial in (churn, owners_list):
        with ours.serving() as server:
            await trial(server, Http(server.port))


if __name__ == "__main__":
    uvloop.run(main())
