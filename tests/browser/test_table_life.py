"""Pace, living characters, help for each child, and the ending."""

import json
from random import Random

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.child import (
    move_by_api,
    moves_sent,
    new_table,
    state_of,
    table_id,
    wait_for_phase,
)

DUEL = [{"name": "Zoé", "avatar": "cat"}, {"bot": "easy"}]
# Every scene lasts for ever, unless a tap ends it.
ENDLESS = """{
  const wait = setTimeout;
  globalThis.setTimeout = (action, delay) => {
    const isUsualPace = document.documentElement.style.getPropertyValue("--pace") === "1";
    const isScene = isUsualPace && /\\bpause\\b/.test(new Error().stack);
    return isScene ? 0 : wait(action, delay);
  };
}"""


def test_a_tap_finishes_a_bot_s_turn_and_plays_nothing(devices, server):
    table = new_table(server, "dice", DUEL[::-1])
    page = devices.open(table["link"], script=ENDLESS, reduced_motion="reduce")
    wait_for_phase(page, "showing", "waiting")
    page.wait_for_selector(".golden")
    sent = moves_sent(page)
    page.locator(".golden").first.tap(force=True)
    wait_for_phase(page, "moving")
    assert page.locator(".token").count() == 1
    assert page.locator('.golden[aria-pressed="true"]').count() == 0
    assert sent == []


def test_a_late_device_opens_on_the_position(devices, server):
    table = new_table(server, "hunt", DUEL)
    move_by_api(server, table, Random(0), lambda state: state["seq"] > 20)
    page = devices.open(table["link"], script=ENDLESS)
    wait_for_phase(page, "moving")


def test_characters_blink_and_answer_a_touch(devices, server):
    page = devices.open(new_table(server, "dice", DUEL)["link"], "phone")
    wait_for_phase(page, "moving")
    page.wait_for_function("() => document.querySelector('.character[srcset]')", polling="raf")
    robot = page.locator(".plate .character").nth(1)
    page.evaluate("""() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        this.dataset.moved = "yes";
        return animate.apply(this, given);
      };
    }""")
    robot.tap(force=True)
    expect(robot).to_have_attribute("data-moved", "yes")


def test_every_character_can_change_its_face(devices, server):
    page = devices.open(f"{server.url}/join")
    page.wait_for_selector("input")
    still = page.evaluate("""async () => {
      const { posed } = await import("/static/kit/poses.js");
      const { AVATARS } = await import("/static/kit/players.js");
      const games = await (await fetch("/api/games")).json();
      const urls = [
        ...AVATARS.map((name) => `/static/art/avatars/${name}.svg`),
        ...games[0].bots.map((name) => `/static/art/bots/${name}.svg`),
        ...games.flatMap((game) => game.pieces
          .filter(({ kind }) => ["card", "hunter", "face"].includes(kind))
          .map(({ id }) => `/games/${game.id}/art/${id}.svg`)),
      ];
      const still = [];
      for (const url of urls) {
        const src = await posed(url, { lids: "shut", mouth: "pout", brows: 1 });
        await Object.assign(new Image(), { src }).decode().catch(() => still.push(url));
      }
      return [urls.length, still];
    }""")
    assert still == [34, []]


@pytest.mark.parametrize("game", ["dice", "hunt"])
def test_the_owl_points_unasked_for_the_child_who_wants_it(devices, server, game):
    table = new_table(server, game, DUEL, options={"hunters": False} if game == "hunt" else {})
    page = devices.open(table["link"], hurry=True)
    wait_for_phase(page, "moving")
    page.tap(".menu")
    page.get_by_role("group", name="Aide pour Zoé").get_by_text("Le hibou me guide").tap()
    page.reload()
    page.wait_for_selector(".advised")
    expect(page.locator(".pointer")).to_be_visible()
    assert json.loads(page.evaluate("localStorage['tablee.help']")) == {"cat": {"owl": True}}


def test_one_child_sees_where_a_card_would_go_and_her_brother_plays_at_once(devices, server):
    seats = [{"avatar": "cat"}, {"avatar": "dog"}]
    table = new_table(server, "hunt", seats, options={"hunters": False})
    page = devices.open(table["link"], hurry=True)
    page.evaluate("localStorage['tablee.help'] = JSON.stringify({ cat: { preview: true } })")
    page.tap('[data-phase="handover"] .handover-owner')
    sent = moves_sent(page)
    page.tap(".held.glow")
    page.wait_for_selector(".ghost")
    assert sent == []
    while page.locator(".ghost").count():
        page.evaluate("document.querySelector('.ghost')?.click()")
    page.tap('[data-phase="handover"] .handover-owner')
    page.tap(".held.glow")
    wait_for_phase(page, "handover")
    assert len(sent) == 2


