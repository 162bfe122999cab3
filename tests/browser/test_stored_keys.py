"""A device's `tablee.*` keys open whole, as each release wrote them."""

import json
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from tests.support.child import (
    move_by_api,
    new_table,
    play_until,
    state_of,
    table_id,
    wait_for_phase,
)


def device_of_release(devices, server, release):
    """Each of its tables is opened again on this server, and takes that one's id and tokens."""
    keys = json.loads((Path(__file__).parent / f"data/keys-{release}.json").read_bytes())
    for known in keys["tablee.tables"]:
        summary = known["summary"]
        table = new_table(server, summary["game"], summary["seats"])
        if summary["winners"]:
            move_by_api(server, table, Random(1), lambda _: False)
        tokens = list(filter(None, table["tokens"]))
        known |= {"id": table["id"], "tokens": tokens, "host": table["host_token"]}
    texts = json.dumps({key: json.dumps(value) for key, value in keys.items()})
    script = f"if (location.host && !localStorage.length) Object.assign(localStorage, {texts});"
    return devices.open(server.url, hurry=True, script=script), keys


def stored(page, key):
    return json.loads(page.evaluate("(key) => localStorage[key]", key))


def assert_pressed(page, *names):
    for name in names:
        expect(page.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")


def test_the_line_up_help_tally_tables_and_best_score_of_keys_1(devices, server):
    page, keys = device_of_release(devices, server, 1)
    unfinished, *finished = keys["tablee.tables"]
    expect(page.locator(".me")).to_contain_text("Zoé")
    page.get_by_role("button", name="Nos parties").click()
    expect(page.locator("dialog .finished")).to_have_count(len(finished))
    expect(page.locator(".tally li").first).to_contain_text("Zoé2 parties")
    page.click("dialog .unfinished")
    assert table_id(page) == unfinished["id"]
    wait_for_phase(page, "moving")

    page.goto(server.url + '/new/dice?options={"turns":1}')
    names = ["Zoé", "Robot Copain", "Léo 1", "Léo 2"]
    expect(page.locator(".seat:not(.add)")).to_have_text(names)
    page.locator(".seat").first.click()
    assert_pressed(page, "Le hibou me guide")
    for key in ("tablee.family", "tablee.help", "tablee.tally"):
        assert stored(page, key) == keys[key]

    page.keyboard.press("Escape")
    for _ in names[1:]:
        page.locator(".remove").last.click()
    page.click(".play")
    table_id(page)
    play_until(page, Random(1))
    assert stored(page, "tablee.bests").keys() == keys["tablee.bests"].keys()
    page.goto(server.url)
    page.click(".me")
    page.get_by_role("button", name="Licorne").click()
    page.wait_for_selector('.mirror img[src*="unicorn"]')
    assert ["unicorn" in key for key in stored(page, "tablee.bests")] == [True]


def test_the_character_album_robot_and_team_of_keys_2(devices, server):
    page, keys = device_of_release(devices, server, 2)
    picture = keys[f"tablee.picture.{keys['tablee.me']}"]
    page.click(f'.me:has(img[src="{picture}"])')
    expect(page.get_by_role("button", name="Effacer le son")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Autocollants").click()
    assert "night" in page.get_attribute(".ground", "style")
    sticker = page.locator(".scene").get_by_label("Tu as réuni 4 dés pour Belle")
    assert "left: 20%; top: 41%" in sticker.get_attribute("style")
    page.keyboard.press("Escape")
    page.click(".unfinished")
    page.wait_for_selector(".open-hand .card")

    page.goto(f"{server.url}/new/dice")
    assert_pressed(page, "Nous contre les robots")
    page.click(".play")
    seats = state_of(server, table_id(page))["table"]["seats"]
    assert [seat["name"] or seat["bot"] for seat in seats] == ["Zoé", "Léo", "buddy:41"]
    for key in ("tablee.albums", "tablee.growth", "tablee.help", "tablee.tally"):
        assert stored(page, key) == keys[key]
