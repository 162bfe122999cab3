"""Whole games on one device, by tapping, from the home page to the results."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.child import (
    invitation,
    move_by_api,
    moves_sent,
    new_table,
    play_until,
    state_of,
    table_id,
    wait_for_phase,
)
from tests.support.server import wait_until

HALFWAY = {"dice": 30, "hunt": 55}


def set_up(devices, server, game, **options):
    page = devices.open(server.url, hurry=True, **options)
    page.tap(f'.game-card[href="/new/{game}"]')
    return page


def assert_results_match(page, server):
    state = state_of(server, table_id(page))
    assert state["winners"]
    assert page.locator(".step strong").all_inner_texts() == list(map(str, state["scores"]))
    assert page.locator(".results .won").count() == len(state["winners"])
    return state


def play_with_a_reload(page, server, game, watch=lambda: None):
    rng, table = Random(1), table_id(page)

    def is_halfway():
        watch()
        return state_of(server, table)["seq"] >= HALFWAY[game]

    play_until(page, rng, is_halfway)
    page.reload()
    play_until(page, rng, watch)


@pytest.mark.parametrize("game", ["dice", pytest.param("hunt", marks=pytest.mark.slow)])
def test_two_taps_start_a_game_against_a_bot_and_one_starts_the_rematch(devices, server, game):
    page = set_up(devices, server, game)
    page.tap(".play")
    play_with_a_reload(page, server, game)
    first = assert_results_match(page, server)["table"]["seats"]
    with page.expect_navigation():
        page.tap(".rematch")
    wait_for_phase(page, "moving")
    second = state_of(server, table_id(page))["table"]["seats"]
    assert [seat["bot"] for seat in first] == [None, "buddy:0"]
    assert (second[0]["bot"].partition(":")[0], second[1]["bot"]) == ("buddy", None)


@pytest.mark.parametrize("game", ["dice", pytest.param("hunt", marks=pytest.mark.slow)])
def test_two_people_share_a_device(devices, server, game):
    page = set_up(devices, server, game, locale="en-GB")
    page.tap(".seat >> nth=1")
    page.get_by_role("button", name="Panda").tap()
    page.get_by_label("Name (optional)").fill("<i>Léo</i>")
    page.tap(".done")
    page.get_by_label("<i>Léo</i> goes first").tap()
    page.tap(".play")
    handovers = []

    def watch():
        invitation(page)
        if (traces := page.evaluate(PRIVATE_TRACES)) is not None:
            handovers.append(traces)

    play_with_a_reload(page, server, game, watch)
    seats = assert_results_match(page, server)["table"]["seats"]
    assert [seat["avatar"] for seat in seats] == ["panda", "cat"]
    assert page.locator(".step span").first.inner_text() == "<i>Léo</i>"
    assert len(handovers) >= 30 if game == "hunt" else not handovers
    assert not any(handovers)
    page.goto(f"{server.url}/new/dice")
    expect(page.locator(".seat-name")).to_have_text(["<i>Léo</i>", "Cat", "Add"])


# During a handover: cards of a hand, and announcements that only a hand's owner gets.
PRIVATE_TRACES = """() => document.querySelector(".handover") && [
  ...[...document.querySelectorAll(".held")].map((card) => card.outerHTML),
  ...(document.body.textContent.match(/(draws|It's|pilfers) (Monster|Animal|Sausage) \\d/g) ?? []),
]"""

FINGERTIP = """() => {
  if (document.querySelector(".table")?.dataset.phase === "over") return "over";
  const hand = document.querySelector(".pointer:not([hidden])");
  return hand && [hand.getBoundingClientRect().x, hand.getBoundingClientRect().y];
}"""

# When the hand says to throw, the kept dice that differ from the first, enchanted ones aside.
STRAY_DICE = """([x, y]) => {
  if (!document.elementFromPoint(x, y)?.closest(".cup.glow")) return [];
  const kept = document.querySelectorAll('.die[aria-pressed="true"]:not(.enchanted, .gone)');
  return [...kept].map((die) => die.dataset.face).filter((face, _, [first]) => face !== first);
}"""


@pytest.mark.parametrize("game", ["dice", "hunt"])
def test_with_no_voice_the_pointing_hand_leads_through_the_guided_game(devices, server, game):
    page = set_up(devices, server, game, script="delete globalThis.speechSynthesis;")
    page.wait_for_selector(".learn.offered")
    while (spot := page.wait_for_function(FINGERTIP, polling=15).json_value()) != "over":
        assert page.evaluate(STRAY_DICE, spot) == []
        page.touchscreen.tap(*spot)
        if "/new/" in page.url:
            table_id(page)
    assert_results_match(page, server)
    taught = page.evaluate("JSON.parse(localStorage['tablee.tables'])[0].taught")
    assert {"aim", "keep" if game == "dice" else "won"} <= set(taught)
    page.tap(".rematch")
    page.wait_for_selector(".learn:not(.offered)")


def test_the_home_page_and_the_owner_s_page_bring_a_game_back(devices, server):
    table = new_table(server, "hunt", [{"name": "Perdue"}, {"bot": "easy"}])
    page = devices.open(table["link"], hurry=True)
    wait_for_phase(page, "moving")
    assert "#" not in page.url
    page.tap(".menu")
    page.get_by_role("link", name="Quitter").tap()
    page.tap(".unfinished")
    wait_for_phase(page, "moving")
    hand = page.locator(".held").evaluate_all("cards => cards.map((card) => card.ariaLabel)")

    # The owner is lent only the seats of those who are away.
    page.close()
    wait_until(lambda: not state_of(server, table["id"])["table"]["seats"][0]["connected"])
    other = devices.open(f"{server.url}/owner#key={server.owner_key}", hurry=True)
    other.locator("li", has_text="Perdue").get_by_role("button").first.click()
    wait_for_phase(other, "moving")
    assert other.locator(".held").evaluate_all("cards => cards.map((c) => c.ariaLabel)") == hand


def test_options_are_one_tap_away_and_a_solo_best_is_remembered(devices, server):
    page = set_up(devices, server, "dice")
    page.tap(".remove >> nth=1")
    page.get_by_role("button", name="Options").tap()
    page.get_by_role("button", name="1", exact=True).tap()
    page.get_by_role("button", name="Non").tap()
    page.tap(".done")
    page.tap(".play")
    wait_for_phase(page, "moving")
    assert page.locator(".hint").is_hidden()
    scores = []
    for _ in range(3):
        play_until(page, Random(2))
        scores += assert_results_match(page, server)["scores"]
        assert page.inner_text(".result-note") == f"Record\u00a0: {max(scores)}"
        with page.expect_navigation():
            page.tap(".rematch")


def solo_dice_when(devices, server, is_wanted):
    rng = Random(0)
    while True:
        table = new_table(server, "dice", [{}], options={"turns": 6})
        if move_by_api(server, table, rng, is_wanted)["legal"]:
            page = devices.open(table["link"], hurry=True)
            wait_for_phase(page, "moving")
            return page


def test_with_every_die_kept_and_no_row_to_take_the_dice_still_glow(devices, server):
    page = solo_dice_when(devices, server, lambda s: all("keep" in move for move in s["legal"]))
    for die in page.locator('.die[aria-pressed="false"]').element_handles():
        die.tap()
    assert page.locator('.die.glow[aria-pressed="true"]').count() > 0


def test_enchanted_dice_take_the_face_of_the_row_that_they_would_help(devices, server):
    def helps_snow(state):
        view = state["view"]
        return "score snow" in state["legal"] and view["enchanted"] in set(view["dice"]) - {"snow"}

    page = solo_dice_when(devices, server, helps_snow)
    face = page.locator(".die.enchanted img").first
    assert not face.get_attribute("src").endswith("/snow.svg")
    page.tap(".score-row.snow")
    assert face.get_attribute("src").endswith("/snow.svg")


def test_a_refused_card_shows_the_rules_reason_and_changes_nothing(devices, server):
    table = new_table(server, "hunt", [{}, {"bot": "easy"}], options={"hunters": False})
    before = move_by_api(
        server, table, Random(0), lambda s: len(s["legal"]) < len(set(s["view"]["hand"]))
    )
    page = devices.open(table["link"], hurry=True, locale="en")
    page.tap(".held.idle", force=True)
    reasons = re.compile("too weak|other way round|must play")
    page.locator(".caption-words", has_text=reasons).wait_for()
    assert page.locator(".caption-pictures img").count() == 3
    assert state_of(server, table["id"])["seq"] == before["seq"]


@pytest.mark.parametrize("game", ["dice", "hunt"])
def test_a_hint_marks_a_piece_and_gives_its_reason(devices, server, game):
    table = new_table(server, game, [{}, {"bot": "easy"}])
    move_by_api(server, table, Random(0), lambda state: state["view"]["step"] in ("choose", "play"))
    page = devices.open(table["link"], hurry=True)
    wait_for_phase(page, "moving")
    with page.expect_response("**/hint", timeout=240_000) as answer:
        page.tap(".hint")
    page.wait_for_selector(".advised")
    ending = re.split("[{}]", answer.value.json()["reason"]["fr"])[-1]
    assert page.text_content(".caption-words").endswith(ending[1:])
    assert "{" not in page.text_content(".caption-words")
    sent = moves_sent(page)
    while page.query_selector('[data-phase="moving"]') and not sent:
        page.locator(".ghost, .cup.advised, .held.advised").first.tap(force=True)
    assert sent == [answer.value.json()["move"]]


@pytest.mark.parametrize(("locale", "language"), [("fr-BE", "fr"), ("en-US", "en"), ("de", "fr")])
def test_the_language_follows_the_browser(devices, server, locale, language):
    page = devices.open(server.url, locale=locale)
    page.wait_for_selector(".game-card")
    assert page.get_attribute("html", "lang") == language


def test_a_game_plays_where_storage_is_refused(devices, server):
    refuse = "Object.defineProperty(globalThis, 'localStorage', { get() { throw Error(); } });"
    table = new_table(server, "dice", [{}], options={"turns": 1})
    page = devices.open(table["link"], hurry=True, script=refuse)
    play_until(page, Random(0))
    assert_results_match(page, server)
