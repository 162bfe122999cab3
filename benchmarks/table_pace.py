"""How much of a game a child spends waiting, at the usual speed with the voice on.

She plays a whole game of each against one bot, in real time, and takes `--think` seconds over each
tap. She never taps to hurry a scene, and leaves the ending alone. The voice is a stand-in that
takes as long as a real one. It takes about three minutes.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.browser import Devices, launch_chromium
from tests.support.child import move_by_api, new_table
from tests.support.ipad import VOICE
from tests.support.server import running_server

ZOE, BOT = {"name": "Zoé"}, {"bot": "easy"}
LONGEST_BOT_TURN = {"dice": 7, "hunt": 4}
STOPWATCH = """
globalThis.marks = [];
new MutationObserver(() => {
  const phase = document.querySelector(".table")?.dataset.phase;
  const turn = [...document.querySelectorAll(".plate")].findIndex((plate) => plate.ariaCurrent);
  marks.push([performance.now() / 1000, phase, turn]);
}).observe(document, { subtree: true, attributeFilter: ["data-phase", "aria-current"] });
"""
# In `dice` she keeps the enchanted dice and those that she has most of, and throws while she may.
CHILD = """async (think) => {
  const sleep = (time) => new Promise((done) => setTimeout(done, time));
  const all = (query) => [...document.querySelectorAll(query)];
  const any = (query) => all(query)[Math.floor(Math.random() * all(query).length)];
  const alike = (die) => all(`.die:not(.enchanted)[data-face="${die.dataset.face}"]`).length;
  const worthKeeping = () => {
    const [most] = all(".die").sort((a, b) => alike(b) - alike(a));
    const face = alike(most) > 1 && most.dataset.face;
    return any(`.die.glow[aria-pressed="false"]:is(.enchanted, [data-face="${face}"])`);
  };
  for (globalThis.taps = 0; ; await sleep(20)) {
    if (!any('[data-phase="moving"]')) continue;
    await sleep(1000 * think);
    taps++;
    if (any(".board-hunt")) any(".board .glow").click();
    else (any('.score-row[aria-pressed="true"]') ?? any(".golden.glow") ?? worthKeeping()
      ?? any(".cup.glow") ?? any(".score-row.open") ?? any(".die.glow")).click();
  }
}"""

Marks = list[tuple[float, str | None, int]]


def marks_until(page: Page, phase: str) -> Marks:
    page.wait_for_function(
        f"() => marks.some((mark) => mark[1] === '{phase}')", polling=500, timeout=0
    )
    marks: Marks = page.evaluate("marks")
    return marks


def first(marks: Marks, phase: str) -> float:
    return next(time for time, seen, _ in marks if seen == phase)


def bot_turns(marks: Marks) -> list[float]:
    end = first(marks, "counting")
    played = [(time, turn) for time, _, turn in marks if time < end] + [(end, -1)]
    changes = [after for before, after in pairwise([(0.0, -1), *played]) if before[1] != after[1]]
    return [stop - start for (start, turn), (stop, _) in pairwise(changes) if turn == 1]


def report(game: str, page: Page) -> None:
    marks = marks_until(page, "over")
    length, turns = first(marks, "counting"), bot_turns(marks)
    own = sum(after[0] - time for (time, phase, _), after in pairwise(marks) if phase == "moving")
    taps, waited = page.evaluate("taps"), length - own
    print(f"{game}: {length:.0f} s and {taps} taps")
    print(f"  first tap: {first(marks, 'moving'):.1f} s   target: 5 s")
    print(
        f"  a bot's turn: median {median(turns):.1f} s, longest {max(turns):.1f} s"
        f"   target: {LONGEST_BOT_TURN[game]} s"
    )
    print(f"  the ending: {first(marks, 'over') - length:.1f} s   target: 15 s")
    print(f"  she waits {waited:.0f} s, {waited / length:.0%} of the game   target: under 50%")
    print(f"  that is under half if a tap takes her {waited / taps:.1f} s or more")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--think", type=float, default=2.0)
    think = parser.parse_args().think
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(folder) as server,
        sync_playwright() as playwright,
    ):
        devices = Devices(launch_chromium(playwright))

        def open_page(link: str) -> Page:
            page: Page = devices.open(link, "phone", script=VOICE + STOPWATCH)
            return page

        pages = {}
        for game in LONGEST_BOT_TURN:
            page = open_page(new_table(server, game, [BOT, ZOE])["link"])
            wait = first(marks_until(page, "moving"), "moving")
            print(f"{game}, when the bot starts: first tap {wait:.1f} s")
            page.close()
            pages[game] = open_page(new_table(server, game, [ZOE, BOT])["link"])
            marks_until(pages[game], "moving")
            pages[game].evaluate(f"void ({CHILD})({think})")
        for game, page in reversed(pages.items()):
            report(game, page)
            page.close()
            table = new_table(server, game, [ZOE, {}, {}, {}])
            move_by_api(server, table, Random(0), lambda _: False)
            marks = marks_until(page := open_page(table["link"]), "over")
            print(f"  the ending for four: {first(marks, 'over') - first(marks, 'counting'):.1f} s")
            page.close()


if __name__ == "__main__":
    main()
