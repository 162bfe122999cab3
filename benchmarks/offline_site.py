"""The offline site: its weight, and how soon it answers once installed, with its host stopped.

Each opening is a new Chromium, on the profile that installed the site. Chromium's own throttling
spares workers, where Python runs, so the slow runs stop all its processes for 9 ms in every 12.
"""

from __future__ import annotations

import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from tablee.offline.site import site_files, write_site
from tablee.offline.typst import PACKED
from tests.support.browser import chromium_options
from tests.support.static_site import Framed, StaticHost, first_visit_bytes, wait_until_compiled

SLICE = 0.003

# In the top document, whose clock starts at the opening. The taps come as soon as they can.
OPEN_A_GAME = """async (game) => {
  const shown = async (selector) => {
    for (;;) {
      const found = document.querySelector("iframe")?.contentDocument?.querySelector(selector);
      if (found) return found;
      await new Promise((done) => setTimeout(done, 15));
    }
  };
  const card = await shown(`.game-card[href$="/new/${game}"]`);
  await card.querySelector("img").decode();
  const home = performance.now();
  card.click();
  (await shown(".button.play")).click();
  await shown(".table");
  const table = performance.now();
  await shown('.table[data-phase="moving"]');
  return { home, table, "first move": performance.now() };
}"""

PLAY_A_GAME = """async (game) => {
  const times = { move: [], hint: [], review: [] };
  const app = document.querySelector("iframe").tablee;
  async function call(method, path, token = "", fields = {}, kind = "") {
    const [start, body] = [performance.now(), JSON.stringify(fields)];
    const { status, body: text } = await app.request({ method, path, token, body });
    if (status >= 300) throw new Error(text);
    times[kind]?.push(performance.now() - start);
    return JSON.parse(text);
  }
  const { id, tokens } = await call("POST", "/api/tables", "", { game, seats: [{}, {}] });
  const path = `/api/tables/${id}`;
  for (let { to_act } = await call("GET", path); to_act !== null; ) {
    const token = tokens[to_act];
    const { seq, legal } = await call("GET", path, token);
    if (times.move.length % 6 === 0) await call("GET", `${path}/hint`, token, {}, "hint");
    const move = legal[seq % legal.length];
    ({ to_act } = await call("POST", `${path}/moves`, token, { seq, move }, "move"));
  }
  await call("POST", "/api/review", "", await call("GET", `${path}/record`), "review");
  return times;
}"""


def browser_processes() -> list[psutil.Process]:
    children = psutil.Process().children(recursive=True)
    return [child for child in children if "chrom" in child.name()]


@contextmanager
def slowed(times: int) -> Iterator[None]:
    is_done = threading.Event()

    def brake() -> None:
        processes, listed = [], 0.0
        while not is_done.wait(SLICE):
            for process in processes:
                with suppress(psutil.Error):
                    process.suspend()
            until = time.monotonic() + SLICE * (times - 1)
            if until > listed + 0.2:
                processes, listed = [*{*processes, *browser_processes()}], until
            time.sleep(max(0, until - time.monotonic()))
            for process in processes:
                with suppress(psutil.Error):
                    process.resume()

    thread = threading.Thread(target=brake if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()


@contextmanager
def new_tab(playwright: Playwright, profile: Path) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(
        profile, viewport={"width": 1024, "height": 768}, locale="fr-FR", **chromium_options()
    ) as context:
        context.set_default_timeout(300_000)
        yield context.pages[0]


def install(playwright: Playwright, profile: Path, address: str) -> None:
    """A first visit with a game and its review, which leaves all the bytecode."""
    with new_tab(playwright, profile) as tab:
        tab.goto(address)
        Framed(tab).wait_until_installed()
        with peak_megabytes() as peak:
            tab.evaluate(PLAY_A_GAME, "dice")
            wait_until_compiled(tab, "numpy.zip.xz")
    print(f"A first visit, with a game at once, peaks at {peak():.0f} MB")


@contextmanager
def later_visit(playwright: Playwright, profile: Path, address: str) -> Iterator[Framed]:
    with new_tab(playwright, profile) as tab:
        tab.goto(address)
        page = Framed(tab)
        page.worker()
        yield page


def tab_process() -> psutil.Process:
    renderers = [one for one in browser_processes() if "--type=renderer" in " ".join(one.cmdline())]
    return max(renderers, key=lambda one: one.memory_info().rss)


def megabytes(process: psutil.Process) -> float:
    return process.memory_full_info().pss / 1e6


@contextmanager
def peak_megabytes() -> Iterator[Callable[[], float]]:
    tab, is_done = tab_process(), threading.Event()
    samples = [megabytes(tab)]

    def sample() -> None:
        while not is_done.wait(0.1):
            samples.append(megabytes(tab))

    thread = threading.Thread(target=sample)
    thread.start()
    try:
        yield lambda: max(samples)
        samples.append(megabytes(tab))
    finally:
        is_done.set()
        thread.join()


def main(slowdowns: list[int]) -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder, files = Path(temporary), site_files([])
        write_site(files, folder / "site")
        later = sum(len(content) for path, content in files.items() if path.endswith(PACKED))
        print(f"A first visit: {first_visit_bytes(files) / 1e6:.2f} MB with gzip, ", end="")
        print(f"{(sum(map(len, files.values())) - later) / 1e6:.1f} MB without")
        print(f"A first printing: {later / 1e6:.1f} MB. ", end="")
        print(f"The largest file: {max(map(len, files.values())) / 2**20:.1f} MiB")
        with StaticHost(folder / "site") as host:
            install(playwright, folder / "profile", host.url)
        for slowdown in slowdowns:
            for game in ("dice", "hunt"):
                with new_tab(playwright, folder / "profile") as tab, slowed(slowdown):
                    tab.goto(host.url, wait_until="commit")
                    opening = tab.evaluate(OPEN_A_GAME, game)
                    times = tab.evaluate(PLAY_A_GAME, game)
                    memory = megabytes(tab_process())
                print(f"{game}, CPU slowed {slowdown} times; the tab takes {memory:.0f} MB")
                print("  " + ", ".join(f"{what} {ms / 1000:.2f} s" for what, ms in opening.items()))
                moves, slowest = times["move"], quantiles(times["move"], n=20)[-1]
                print(f"  {len(moves)} moves: median {median(moves):.0f} ms, 95% {slowest:.0f} ms")
                first, *hints = times["hint"]
                print(f"  first hint {first:.0f} ms, slowest other {max(hints):.0f} ms", end="")
                print(f", review {times['review'][0] / 1000:.1f} s")


if __name__ == "__main__":
    main([int(word) for word in sys.argv[1:]] or [1, 4])
