"""How long the lab page takes over a million games, and what that does to a game in progress."""

from __future__ import annotations

import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median, quantiles

import httpx

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.server import running_server

MILLION = 1_000_000
PAGES = 10
ROUNDS = 5
MOVES = 200


def run(url: str, experiment: dict[str, object], until: int, stop: threading.Event) -> None:
    result = {"games": 0, "notes": []}
    with httpx.Client(base_url=url, timeout=300) as client:
        while result["games"] < until and not stop.is_set():
            asked = {**experiment, "until": until, "notes": result["notes"]}
            result = client.post("/api/lab/run", json=asked).raise_for_status().json()


def move_times(client: httpx.Client) -> list[float]:
    """Milliseconds to store and answer each move of solo dice games."""
    times: list[float] = []
    while len(times) < MOVES:
        table = client.post("/api/tables", json={"game": "dice", "seats": [{"name": "Zoé"}]}).json()
        path, seat = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['tokens'][0]}"}
        state = client.get(path, headers=seat).json()
        while state["legal"]:
            move = {"seq": state["seq"], "move": state["legal"][-1]}
            started = time.perf_counter()
            state = client.post(f"{path}/moves", json=move, headers=seat).raise_for_status().json()
            times.append(1000 * (time.perf_counter() - started))
    return times


def move_times_beside_pages(url: str, client: httpx.Client) -> list[float]:
    stop = threading.Event()

    def page() -> None:
        while not stop.is_set():
            run(url, {"game": "dice", "question": "rule"}, MILLION, stop)

    pages = [threading.Thread(target=page) for _ in range(PAGES)]
    for thread in pages:
        thread.start()
    try:
        time.sleep(0.5)
        return move_times(client)
    finally:
        stop.set()
        for thread in pages:
            thread.join()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, running_server(folder) as server:
        for game in ("dice", "hunt"):
            experiment = {"game": game, "question": "first"}
            run(server.url, experiment, 1000, threading.Event())  # Compiles.
            started = time.perf_counter()
            run(server.url, experiment, MILLION, threading.Event())
            print(f"{game}: a million games of medium in {time.perf_counter() - started:.1f} s")
        alone: list[float] = []
        beside: list[float] = []
        with httpx.Client(base_url=server.url) as client:
            for _ in range(ROUNDS):
                alone += move_times(client)
                beside += move_times_beside_pages(server.url, client)
    for label, times in (("the lab idle", alone), (f"{PAGES} lab pages running", beside)):
        slow = quantiles(times, n=20)[-1]
        print(f"A move, with {label}: median {median(times):.1f} ms, 95th centile {slow:.1f} ms")


if __name__ == "__main__":
    main()
