"""The site's kernels and its Typst give what a computer's do, with the host stopped."""

import io
import json
from pathlib import Path
from random import Random

import numpy as np
import pdfplumber
import pytest
from PIL import Image
from playwright.sync_api import expect

from tablee.coach.pages import review_as_json
from tablee.core.match import start
from tablee.games.hunt import coach
from tablee.lab import service
from tablee.workshop import colouring, jobs
from tablee.workshop.print_choices import PrintChoices
from tests.support.browser import Devices
from tests.support.static_site import Framed, StaticHost
from tests.support.workshop import press

CLASS_ZIP = Path(__file__).parents[1] / "workshop/data/format-2.zip"
PATIENTLY = {"timeout": 120_000}


@pytest.fixture(scope="module")
def installed(chromium, site):
    devices = Devices(chromium, is_painted=False)
    with StaticHost(site) as host:
        page = Framed(devices.open(host.url, locale="fr-FR"))
        page.wait_until_installed()
        host.is_down = True
        yield page, host
    devices.close()


@pytest.fixture
def page(installed):
    return installed[0]


def lab_notes(run, asked):
    """However the run is cut into calls."""
    answer = {"games": 0, "notes": []}
    while answer["games"] < asked["until"]:
        answer = run({**asked, "notes": answer["notes"]})
    assert answer["kernels"] == "ready"
    return rounded(json.dumps(answer["notes"]))


@pytest.mark.parametrize(
    ("game", "question", "players"),
    [
        pytest.param("hunt", "hunters", 2, marks=pytest.mark.slow),
        ("hunt", "first", 4),
        ("dice", "first", 3),
    ],
)
def test_the_lab_plays_the_same_games_from_the_same_seed(page, game, question, players):
    asked = {"game": game, "question": question, "players": players, "seed": 7, "until": 20_000}
    found = lab_notes(lambda body: page.call("POST", "/api/lab/run", body), asked)
    assert found == lab_notes(lambda body: service.run(body, "ready"), asked)


def rounded(text):
    """The last digit of a sum depends on how it was cut, and on Python's version."""
    return json.loads(text, parse_float=lambda number: round(float(number), 8))


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("dice", 2, {"turns": 3}), ("dice", 3, {"turns": 2}), ("hunt", 4, {})],
)
def test_a_review_is_the_computer_s(page, monkeypatch, game, players, options):
    monkeypatch.setattr(coach, "PLAYOUTS", 8_000)
    rng = Random(3)
    match = start(game, players, **options).resolve_chance(rng)
    while not match.is_over:
        match = match.play(rng.choice(match.legal_moves)).resolve_chance(rng)
    line = match.record().to_line()
    found = page.call("POST", "/api/review", json.loads(line))
    assert rounded(json.dumps(found)) == rounded(review_as_json(line))


def test_making_it_fair_gives_the_computer_s_verdict(page):
    asked = {"game": "hunt", "seed": 5}
    expected = json.loads(json.dumps(service.balance(asked)))
    assert page.call("POST", "/api/lab/balance", asked) == expected

    options = {"powers": {"trader": {"do": "spy"}}}
    id = page.call("POST", "/api/editions", {"game": "hunt", "name": "x", "options": options})["id"]
    page.go(f"/lab?game=hunt&edition={id}&question=fair")
    # The page gets the verdict above, rather than a second search.
    answer_with = """(body) => {
      const app = document.querySelector("iframe").tablee;
      const { request } = app;
      app.request = (one) => one.path.endsWith("/balance") ? { status: 200, body } : request(one);
    }"""
    page.tab.evaluate(answer_with, json.dumps(expected))
    press(page, "Rendre le jeu équitable")
    press(page, "Garder les nouveaux pouvoirs")
    page.get_by_role("link", name="Jouer", exact=True).wait_for()
    assert page.call("GET", f"/api/editions/{id}")["options"].get("powers") != options["powers"]


