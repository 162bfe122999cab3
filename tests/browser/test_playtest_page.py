"""The lab tells a class what robots see of its game, before and after a change."""

import json

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.clients import Api

BOSS = {"cards": {"M9": {"copies": 1, "worth": 100, "do": "joker"}}}


def edition(site, name, options, boss):
    made = site.ok("POST", "/api/editions", {"game": "hunt", "name": name})
    path, token = f"/api/editions/{made['id']}", made["token"]
    site.ok("PATCH", path, {"options": {"was": {}, "now": options}}, token)
    site.ok("PATCH", f"{path}/pieces/M9", {"name": {"was": None, "now": boss}}, token)
    return {"id": made["id"], "token": token}


def test_two_versions_are_side_by_side_each_in_its_own_words(devices, server):
    site = Api(server)
    before = edition(site, "Avant", BOSS, "Dragon de Léo")
    after = edition(site, "Après", {"cards": {"M9": {"copies": 1}}, "ends_at": 20}, "Dragonneau")
    page = devices.open(f"{server.url}/lab?edition={after['id']}", hurry=True)
    page.evaluate("(known) => localStorage['tablee.editions'] = known", json.dumps([before, after]))
    page.get_by_role("link", name="Le jeu est-il amusant").click()
    expect(page.locator(".finding")).to_have_count(5)
    page.get_by_role("button", name="Comparer deux versions").click()
    page.get_by_role("link", name="Avant").click()
    expect(page.locator(".finding .version")).to_have_count(10)
    expect(page.get_by_role("status")).to_contain_text("à vous de choisir", timeout=120_000)
    cards = page.locator("[data-finding=cards] .version")
    expect(cards.first).to_contain_text("À regarder")
    expect(cards.first.locator("p")).to_contain_text("Dragon de Léo")
    expect(cards.last).not_to_contain_text("Dragon de Léo")
    expect(page.locator("[data-finding=length] .change")).to_contain_text("moins longtemps")
    assert_accessible(page)
    expect(page.get_by_role("link", name="Changer le jeu")).to_be_visible()
