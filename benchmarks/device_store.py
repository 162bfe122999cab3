"""A device's memory and times with the heaviest that it takes: a 49.9 MB zip, and 20 editions.

Each case is a new Chromium, on a profile of its own that has installed the site. Memory is the PSS
of the tab's process, which holds Python's worker, sampled every 100 ms.
"""

from __future__ import annotations

import io
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.offline_site import install, later_visit, peak_megabytes
from tablee.offline.site import site_files, write_site
from tablee.workshop.archive import write_zip
from tablee.workshop.edition import Custom, Edition
from tests.support.child import invitation
from tests.support.static_site import Framed, StaticHost
from tests.workshop.drawings import creature, photographed, saved

SLOTS = [f"{family}{n}{copy}" for copy in ("", *"bcd") for family in "MAS" for n in range(1, 5)]
SEND = """async ([method, path]) => {
  const [body] = document.querySelector("input").files;
  const answer = await document.querySelector("iframe").tablee.request({ method, path, body });
  return answer.status;
}"""


def zip_of(picture: bytes, weight: float) -> bytes:
    """As many different copies of it as fit, then a file that makes up the weight in MB."""
    count = min(len(SLOTS), int(weight * 1e6 // (len(picture) + 200)))
    pieces = {slot: Custom(picture=picture + slot.encode()) for slot in SLOTS[:count]}
    stream = io.BytesIO(write_zip(Edition("hunt", f"{len(picture)}", pieces=pieces)))
    with zipfile.ZipFile(stream, "a") as archive:
        archive.writestr(".padding", bytes(int(weight * 1e6) - len(stream.getvalue()) - 100))
    return stream.getvalue()


@contextmanager
def measured(what: str) -> Iterator[None]:
    with peak_megabytes() as peak:
        start, before = time.perf_counter(), peak()
        yield
        seconds = time.perf_counter() - start
    print(f"{what}: {seconds:.2f} s, from {before:.0f} MB to a peak of {peak():.0f} MB")


class Sender:
    """Gives the browser a file on the disk, as a person's choice would."""

    def __init__(self, page: Framed, folder: Path) -> None:
        self._page, self._file = page, folder / "sent"

    def choose(self, content: bytes) -> None:
        self._file.write_bytes(content)
        fresh = """() => { document.querySelector("input")?.remove();
          document.body.insertAdjacentHTML("beforeend", "<input type=file hidden>"); }"""
        self._page.tab.evaluate(fresh)
        self._page.tab.set_input_files("input", self._file)

    def send(self, method: str, path: str, status: int) -> None:
        assert self._page.tab.evaluate(SEND, [method, path]) == status


def heavy_files(page: Framed, sender: Sender, case: str) -> None:
    if case == "photos":
        picture = saved(photographed(creature(1), (4032, 3024)), "JPEG", quality=92)
    else:
        picture = saved(photographed(creature(1), (1000, 1000)), "PNG")
    sender.choose(zip_of(picture, 60))
    with measured("A zip of 60 MB is refused"):
        sender.send("POST", "/api/edition-imports", 413)
    sender.choose(zip_of(picture, 49.9))
    with measured(f"A zip of 49.9 MB, of {case} of {len(picture) / 1e6:.1f} MB"):
        sender.send("POST", "/api/edition-imports", 201)
    (edition,) = page.call("GET", "/api/editions")
    sender.choose(picture)
    with measured("One of them is whitened and stored"):
        sender.send("PUT", f"/api/editions/{edition['id']}/pieces/back/picture", 200)


def add_twenty_editions(page: Framed, sender: Sender) -> None:
    photo = saved(photographed(creature(1), (714, 1000)), "JPEG", quality=88, subsampling=0)
    for number in range(20):
        pieces = {slot: Custom(picture=photo + f"{number}{slot}".encode()) for slot in SLOTS}
        sender.choose(write_zip(replace(Edition("hunt", f"Classe {number}"), pieces=pieces)))
        sender.send("POST", "/api/edition-imports", 201)
    print(f"20 editions of 48 pictures: {20 * 48 * len(photo) / 1e6:.0f} MB")


def with_twenty_editions(page: Framed) -> None:
    with measured("They are listed"):
        id = page.call("GET", "/api/editions")[-1]["id"]
    with measured("One is looked up"):
        page.call("GET", f"/api/editions/{id}")
    with measured("Its table opens"):
        wish = {"game": "hunt", "seats": [{}, {"bot": "easy"}], "edition": id}
        page.go(page.call("POST", "/api/tables", wish)["url"])
        invitation(page)
    page.go("/")
    page.locator(".adults").click()
    with measured("All is saved to one file"), page.tab.expect_download(timeout=0) as saving:
        page.locator(".backup button").first.click()
    print(f"It weighs {Path(saving.value.path()).stat().st_size / 1e6:.0f} MB")


def main(cases: list[str]) -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        write_site(site_files([]), folder / "site")
        for case in cases:
            with StaticHost(folder / "site") as host:
                install(playwright, folder / case, host.url)
            visit = partial(later_visit, playwright, folder / case, host.url)
            with visit() as page:
                if case == "editions":
                    add_twenty_editions(page, Sender(page, folder))
                else:
                    heavy_files(page, Sender(page, folder), case)
            if case == "editions":
                with visit() as page:
                    with_twenty_editions(page)


if __name__ == "__main__":
    main(sys.argv[1:] or ["photos", "drawings", "editions"])