def test_dice_set_aside_stay_aside_after_a_reload(devices, server):
    table = new_table(server, "dice", [{}])
    move_by_api(server, table, Random(0), lambda state: "keep" in state["legal"])
    page = devices.open(table["link"], hurry=True)
    wait_for_phase(page, "moving")
    page.tap(".die >> nth=0")
    page.tap(".die >> nth=2")
    kept = page.locator('.die[aria-pressed="true"]')
    faces = "dice => dice.map((die) => die.dataset.face).sort()"
    before = kept.evaluate_all(faces)
    page.reload()
    wait_for_phase(page, "moving")
    assert len(before) == 2
    assert kept.evaluate_all(faces) == before
    page.tap(".cup")
    page.wait_for_selector(".throws .spent >> nth=1")
    page.reload()
    wait_for_phase(page, "moving")
    assert kept.evaluate_all(faces) == before


def finished(server, is_wanted=lambda _: True):
    rng = Random(0)
    while True:
        table = new_table(server, "dice", [{"name": "Zoé"}, {"name": "Léo"}], options={"turns": 1})
        if is_wanted(state := move_by_api(server, table, rng, lambda _: False)):
            return table, state


def test_the_results_explain_a_tie_break_and_the_loser_ends_by_clapping(devices, server):
    table, state = finished(server, lambda state: len(set(state["scores"])) == 1)
    page = devices.open(table["link"], hurry=True)
    winner = ["Zoé", "Léo"][state["winners"][0]]
    expect(page.locator(".result-note")).to_contain_text(f"{winner} a eu le plus de dés enchantés")
    page.wait_for_function(
        "() => document.querySelectorAll('.results .character[srcset]').length === 2"
    )
    expect(page.locator(".results li:not(.winner) .clapping")).to_be_visible()


def test_a_child_counting_by_hand_sees_the_podium_before_the_rematch(devices, server):
    table, _ = finished(server, lambda state: state["scores"][0] > 1)
    page = devices.open(table["link"], hurry=True)
    wait_for_phase(page, "over")
    page.get_by_role("button", name="Compter moi-même").tap()
    expect(page.locator(".plate-score").first).to_have_text("1")
    host = {"Authorization": f"Bearer {table['host_token']}"}
    rematch = httpx.post(f"{server.url}/api/tables/{table['id']}/rematch", headers=host).json()
    page.tap(".counter")
    expect(page.locator(".plate-score").first).to_have_text("2")
    page.evaluate("""() => addEventListener("pagehide", () => {
      sessionStorage.podium = Boolean(document.querySelector(".results"));
    })""")
    page.tap(".skip")
    page.wait_for_url(f"**/t/{rematch['id']}*")
    assert page.evaluate("sessionStorage.podium") == "true"


def test_a_child_who_went_home_still_has_her_seat_at_the_rematch(devices, server):
    table, _ = finished(server)
    page = devices.open(table["link"], hurry=True)
    wait_for_phase(page, "over")
    page.get_by_role("link", name="Accueil").tap()
    page.wait_for_selector(".game-card")
    host = {"Authorization": f"Bearer {table['host_token']}"}
    rematch = httpx.post(f"{server.url}/api/tables/{table['id']}/rematch", headers=host).json()
    page.goto(f"{server.url}/t/{rematch['id']}")
    wait_for_phase(page, "moving")
    known = json.loads(page.evaluate("localStorage['tablee.tables']"))[0]
    assert (known["id"], known["host"]) == (table_id(page), table["host_token"])
    assert state_of(server, known["id"])["table"]["seats"][0]["connected"]


def test_the_rules_opened_from_a_table_lead_back_to_it(devices, server):
    table = new_table(server, "dice", DUEL)
    page = devices.open(table["link"], hurry=True)
    page.tap(".menu")
    page.get_by_role("link", name="Règles").tap()
    page.locator(f'a[href$="/t/{table["id"]}"]').first.tap()
    wait_for_phase(page, "moving")
