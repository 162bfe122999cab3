"""Walks through the lab, the review and the workshop, like those of `stages.py`."""

import re
from pathlib import Path

import httpx

from tests.support.child import move_by_api, new_table
from tests.support.stages import DUEL
from tests.workshop.drawings import creature, photographed, saved

COMPILING = 280_000
EXAMPLE = Path(__file__).parents[2] / "examples/les-elements.zip"


def classroom(page, server, rng):
    page.goto(f"{server.url}/lab?game=hunt")
    page.get_by_role("link", name=re.compile("chasseur|hunter")).wait_for()
    yield "lab-questions"
    page.goto(f"{server.url}/lab?game=hunt&question=first&players=4")
    page.get_by_role("button", name=re.compile("^(Oui|Yes)")).wait_for()
    yield "lab-guess"
    page.get_by_role("button", name=re.compile("^(Oui|Yes)")).click()
    page.get_by_role("button", name=re.compile(r"^1\W000\W000 ")).click()
    page.locator("[aria-current=step]", has_text=re.compile(r"000\W000")).wait_for(
        timeout=COMPILING
    )
    yield "lab"

    for game in ("dice", "hunt"):
        table = new_table(server, game, DUEL)
        move_by_api(server, table, rng, lambda _: False)
        page.goto(f"{server.url}/review?table={table['id']}&numbers")
        page.wait_for_selector(".said p", timeout=COMPILING)
        yield f"review-{game}-end"
        for _ in range(9):
            page.keyboard.press("ArrowLeft")
        yield f"review-{game}"


def workshop(page, server, rng):
    page.goto(f"{server.url}/workshop")
    page.wait_for_selector("[data-game=dice]")
    yield "workshop-lobby"
    made = httpx.post(f"{server.url}/api/edition-imports", content=EXAMPLE.read_bytes()).json()
    page.goto(server.url + made["url"])
    page.wait_for_selector("[data-ability]")
    yield "workshop"
    dialogs = {"family": "[data-piece=A]", "power": "[data-ability=tracker]", "wheel": ".rules"}
    for stage, tile in dialogs.items():
        page.click(tile)
        yield f"workshop-{stage}"
        _press(page, "fini|Done")
    page.click("[data-piece=M2b]")
    with page.expect_file_chooser() as chooser:
        _press(page, "Choisir une image|Pick a picture")
    photo = saved(photographed(creature(2)), "JPEG")
    chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo})
    page.get_by_role("button", name=re.compile("Tourner|Turn")).wait_for()
    yield "workshop-frame"
    _press(page, "fini|Done")
    page.get_by_role("button", name=re.compile("Recadrer|Crop")).wait_for()
    yield "workshop-piece"
    _press(page, "fini|Done")
    _press(page, "Imprimer|Print")
    yield "workshop-print"


def _press(page, name):
    page.get_by_role("button", name=re.compile(name)).last.click()
