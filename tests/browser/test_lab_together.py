"""The lab with an edition, and with a class."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_lab_chance import counts, press
from tests.browser.test_lab_page import PATIENCE, play, saved
from tests.support.browser import assert_accessible
from tests.support.clients import Api
from tests.support.school import Class
from tests.support.server import wait_until

SEA = Path(__file__).parents[2] / "examples/sous-la-mer.zip"
FIXED_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(1);"


def knowing(key, value):
    return f"if (location.host) localStorage['tablee.{key}'] ??= {json.dumps(json.dumps(value))};"


def test_an_edition_is_studied_with_its_own_world_and_made_fair(devices, server):
    api = Api(server)
    sea = api.call(
        "POST", "/api/edition-imports", token=api.owner_key, content=SEA.read_bytes()
    ).json()
    path, lab = f"/api/editions/{sea['id']}", f"{server.url}/lab?edition={sea['id']}"
    usual = api.ok("GET", path)["options"]
    unfair = {"powers": {"trader": None}}
    api.ok("PATCH", path, {"options": {"was": usual, "now": unfair}}, api.owner_key)
    page = devices.open(
        lab, "laptop", hurry=True, script=FIXED_SEED + knowing("owner", api.owner_key)
    )

    page.get_by_role("link", name="Impossible ou certain").click()
    shark = page.get_by_role("link", name="La carte est un requin", exact=True)
    expect(shark.locator("img")).to_have_attribute("src", re.compile(path))
    assert "monstre" not in page.content()

    page.goto(f"{lab}&question=hunters")
    press(page, "La Tortue")
    play(page, r"10\s000")
    expect(page.get_by_role("status")).to_contain_text("pas équitable. La Tortue gagne le plus")
    assert saved(page, "Enregistrer").read_bytes().startswith(b"\x89PNG")

    page.get_by_role("link", name="Les autres questions").click()
    page.get_by_role("link", name="Les pouvoirs").click()
    press(page, "Rendre le jeu équitable")
    expect(page.get_by_role("status")).to_contain_text("maintenant, de", timeout=PATIENCE)
    turtle = page.get_by_role("listitem").filter(has_text="La Tortue")
    before, after = map(int, turtle.locator(".gauge strong").all_inner_texts())
    assert 47 <= after <= 53 < before
    assert_accessible(page)
    assert api.ok("GET", path)["options"] == unfair, "nothing changes until the class accepts"
    proposed = turtle.locator(".now .sentence").inner_text()
    meanwhile = {"score": "cards", "powers": {"trader": None, "tracker": {"do": "spy"}}}
    api.ok("PATCH", path, {"options": {"was": unfair, "now": meanwhile}}, api.owner_key)
    press(page, "Garder")
    expect(page.get_by_text("Quelqu’un d’autre vient de changer")).to_be_visible()
    press(page, "Garder")
    expect(page.get_by_role("status")).to_contain_text("C’est enregistré")
    page.reload()
    expect(turtle).to_contain_text(proposed)
    options = api.ok("GET", path)["options"]
    assert (options["powers"]["trader"], options["score"]) == (None, "cards")


def test_a_class_studies_today_s_powers_at_its_commonest_size_of_table(devices, server):
    api, spy, thief = Api(server), {"tracker": {"do": "spy"}}, {"tracker": {"do": "steal"}}
    asked = {"game": "hunt", "name": "Mer", "options": {"powers": spy}}
    edition = api.ok("POST", "/api/editions", asked)["id"]
    room = Class(api, game="hunt", options={}, edition=edition)
    for names in ("ABC", "DEF", "GH"):
        room.ok("POST", "/paper-games", {"players": [{"name": n, "score": 1} for n in names]})
    path = f"/api/editions/{edition}"
    change = {"was": api.ok("GET", path)["options"], "now": {"powers": thief}}
    api.ok("PATCH", path, {"options": change}, api.owner_key)
    lab = f"{server.url}/lab?class={room.id}&edition={edition}&question="
    page = devices.open(f"{lab}fair", "phone", script=knowing("classes", {room.id: room.token}))
    expect(page.locator(".power").first).to_contain_text("prendre une carte")
    page.goto(f"{lab}first")
    expect(page.get_by_role("button", name="3 joueurs")).to_be_visible()
    title = page.locator("h1").bounding_box()
    assert title["width"] > 4 * title["height"]


def test_the_lab_offers_the_device_s_editions(devices, server):
    edition = Api(server).ok("POST", "/api/editions", {"game": "hunt", "name": "La mare"})
    page = devices.open(f"{server.url}/lab", script=knowing("editions", [{"id": edition["id"]}]))
    page.get_by_role("link", name="La mare").click()
    expect(page.locator("h1")).to_have_text("Le labo · La mare")


def test_a_class_pools_its_tries_and_sees_its_games_beside_the_robots(devices, server):
    room = Class(Api(server))
    zoe, leo = room.join("Zoé"), room.join("Léo")
    players = [{"pupil": zoe, "score": 5}, {"pupil": leo, "score": 3}]
    room.ok("POST", "/paper-games", {"players": players})
    room.ok("PATCH", body={"activity": "lab"})
    lab = f"{server.url}/lab?class={room.id}&game=dice&question="
    teacher = devices.open(
        f"{lab}chance&puzzle=1", hurry=True, script=knowing("classes", {room.id: room.token})
    )
    press(teacher, "Certain")
    press(teacher, "La classe")
    press(teacher, "100 fois")
    expect(teacher.get_by_role("status")).to_contain_text("d’abord les essais de la classe")

    member = {"id": room.id, "tokens": {zoe: room.tokens[zoe]}}
    pupil = devices.open(f"{server.url}/c/{room.id}", hurry=True, script=knowing("class", member))
    pupil.get_by_role("link", name="Le dé montre Belle", exact=True).click()
    press(pupil, "Certain")
    press(pupil, "J’essaie")
    press(pupil, "Lancer le dé", times=10)
    room.call(
        "PUT",
        f"/tallies/{next(iter(wait_until(lambda: room.state()['tallies'])))}",
        {"counts": {"belle": 4}},
        leo,
    )
    expect(teacher.get_by_role("status")).to_contain_text("Sur 14 essais")
    assert counts(teacher) == [counts(pupil)[0] + 4, *counts(pupil)[1:]]

    press(teacher, "Effacer")
    expect(teacher.get_by_role("alert")).to_be_visible()
    wait_until(lambda: press(teacher, "Effacer") or not room.state()["tallies"])
    expect(pupil.locator(".key")).to_contain_text("0 essai")

    teacher.goto(f"{lab}first")
    expect(teacher.get_by_role("heading", name="Les parties de la classe 1 partie")).to_be_visible()
    expect(teacher.locator(".chart").last).to_have_attribute(
        "aria-label", re.compile(r"commence\)\s: 100")
    )