def test_the_champion_plays_and_the_dice_hint_is_exact(page):
    asked = {"game": "dice", "seats": [{}, {"bot": "expert"}], "options": {"turns": 2}}
    table = page.call("POST", "/api/tables", asked)
    path, token = f"/api/tables/{table['id']}", table["tokens"][0]
    while (state := page.call("GET", path, token=token))["to_act"] is not None:
        if state["to_act"] == 0:
            hint = page.call("GET", f"{path}/hint", token=token)
            assert hint["exact"]
            page.call("POST", f"{path}/moves", {"seq": state["seq"], "move": hint["move"]}, token)


def pages_of(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [
            (sheet.chars and sheet.extract_text(), len(sheet.images)) for sheet in document.pages
        ]


@pytest.mark.slow
def test_typst_is_fetched_at_the_first_printing_and_kept(installed):
    page, host = installed
    assert not any(path.endswith(".packed") for path in host.asked)
    page.go("/guide")
    button = page.get_by_role("button", name="fiches seules")
    button.click()
    expect(page.locator(".notice")).to_contain_text("a besoin d’Internet", **PATIENTLY)

    host.is_down, host.delay = False, 0.3
    with page.tab.expect_download(**PATIENTLY) as saving:
        button.click()
        expect(page.locator(".curtain progress")).to_be_visible(**PATIENTLY)
    expected = jobs.make_guide("fr", "a4", "sheets")
    assert pages_of(Path(saving.value.path()).read_bytes()) == pages_of(expected)
    expect(page.locator(".curtain")).to_have_count(0)

    host.is_down = True
    edition = page.send("POST", "/api/edition-imports", CLASS_ZIP.read_bytes())
    choices = "lang=en&size=mini&sides=single&style=outline"
    pdf = page.send("GET", f"/api/editions/{edition['id']}/pdf?{choices}")
    same = PrintChoices("en", size="mini", sides="single", style="outline")
    expected, _ = jobs.make_pdf(jobs.read_zip(CLASS_ZIP.read_bytes()).edition, same)
    assert pages_of(pdf) == pages_of(expected)
    assert sum(pictures for _, pictures in pages_of(pdf))
    assert not [worker for worker in page.tab.workers if "typst" in worker.url]


@pytest.mark.parametrize("as_outline", [False, True])
def test_drawings_are_made_ready_for_the_printer_as_pillow_does(page, as_outline):
    with Image.open(Path(__file__).parents[2] / "docs/pictures/dice.webp") as picture:
        drawing = Image.new("RGBA", (800, 600), "#3b8fd980")
        drawing.paste(picture.resize((700, 500)), (50, 50))
    drawing.save(png := io.BytesIO(), "PNG")
    prepare = """async ([bytes, asOutline]) => {
      const { src } = document.querySelector("iframe");
      const { forPrint } = await import(new URL("offline/colouring.js", src));
      const [jpeg, edge] = await forPrint(Uint8Array.fromHex(bytes), asOutline, 400_000);
      return [jpeg.toHex(), edge];
    }"""
    jpeg, edge = page.tab.evaluate(prepare, [png.getvalue().hex(), as_outline])
    expected, its_edge = colouring.for_print(png.getvalue(), as_outline, 400_000)
    found, wanted = (
        np.asarray(Image.open(io.BytesIO(one)).convert("L"), int)
        for one in (bytes.fromhex(jpeg), expected)
    )
    assert np.abs(found - wanted).mean() < (255 - wanted).mean() / 5
    assert list(bytes.fromhex(edge[1:])) == pytest.approx(list(bytes.fromhex(its_edge[1:])), abs=2)


def test_the_browser_s_own_print_gives_the_whole_guide(page):
    page.go("/guide")
    page.wait_for_selector(".lesson")
    last = page.locator(".lesson h2").last.text_content()
    printed = pages_of(page.tab.pdf())
    assert len(printed) > 4
    assert last[-12:] in " ".join(text for text, _ in printed if text)
    assert page.tab.locator(".lesson").count() == 0
