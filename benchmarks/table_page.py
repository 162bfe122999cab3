"""What a table weighs on its first load, and how soon it answers a tap on a slow tablet.

An answer is Chromium's Event Timing: from the touch to the next frame on screen, for the slowest
event of the tap. Chromium rounds it to 8 ms and reports none under 16 ms, which counts as 16.
"""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.browser import Devices, launch_chromium
from tests.support.child import invitation, new_table, tap_something
from tests.support.server import running_server

SLOWDOWN, TAPS, FLOOR = 4, 40, 16
SEATS = [{"name": "Zoé"}, {"name": "Léo"}, {"name": "Papi"}, {"name": "Mamie"}]
STOPWATCH = f"""
globalThis.answers = [];
new PerformanceObserver((list) => answers.push(...list.getEntries().map((one) => one.duration)))
  .observe({{ type: "event", durationThreshold: {FLOOR} }});
"""


def first_load(page: Page, link: str) -> str:
    """With nothing in the cache, until the table invites a tap and the network is quiet."""
    sizes: list[float] = []
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.clearBrowserCache")
    session.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    session.on(
        "Network.webSocketFrameReceived",
        lambda frame: sizes.append(len(frame["response"]["payloadData"].encode())),
    )
    page.goto(link, wait_until="networkidle")
    invitation(page)
    return f"{sum(sizes) / 1000:.0f} KB in {len(sizes)} responses"


def answers(page: Page) -> str:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    rng, times = Random(0), []
    while len(times) < TAPS and tap_something(page, rng) != "over":
        page.wait_for_timeout(500)
        times.append(max(page.evaluate("answers.splice(0)"), default=FLOOR))
    slow = quantiles(times, n=20, method="inclusive")[-1]
    return (
        f"median {median(times):.0f} ms, 95th centile {slow:.0f} ms, at most {max(times):.0f} ms"
        f" ({len(times)} taps)"
    )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(folder) as server,
        sync_playwright() as playwright,
    ):
        devices = Devices(launch_chromium(playwright))
        for game in ("dice", "hunt"):
            page = devices.open(f"{server.url}/healthz", script=STOPWATCH)
            link = new_table(server, game, SEATS)["link"]
            print(f"{game}, first load: {first_load(page, link)}   target: 500 KB")
            print(f"{game}, a tap, CPU slowed {SLOWDOWN} times: {answers(page)}   target: 50 ms")
            page.close()


if __name__ == "__main__":
    main()
