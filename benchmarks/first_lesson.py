"""A first lesson on an empty cache: twelve tables with experts and hints, and a run in the lab.

    python benchmarks/first_lesson.py [SECONDS]

The lesson starts so many seconds after the server, 60 by default. One hint is asked at once.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

TABLES, ROUNDS = 12, 5
waits: defaultdict[str, list[float]] = defaultdict(list)


@contextmanager
def timed(name: str) -> Iterator[None]:
    began = time.monotonic()
    yield
    waits[name].append(time.monotonic() - began)


def play(client: httpx.Client, game: str, rival: str, rounds: int) -> None:
    body = {"game": game, "seats": [{}, {"bot": rival}]}
    table = client.post("/api/tables", json=body).raise_for_status().json()
    path, seat = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['tokens'][0]}"}
    for _ in range(rounds):
        began = time.monotonic()
        hint = client.get(f"{path}/hint", headers=seat).raise_for_status().json()
        is_light = hint["reason"]["id"] == "coach.hint.estimate"
        waits["a light hint" if is_light else "a hint"].append(time.monotonic() - began)
        move = {"seq": hint["seq"], "move": hint["move"]}
        state = client.post(f"{path}/moves", json=move, headers=seat).raise_for_status().json()
        if state["to_act"] == 1:
            with timed(f"a whole turn of {rival}"):
                while client.get(path).json()["to_act"] == 1:
                    time.sleep(0.1)


def run_lab(client: httpx.Client) -> None:
    notes: list[object] = []
    for until in (10, 100, 1000):
        body = {"game": "hunt", "question": "first", "until": until, "notes": notes}
        with timed("an answer of the lab"):
            notes = client.post("/api/lab/run", json=body).raise_for_status().json()["notes"]


def watch_memory(server: psutil.Process, peaks: list[tuple[int, int]]) -> None:
    with suppress(psutil.NoSuchProcess):
        while True:
            sizes = []
            for process in (server, *server.children()):
                with suppress(psutil.Error):
                    sizes.append(process.memory_info().rss)
            peaks.append((sum(sizes), len(sizes)))
            time.sleep(0.2)


def main(delay: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-u", "-m", "tablee", "serve", "--no-browser", "--port", "0"]
        environment, began = os.environ | {"TABLEE_CACHE": folder}, time.time()
        with subprocess.Popen(
            [*command, "--data", folder], env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            assert server.stdout
            peaks: list[tuple[int, int]] = []
            watched = (psutil.Process(server.pid), peaks)
            threading.Thread(target=watch_memory, args=watched, daemon=True).start()
            try:
                found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout)
                url = next(filter(None, found))[0]
                with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                    play(client, "dice", "easy", 1)
                    time.sleep(max(0, began + delay - time.time()))
                    with ThreadPoolExecutor(TABLES + 1) as pool:
                        games = ["dice", "hunt"] * (TABLES // 2)
                        jobs = [pool.submit(play, client, game, "expert", ROUNDS) for game in games]
                        for job in (pool.submit(run_lab, client), *jobs):
                            job.result()
            finally:
                server.terminate()
        for mark in sorted(Path(folder, "kernels").glob("ready-*"), key=os.path.getmtime):
            print(
                f"{mark.name.split('-', 2)[2]} was ready after {mark.stat().st_mtime - began:.0f} s"
            )
    for name, seconds in waits.items():
        print(f"{name}: at most {max(seconds):.1f} s, of {len(seconds)}   target: 5 s")
    memory, processes = max(peaks)
    print(f"peak memory: {memory / 1e6:.0f} MB in {processes} processes   target: 600 MB")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 60)
