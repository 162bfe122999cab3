"""What the home page remembers, and the rules as an edition, a set-up or a table has them."""

import json
import re
from random import Random

import httpx
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.child import move_by_api, new_table, state_of, table_id
from tests.support.ipad import VOICE, heard

ZOE, BOT = {"name": "Zoé <i>", "avatar": "frog"}, {"bot": "easy"}


def new_edition(server, game, options):
    body = {"game": game, "name": "La mer", "options": options}
    answer = httpx.post(f"{server.url}/api/editions", json=body, trust_env=False)
    return answer.raise_for_status().json()["id"]


def device_with(devices, server, **stored):
    page = devices.open(server.url, locale="en-GB", hurry=True)
    for key, value in stored.items():
        page.evaluate(
            "(pair) => localStorage.setItem(...pair)", [f"tablee.{key}", json.dumps(value)]
        )
    page.reload()
    return page


def known(table):
    return {"id": table["id"], "tokens": table["tokens"][:1], "host": table["host_token"]}


def test_home_keeps_the_latest_game_first_and_finished_ones_with_their_review(devices, server):
    begun, finished = (new_table(server, "dice", [ZOE, BOT], options={"turns": 2}) for _ in "ab")
    move_by_api(server, begun, Random(1), lambda state: state["scores"][0] > 0)
    winners = move_by_api(server, finished, Random(1), lambda state: False)["winners"]
    empties = [new_table(server, "hunt", [ZOE, BOT]) for _ in range(4)]
    erased = {"id": "gone", "tokens": ["x"], "host": None}
    page = device_with(
        devices, server, tables=[*map(known, [empties[0], begun, finished, *empties[1:]]), erased]
    )

    expect(page.locator(".recent a")).to_have_count(3)
    expect(page.locator(".recent a").first).to_have_attribute("href", f"/t/{empties[0]['id']}")
    score = page.locator(".recent a").nth(1).locator("b").first
    expect(score).to_have_text(str(state_of(server, begun["id"])["scores"][0]))

    page.reload()
    page.get_by_role("button", name="Our games").click()
    expect(page.locator(".history .unfinished")).to_have_count(5)
    expect(page.locator(".tally h3")).to_have_text("1 game played so far!")
    expect(page.locator(".tally li").nth(winners[0])).to_contain_text("1 win")
    expect(page.locator(".tally li").nth(1 - winners[0])).not_to_contain_text("win")
    assert_accessible(page)
    page.get_by_role("button", name="Put this game away").first.dblclick()
    expect(page.locator(".history .unfinished")).to_have_count(4)
    page.get_by_role("button", name="Bring back").click()
    expect(page.locator(".history .unfinished")).to_have_count(5)
    page.locator(".history .finished").click()
    expect(page.locator(".remark")).to_contain_text(ZOE["name"])


def test_an_edition_s_rules_are_stated_and_the_usual_one_can_be_chosen(devices, server):
    options = {"score": "cards", "powers": {"tracker": {"do": "spy"}, "trader": None}}
    edition = new_edition(server, "hunt", options)
    page = device_with(devices, server, editions=[{"id": edition}, {"id": "gone"}])
    expect(page.locator(".game-card")).to_have_count(3)
    page.get_by_role("link", name="La mer").click()
    page.get_by_role("link", name="Rules").click()
    steps = page.locator(".steps")
    expect(steps).to_contain_text("count the cards that you won")
    expect(steps).to_contain_text("look at the next player's cards")
    expect(steps).not_to_contain_text("Trader")
    expect(page.locator(".house-rules li")).to_have_count(2)

    page.get_by_role("link", name="Play").first.click()
    page.click(".seat.add")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Options").click()
    page.get_by_role("button", name=re.compile("points", re.I)).click()
    page.get_by_role("button", name="Usual rule").click()
    page.keyboard.press("Escape")
    expect(page.locator(".changed")).to_be_visible()
    page.get_by_role("link", name="Rules").click()
    expect(steps).to_contain_text("add up the numbers")
    expect(steps).to_contain_text("Trader")
    page.get_by_role("link", name="Play").first.click()
    page.click(".play")
    played = table_id(page)
    table = state_of(server, played)["table"]
    assert (table["options"]["score"], table["options"].get("powers", {})) == ("points", {})
    assert (table["edition"], len(table["seats"])) == (edition, 3)


def test_the_rules_of_a_table_lead_back_to_it(devices, server):
    table = new_table(server, "dice", [ZOE, BOT], options={"turns": 2, "scoring": "most"})
    page = devices.open(table["link"], locale="en-GB", hurry=True)
    page.click(".menu")
    page.get_by_role("link", name="Rules").click()
    expect(page.locator(".steps")).to_contain_text("you must take the one with the most dice")
    expect(page.locator(".steps")).to_contain_text("placed 2 tokens")
    page.get_by_role("link", name="Back to the game").first.click()
    assert table_id(page) == table["id"]


def test_set_up_follows_the_options_and_says_why_the_champion_is_absent(devices, server):
    options = {"powers": {"trader": None, "tracker": None}, "hand": 6}
    address = f"{server.url}/new/hunt?edition={new_edition(server, 'hunt', options)}"
    page = devices.open(address, locale="en-GB", hurry=True)
    page.get_by_role("button", name="Options").click()
    expect(page.locator(".seat.add")).to_have_count(0)
    page.get_by_role("group", name="Hunters", exact=True).get_by_role("button").last.click()
    expect(page.get_by_role("button", name="Usual rule")).to_have_count(0)
    page.keyboard.press("Escape")
    page.click(".seat.add")
    expect(page.locator(".picker .aside")).to_contain_text("hampion")
    expect(page.get_by_role("button", name="Champion")).to_have_count(0)
    page.keyboard.press("Escape")
    page.click(".play")
    assert len(state_of(server, table_id(page))["table"]["seats"]) == 3


def test_a_saved_game_reopens_with_its_edition(devices, server):
    edition = new_edition(server, "dice", {"turns": 1})
    table = new_table(server, "dice", [ZOE], edition=edition)
    move_by_api(server, table, Random(1), lambda _: False)
    page = devices.open(f"{server.url}/review?table={table['id']}&numbers", locale="en-GB")
    with page.expect_download(timeout=280_000) as saved:
        page.locator('button:has([src$="download.svg"])').click(timeout=280_000)
    page.goto(f"{server.url}/review")
    with page.expect_response(f"**/api/editions/{edition}") as asked:
        page.set_input_files("input[type=file]", saved.value.path())
    assert asked.value.ok


def test_listening_to_all_the_rules_goes_on_by_itself_and_can_be_stopped(devices, server):
    page = devices.open(f"{server.url}/rules/dice", script=VOICE)
    page.clock.install()
    page.get_by_role("button", name="Tout écouter").click()
    page.wait_for_selector(".reading")
    while len(heard(page)) < 2:
        page.clock.run_for(1000)
    page.get_by_role("button", name="Arrêter").first.click()
    said = heard(page)
    page.clock.run_for(120_000)
    assert heard(page) == said
    assert len(said) < page.locator(".steps > li").count()
    expect(page.locator(".reading")).to_have_count(0)
    expect(page.get_by_role("button", name="Tout écouter")).to_be_visible()
