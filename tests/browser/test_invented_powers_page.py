"""The hunt's board with powers that a class invented."""

from random import Random

from playwright.sync_api import expect

from tests.browser.test_shared_device import PAIR, table_when, uncover
from tests.support.browser import assert_accessible
from tests.support.child import (
    move_by_api,
    moves_sent,
    new_table,
    play_until,
    state_of,
    wait_for_phase,
)
from tests.support.ipad import VOICE, heard


def duel(first, second=None):
    """Only two hunters are out of the box."""
    return {"tracker": first, "trapper": second or first, "trader": None, "pilferer": None}


def test_what_a_spy_sees_is_never_spoken_nor_left_for_the_next_player(devices, server):
    table, state = table_when(server, lambda s: "spy" in s["legal"], powers=duel({"do": "spy"}))
    other = state_of(server, table["id"], table["tokens"][1 - state["seat"]])["view"]["hand"]
    page = devices.open(table["link"], hurry=6, script=VOICE, locale="en")
    uncover(page)
    page.tap(".hunter-card")
    page.wait_for_selector(".hunter-card.remembers")
    wait_for_phase(page, "moving")
    page.tap(".hunter-card")
    shown = page.locator(".spread .character").evaluate_all("(all) => all.map(({ src }) => src)")
    assert [address[-6:-4] for address in shown] == other
    page.tap(".caption")
    page.wait_for_function("() => spoken.some(({ text }) => text.includes('still has'))")
    assert not [text for text in heard(page) if any(map(str.isdigit, text))]
    page.locator(".held.glow").first.dispatch_event("click")
    wait_for_phase(page, "handover")
    assert page.locator(".spread, .remembers, .held").count() == 0


def test_a_thief_chooses_among_the_won_cards_or_goes_back(devices, server):
    powers = duel({"do": "steal", "cards": "12"})
    table, state = table_when(
        server, lambda s: s["legal"][-1:] == ["pass"] != s["legal"][1:], powers=powers
    )
    page = devices.open(table["link"], hurry=True)
    uncover(page)
    sent = moves_sent(page)
    page.tap(".hunter-card")
    expect(page.locator(".spread .glow")).to_have_count(len(state["legal"]) - 1)
    assert_accessible(page)
    page.tap(".go-back")
    expect(page.locator(".deck.glow")).to_be_visible()
    page.tap(".hint")
    page.tap(".spread .advised")
    page.wait_for_selector(".held.glow")
    assert sent[0] in state["legal"][:-1]
    scores = state_of(server, table["id"])["scores"]
    assert scores != state["scores"]
    assert page.locator(".plate-score").all_text_contents() == list(map(str, scores))


def test_a_child_who_taps_what_shines_ends_a_game_whose_count_includes_the_bonus(devices, server):
    powers = duel({"do": "extra"}, {"do": "bonus", "cards": "AS"})
    table = new_table(server, "hunt", PAIR, options={"powers": powers})
    move_by_api(server, table, Random(0), lambda state: state["view"]["deck_size"] < 4)
    page = devices.open(table["link"], hurry=True)
    wait_for_phase(page, "handover")
    page.evaluate("""() => {
      globalThis.totals = new Set();
      new MutationObserver(() => {
        for (const tally of document.querySelectorAll(".running")) totals.add(+tally.textContent);
      }).observe(document.body, { subtree: true, childList: true });
    }""")
    play_until(page, Random(1))
    totals = set(page.evaluate("[...totals]"))
    scores = state_of(server, table["id"])["scores"]
    assert set(scores) - {0} <= totals
    assert max(totals) == max(scores)
