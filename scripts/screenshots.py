"""Retake the README's pictures or, with `--every FOLDER`, every stage at every size."""

from __future__ import annotations

import argparse
import io
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.browser import SIZES, Devices, launch_chromium  # noqa: E402
from tests.support.classroom import classroom, workshop  # noqa: E402
from tests.support.server import running_server  # noqa: E402
from tests.support.stages import WALKS as GAME_WALKS  # noqa: E402

WALKS = {**GAME_WALKS, "classroom": classroom, "workshop": workshop}
README_PICTURES = {
    ("dice-duel", "keep"): "dice",
    ("hunt-duel", "play"): "hunt",
    ("classroom", "lab"): "lab",
    ("workshop", "workshop"): "workshop",
    ("workshop", "workshop-wheel"): "wheel",
}
# Numerals on pieces are pictures to a child, but they go too: pips and cells must be enough.
NO_TEXT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: #0000 !important }");
  document.adoptedStyleSheets = [sheet];
}"""


def stages(walks: list[str], locale: str) -> Iterator[tuple[str, str, Page]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(folder) as server,
        sync_playwright() as playwright,
    ):
        devices = Devices(launch_chromium(playwright))
        for walk in walks:
            page = devices.open(server.url, locale=locale, hurry=True)
            for stage in WALKS[walk](page, server, Random(1)):
                yield walk, stage, page
            page.close()


def photograph(page: Page, size: str) -> Image.Image:
    width, height = SIZES[size]
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_timeout(250)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=Path, metavar="FOLDER")
    parser.add_argument("--walks", nargs="+", choices=WALKS, default=list(WALKS))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--locale", default="fr-CA")
    parser.add_argument("--no-text", action="store_true", help="as a child who can't read sees it")
    asked = parser.parse_args()
    folder = asked.every or ROOT / "docs/pictures"
    folder.mkdir(parents=True, exist_ok=True)
    walks = [walk for walk in asked.walks if asked.every or walk in dict(README_PICTURES.keys())]
    for walk, stage, page in stages(walks, asked.locale):
        if asked.no_text:
            page.evaluate(NO_TEXT)
        if asked.every:
            for size in reversed(asked.sizes):
                photograph(page, size).save(folder / f"{walk}.{stage}.{size}.png")
        elif name := README_PICTURES.get((walk, stage)):
            photograph(page, "tablet").save(folder / f"{name}.webp", quality=85)


if __name__ == "__main__":
    main()
