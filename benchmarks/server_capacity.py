"""One process holding 100 to 1,000 tables, two sockets each, with a move a table every 2 s.

Latency runs from the time a move was due until both seats have it, so a late client counts too.
Moves go by the socket, as the pages send them, and then by HTTP. Memory is the peak resident size.
Arguments go to `tablee serve`, such as `--database postgresql://…`.
"""

from __future__ import annotations

import asyncio
import gc
import resource
import sys
import time
from random import Random
from statistics import quantiles

import uvloop
from load import ours
from load.wire import Http

RUNS = ((100, False), (300, False), (1000, False), (1000, True))
PERIOD = 2.0
MOVES_EACH = 10
ROW = "{:>7}{:>9}{:>10}{:>9}{:>9}{:>9}{:>9}{:>7}{:>7}"


async def measure(count: int, by_http: bool) -> None:
    with ours.serving(*sys.argv[1:]) as server:
        http, rng = Http(server.port), Random(0)
        tables = [await ours.Table(number, server.port).open(http) for number in range(count)]
        delays: list[float] = []
        memory = 0

        async def play(table: ours.Table, first: float) -> None:
            for turn in range(MOVES_EACH):
                due = first + turn * PERIOD
                await asyncio.sleep(due - time.perf_counter())
                due = min(due, time.perf_counter())
                await table.move(by_http)
                delays.append(1000 * (time.perf_counter() - due))

        gc.collect()
        began, cpu = time.perf_counter(), server.cpu_seconds()
        games = asyncio.gather(*[play(t, began + 0.1 + PERIOD * rng.random()) for t in tables])
        while not games.done():
            memory = max(memory, server.process.memory_info().rss)
            await asyncio.wait([games], timeout=0.25)
        await games
        seconds = time.perf_counter() - began
        busy = (server.cpu_seconds() - cpu) / seconds
        for opened in (http, *tables):
            opened.close()
    cuts = quantiles(delays, n=100)
    times = [f"{delay:.1f}" for delay in (cuts[49], cuts[98], max(delays))]
    route, speed = "HTTP" if by_http else "socket", round(len(delays) / seconds)
    print(ROW.format(count, 2 * count, route, speed, *times, f"{busy:.0%}", round(memory / 1e6)))


async def main() -> None:
    print(
        ROW.format(
            "tables", "sockets", "moves by", "moves/s", "p50 ms", "p99 ms", "max ms", "CPU", "MB"
        )
    )
    for run in RUNS:
        await measure(*run)
    print("Targets at 1,000 tables: p99 under 100 ms, under 400 MB")


if __name__ == "__main__":
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    gc.disable()
    uvloop.run(main())
