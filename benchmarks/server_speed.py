"""Moves a second, flat out on 50 tables, beside boardgame.io in the same run.

One client drives both, a socket a seat, and moves as soon as both seats have the last move.
We play both real games and put every move on disk; the peer plays a trivial game in memory.
Tables are opened before the clock starts, and a finished one is replaced by the next.
Arguments go to `tablee serve`, such as `--database postgresql://…`.
"""

from __future__ import annotations

import asyncio
import resource
import sys
import time
from statistics import median
from typing import Any

import uvloop
from load import ours, peer
from load.wire import Http

AT_ONCE = 50
TABLES = 300
ROUNDS = 5


async def one_round(kind: Any, server: ours.Running) -> tuple[float, float]:
    """Moves a second, and the server's CPU microseconds a move."""
    http = Http(server.port)
    tables = [await kind(number, server.port).open(http) for number in range(TABLES)]
    waiting, moves, is_running = tables.copy(), 0, True

    async def lane() -> None:
        nonlocal moves, is_running
        while waiting:
            table = waiting.pop()
            while is_running and not table.is_over:
                await table.move()
                moves += 1
        is_running = False

    began, cpu = time.perf_counter(), server.cpu_seconds()
    await asyncio.gather(*[lane() for _ in range(AT_ONCE)])
    result = moves / (time.perf_counter() - began), 1e6 * (server.cpu_seconds() - cpu) / moves
    for opened in (http, *tables):
        opened.close()
    await asyncio.sleep(0.5)
    return result


async def main() -> None:
    with ours.serving(*sys.argv[1:]) as tablee, peer.serving() as other:
        sides = {"Tablée, durable": (ours.Table, tablee), peer.PACKAGE: (peer.Table, other)}
        # They take turns, and the first round only warms them up.
        rounds = [[await one_round(*side) for side in sides.values()] for _ in range(ROUNDS + 1)][
            1:
        ]
    for index, name in enumerate(sides):
        speeds, costs = zip(*[results[index] for results in rounds], strict=True)
        print(
            f"{name:<22}{median(speeds):>7,.0f} moves/s ({min(speeds):,.0f} to {max(speeds):,.0f}),"
            f" {median(costs):.0f} µs of CPU a move"
        )
    ratio = median(first[0] / second[0] for first, second in rounds)
    print(f"Ratio, median of {ROUNDS} rounds: {ratio:.2f}   target: at least 0.5, toward 1")


if __name__ == "__main__":
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    uvloop.run(main())
