"""The site's heavy work, beside the same calls on one core of this computer: kernels and printing.

Its argument slows the browser, as in `offline_site.py`. Each ratio is of CPU times, and each
memory is the tab's peak. It is a later visit, and no time includes loading the kernels or Typst.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.offline_site import (
    install,
    later_visit,
    megabytes,
    peak_megabytes,
    slowed,
    tab_process,
)
from tablee.core.registry import find_game
from tablee.games.hunt.cards import HUNTERS
from tablee.lab import service
from tablee.offline.site import site_files, write_site
from tablee.workshop import jobs
from tablee.workshop.edition import Custom, Edition
from tablee.workshop.print_choices import PrintChoices
from tablee.workshop.slots import copies_in_play
from tests.support.static_site import StaticHost
from tests.workshop.drawings import creature, photographed, saved

PRINT = """async (path) => {
  const answer = await document.querySelector("iframe").tablee.request({ method: "GET", path });
  if (answer.status !== 200) throw new Error(answer.body);
}"""


def a_million(run: Callable[[Any], Any], game: str, until: int = 1_000_000) -> None:
    answer = {"games": 0, "notes": []}
    while answer["games"] < until:
        answer = run({"game": game, "question": "first", "until": until, "notes": answer["notes"]})


def photographed_deck() -> Edition:
    hunt = find_game("hunt")
    cards = {piece.id for piece in hunt.pieces if piece.kind != "hunter" and piece.id != "back"}
    slots = [
        slot for id, copies in copies_in_play(hunt, {}).items() if id in cards for slot in copies
    ]
    assert len(slots) == 48
    photos = (saved(photographed(creature(n, (500, 700)), (1000, 1400)), "JPEG") for n in range(48))
    pictures = dict(zip(slots, map(jobs.whole_picture, photos), strict=True))
    return Edition("hunt", "Photos", pieces={s: Custom(picture=p) for s, p in pictures.items()})


def measure(
    slowdown: int, label: str, on_site: Callable[[], object], here: Callable[[], object]
) -> None:
    start = time.process_time()
    here()
    native = time.process_time() - start
    tab = tab_process()
    with peak_megabytes() as peak, slowed(slowdown):
        start, cpu = time.perf_counter(), sum(tab.cpu_times()[:2])
        on_site()
        seconds, cpu = time.perf_counter() - start, sum(tab.cpu_times()[:2]) - cpu
    print(
        f"{label:<28}{seconds:5.1f} s; {cpu:.2f} s of CPU, {cpu / native:.1f} times native", end=""
    )
    print(f"; {peak():.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slowdown", type=int, nargs="?", default=1)
    parser.add_argument("--actions", nargs=4, default=["steal", "boost", "bonus", "look"])
    given = parser.parse_args()
    deck, compare = photographed_deck(), partial(measure, given.slowdown)
    with (
        tempfile.TemporaryDirectory() as temporary,
        sync_playwright() as playwright,
        ExitStack() as stack,
    ):
        folder = Path(temporary)
        write_site(site_files([deck]), folder / "site")
        host = stack.enter_context(StaticHost(folder / "site"))
        install(playwright, folder / "profile", host.url)
        with later_visit(playwright, folder / "profile", host.url) as page:
            page.go("/guide")  # Nothing moves there.
            runs = partial(page.call, "POST", "/api/lab/run"), partial(service.run, kernels="ready")
            for game in ("hunt", "dice"):
                for run in runs:
                    a_million(run, game, 200_000)
                compare(f"a million games of {game}", *(partial(a_million, r, game) for r in runs))

            powers = {one: {"do": do} for one, do in zip(HUNTERS, given.actions, strict=True)}
            asked = {"game": "hunt", "options": {"powers": powers}, "seed": 1}
            balance = partial(page.call, "POST", "/api/lab/balance", asked)
            compare("Make it fair", balance, partial(service.balance, asked))

            (listed,) = page.call("GET", "/api/editions")
            page.tab.evaluate(PRINT, "/api/guide/pdf?part=sheets")
            for style in ("colour", "outline"):
                path = f"/api/editions/{listed['id']}/pdf?style={style}"
                here = partial(jobs.make_pdf, deck, PrintChoices(style=style))
                compare(f"48 drawings, {style}", partial(page.tab.evaluate, PRINT, path), here)
            print(f"The tab then takes {megabytes(tab_process()):.0f} MB")


if __name__ == "__main__":
    main()
