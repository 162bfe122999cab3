"""What a table weighs on its first load, and how soon it answers a tap on a slow tablet.

The finger going down shows a ring and presses the piece; going up plays it. Each is timed by
Chromium's Event Timing, from the touch to the next frame on screen. Chromium rounds that to 8 ms
and reports nothing under 16 ms, which counts as 16.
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
from tests.support.child import invitation, new_table
from tests.support.server import running_server

SLOWDOWN, TAPS, FLOOR = 4, 24, 16
REACTION, PRESS = 500, 100
"""Milliseconds from a prompt to the touch, and from the touch to its end."""
SEATS = [{"name": "Zoé"}, {"name": "Léo"}, {"name": "Papi"}, {"name": "Mamie"}]
STOPWATCH = f"""
globalThis.answers = [];
new PerformanceObserver((list) => {{
  for (const {{ name, duration }} of list.getEntries()) answers.push([name, duration]);
}}).observe({{ type: "event", durationThreshold: {FLOOR} }});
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


def answers(page: Page) -> dict[str, list[float]]:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    rng = Random(0)
    times: dict[str, list[float]] = {"pointerdown": [], "touchend": []}
    while len(times["touchend"]) < TAPS and invitation(page)["spots"]:
        page.wait_for_timeout(REACTION)
        x, y = rng.choice(invitation(page)["spots"])
        for kind, points, wait in (("Start", [{"x": x, "y": y}], PRESS), ("End", [], 500)):
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )
            page.wait_for_timeout(wait)
        seen = dict(page.evaluate("answers.splice(0)"))
        for event, durations in times.items():
            durations.append(seen.get(event, FLOOR))
    return times


def spread(times: list[float]) -> str:
    slow = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times):.0f} ms, 95th centile {slow:.0f} ms ({len(times)} taps)"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(folder) as server,
        sync_playwright() as playwright,
    ):
        devices = Devices(launch_chromium(playwright))
        for game in sys.argv[1:] or ("dice", "hunt"):
            page = devices.open(f"{server.url}/healthz", script=STOPWATCH)
            link = new_table(server, game, SEATS)["link"]
            print(f"{game}, first load: {first_load(page, link)}   target: 500 KB")
            pressed, lifted = answers(page).values()
            print(f"  CPU slowed {SLOWDOWN} times, finger down: {spread(pressed)}   target: 50 ms")
            print(f"  CPU slowed {SLOWDOWN} times, finger up: {spread(lifted)}")
            page.close()


if __name__ == "__main__":
    main()
