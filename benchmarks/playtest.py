"""The lab's playtest of an invented game, and a hint in it, through each door as a page asks.

python benchmarks/playtest.py [server] [site]
"""

from __future__ import annotations

import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tablee.offline.site import site_files, write_site
from tests.support.browser import chromium_options
from tests.support.server import running_server
from tests.support.static_site import Framed, StaticHost, wait_until_compiled

RULES = {
    "prey": {"M": "A", "A": "S", "S": "D", "D": "M"},
    "hand": 6,
    "cards": {"M9": {"copies": 1, "do": "joker"}, "S1": {"worth": -5}, "D2": {"do": "skip"}},
}
"""65 cards, with hunters. A game that goes to the end of the deck lasts 52 turns."""
VERSIONS = {"first to 30": {**RULES, "ends_at": 30}, "the whole deck": RULES}


def playtests(door: str, ask: Callable[[dict[str, Any]], dict[str, Any]], games: int) -> None:
    ask({"game": "hunt", "versions": [RULES], "until": 4})  # Starts the workers.
    for name, options in VERSIONS.items():
        began, answer = time.perf_counter(), {"games": 0, "notes": []}
        while answer["games"] != games:
            body = {"game": "hunt", "versions": [options], "until": games}
            answer = ask({**body, "notes": answer["notes"]})
        print(f"{door}, {name}: {games:,} games in {time.perf_counter() - began:.1f} s", flush=True)


def server(folder: Path) -> None:
    with running_server(folder) as running, httpx.Client(base_url=running.url, timeout=300) as http:
        # Kernels that are still compiling would take a core.
        waiting = {"game": "hunt", "question": "first"}
        while http.post("/api/lab/run", json=waiting).json()["kernels"] == "compiling":
            time.sleep(1)
        playtests("server", lambda body: http.post("/api/lab/playtest", json=body).json(), 10_000)


def site(folder: Path) -> None:
    write_site(site_files([]), folder / "site")
    with sync_playwright() as playwright, StaticHost(folder / "site") as host:
        tab = playwright.chromium.launch(**chromium_options()).new_page()
        tab.goto(host.url)
        page = Framed(tab)
        page.wait_until_installed()
        wait_until_compiled(tab)
        playtests("site", lambda body: page.call("POST", "/api/lab/playtest", body), 2000)
        times = []
        for _ in range(8):
            wish = {"game": "hunt", "options": {**RULES, "hunters": False}, "seats": [{}, {}]}
            table = page.call("POST", "/api/tables", wish)
            began = time.perf_counter()
            page.call("GET", f"/api/tables/{table['id']}/hint", token=table["tokens"][0])
            times.append(time.perf_counter() - began)
        print(f"site: the first hint takes {times[0]:.2f} s, the slowest of 8 {max(times):.2f} s")


if __name__ == "__main__":
    for part in (server, site):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            with tempfile.TemporaryDirectory() as temporary:
                part(Path(temporary))
