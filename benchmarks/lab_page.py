"""How long the lab page takes over a million games, and what that does to a game in progress."""

from __future__ import annotations

import json
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode

import httpx
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.browser import Devices, launch_chromium
from tests.support.server import running_server

MILLION = 1_000_000
PAGES = 10
ROUNDS = 5
MOVES = 200
INVENTED = {
    "tracker": {"do": "steal", "cards": "1"},
    "trapper": {"do": "boost", "cards": "S"},
    "trader": {"do": "extra"},
    "pilferer": {"do": "spy"},
}


def run(url: str, experiment: dict[str, object], until: int, stop: threading.Event) -> None:
    result = {"games": 0, "notes": []}
    with httpx.Client(base_url=url, timeout=300) as client:
        while result["games"] < until and not stop.is_set():
            asked = {**experiment, "until": until, "notes": result["notes"]}
            result = client.post("/api/lab/run", json=asked).raise_for_status().json()


def time_on_the_page(devices: Devices, address: str) -> float:
    """Seconds from a tap on the last stage to the answer, with the pauses for watching."""
    page = devices.open(address)
    with page.expect_response(lambda answer: '"until":1' in (answer.request.post_data or "")):
        page.reload()
    page.locator(".guess").first.click()
    started = time.perf_counter()
    page.locator(".stage").last.click()
    page.wait_for_selector(".stage:last-child[aria-current]")
    return time.perf_counter() - started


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
        with sync_playwright() as playwright:
            devices = Devices(launch_chromium(playwright))
            rules = {
                "game": "hunt",
                "question": "hunters",
                "options": json.dumps({"powers": INVENTED}),
            }
            seconds = time_on_the_page(devices, f"{server.url}/lab?{urlencode(rules)}")
            print(f"In Chromium, invented powers beside the usual, a million each: {seconds:.1f} s")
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
