"""The lab page, as a teacher uses it."""

import csv
import json
import re
from urllib.parse import quote

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PLAIN_HOST, assert_accessible

# The first games on a computer compile the kernels.
PATIENCE = 280_000


def press(page, name):
    page.get_by_role("button", name=name).click()


def play(page, games):
    stage = page.get_by_role("button", name=re.compile(rf"^{games} (parties|games)$"))
    stage.click()
    expect(stage).to_have_attribute("aria-current", "step", timeout=PATIENCE)


def saved(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path()


def test_a_class_guesses_then_watches_the_chart_settle(devices, server):
    page = devices.open(f"http://{PLAIN_HOST}:{server.port}/lab", "laptop", hurry=True)
    page.get_by_role("link", name="La chasse aux saucissons").click()
    question = page.get_by_role("link", name="Le premier joueur")
    expect(page.get_by_role("link", name="Quel chasseur")).to_be_visible()
    assert_accessible(page)
    question.click()
    expect(page.get_by_role("status")).to_have_text("Qu’en pensez-vous ?")
    assert_accessible(page)
    page.get_by_role("button", name="Oui, plus souvent").dblclick()
    expect(page.get_by_role("status")).to_contain_text("On commence par 10 parties")

    def doubt():
        told = page.locator(".chart").get_attribute("aria-label")
        low, high = re.search(r"doute de ([\d,]+) à ([\d,]+)", told).groups()
        return float(high.replace(",", ".")) - float(low.replace(",", "."))

    play(page, "10")
    assert doubt() > 25
    expect(page.get_by_role("status")).to_contain_text("sans doute entre")
    play(page, r"1\s000\s000")
    assert doubt() <= 1
    expect(page.get_by_role("status")).to_contain_text(
        re.compile(r"Commencer est un avantage.*environ 5\d parties sur 100")
    )
    expect(page.get_by_text("Bien deviné")).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    play(page, "10")
    assert doubt() > 25, "an earlier stage can be seen again"
    with Image.open(saved(page, "Enregistrer")) as picture:
        assert picture.size == (2560, 1600)
        colours = {colour for _, colour in picture.convert("RGB").getcolors(2**24)}
        assert colours & {(0xE2, 0x54, 0x3E), (0x3B, 0x8F, 0xD9)}, "a bar is drawn"

    press(page, "Nombres")
    expect(page.get_by_role("columnheader")).to_have_count(5)
    assert_accessible(page)
    lines = saved(page, "tableur").read_text(encoding="utf-8-sig").splitlines()
    rows = list(csv.DictReader(lines, delimiter=";"))
    wins = [row for row in rows if (row["Mesure"], row["Par"]) == ("Victoires", "Place")]
    assert [row["Sur"] for row in wins[::2]] == ["10", "100", "10000", "1000000"]
    shares = [float(row["Valeur"].replace(",", ".")) for row in wins[-2:]]
    assert sum(shares) == pytest.approx(1, abs=0.001)


def test_an_editions_house_rules_open_beside_the_usual_ones(devices, server):
    options = quote(json.dumps({"hunters": True, "score": "cards", "copies": [5, 5, 3, 3]}))
    page = devices.open(f"{server.url}/lab?game=hunt&options={options}", "phone", "en-CA", True)
    ours = page.get_by_role("heading", name="Our rules")
    expect(ours).to_contain_text("5, 5, 3, 3")
    expect(page.get_by_role("heading", name="Usual rules")).to_contain_text("Points")
    press(page, "Higher")
    play(page, "10,000")
    expect(page.get_by_role("status")).to_contain_text("Scores go down. With our rules")
    expect(page.get_by_text("Surprise!")).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    press(page, "Change our rules")
    assert_accessible(page)
    press(page, "Points (usual)")
    page.get_by_role("group", name="Players").get_by_role("button", name="3").click()
    press(page, "Ready!")
    expect(page.get_by_role("button", name="3 players")).to_be_visible()
    page.get_by_role("link", name="The other questions").click()
    page.get_by_role("link", name="Which hunter").click()
    expect(ours).to_have_text("Our rules Cards 1, 2, 3 and 4: 5, 5, 3, 3")
    expect(page.locator(".chart")).to_have_count(2)


def test_a_run_stops_when_told_and_carries_on_after_an_outage(devices, server):
    page = devices.open(f"{server.url}/lab?game=dice&question=five", locale="en-CA", hurry=True)
    press(page, "No idea")
    play(page, "100")
    held = []
    page.route("**/api/lab/run", lambda route: held.append(route))
    with page.expect_request("**/api/lab/run") as sent:
        press(page, "1,000,000 games")
    with page.expect_event("requestfailed", lambda request: request == sent.value):
        press(page, "Stop")
    expect(page.get_by_role("status")).to_contain_text("Five of a kind")
    expect(page.locator(".counter")).to_have_text("100 games")
    assert len(held) == 1

    page.unroute_all()
    page.context.set_offline(True)
    press(page, "10,000 games")
    expect(page.get_by_role("alert")).to_contain_text("isn't answering")
    page.context.set_offline(False)
    play(page, "10,000")
    expect(page.get_by_role("status")).to_contain_text("It isn't rare at all")


def test_starting_again_asks_for_a_new_guess_and_every_stage_has_its_numbers(devices, server):
    page = devices.open(f"{server.url}/lab?game=hunt&question=rule", locale="en-CA", hurry=True)
    press(page, "Lower")
    play(page, "10,000")
    press(page, "Numbers")
    for table in page.get_by_role("table").all():
        rows = [row.locator("td").all_inner_texts() for row in table.locator("tbody tr").all()]
        for stage in zip(*rows[1:], strict=True):
            assert sum(map(float, stage)) == pytest.approx(100, abs=1.5)
        assert len(rows[1]) == 3
    press(page, "Close")
    press(page, "Start again")
    expect(page.get_by_role("status")).to_have_text("With our rules, scores will be…")
    expect(page.get_by_text("“Lower”")).to_be_hidden()
    expect(page.get_by_role("button", name="Higher")).to_be_visible()


def test_no_question_is_asked_of_hunters_who_do_not_play(devices, server):
    address = f"{server.url}/lab?game=hunt&question=hunters&options="
    page = devices.open(address + '{"hunters":false}', locale="en-CA")
    expect(page.get_by_role("link", name="first player")).to_be_visible()
    expect(page.get_by_role("link", name=re.compile("hunter|powers"))).to_have_count(0)
    page.goto(address + '{"powers":{"trader":null}}')
    expect(page.get_by_role("button", name="Tracker")).to_be_visible()
    expect(page.get_by_role("button", name="Trader")).to_have_count(0)


@pytest.mark.parametrize(
    "query",
    [
        'question=hunters&players=4&options={"score":"cards","copies":[7,5,3,1]}',
        "question=first&players=4",
        "question=rule",
    ],
)
def test_the_fullest_screens_fit_small_projectors(devices, server, query):
    page = devices.open(f"{server.url}/lab?game=hunt&{query}", hurry=True)

    def assert_fits():
        for width, height in ((1280, 720), (1366, 680), (1024, 768), (1280, 600)):
            page.set_viewport_size({"width": width, "height": height})
            needed = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
            assert page.evaluate(needed) == [width, height]

    expect(page.locator(".guess").first).to_be_visible()
    assert_fits()
    page.locator(".guess").first.click()
    play(page, r"10\s000")
    assert_fits()


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ('game=dice&options={"turns":', "can't be read"),
        ('game=dice&options={"turns":9}', "Choose from: 1, 2, 3, 4, 5, 6"),
        ("game=chess", "no such game"),
    ],
)
def test_a_damaged_link_says_what_is_wrong(devices, server, query, reason):
    page = devices.open(f"{server.url}/lab?{query}", locale="en-CA")
    expect(page.get_by_role("heading")).to_contain_text(reason, timeout=60_000)
