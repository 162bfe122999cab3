"""Two people share a device in a game with hidden hands, and neither learns the other's."""

from random import Random

from playwright.sync_api import expect

from tests.support.child import (
    move_by_api,
    moves_sent,
    new_table,
    tap_something,
    wait_for_phase,
)
from tests.support.ipad import VOICE, heard

PAIR = [{"name": "Zoé"}, {"name": "Léo"}]


def table_when(server, is_wanted, seats=PAIR, **options):
    rng = Random(0)
    while True:
        table = new_table(server, "hunt", seats, options=options)
        if (state := move_by_api(server, table, rng, is_wanted))["legal"]:
            return table, state


def uncover(page):
    wait_for_phase(page, "handover")
    page.tap(".handover-owner")
    wait_for_phase(page, "moving")


def test_hints_refusals_and_prompts_are_shown_but_not_spoken(devices, server):
    def has_a_choice(state):
        return 1 < len(state["legal"]) < len(set(state["view"]["hand"]))

    table, _ = table_when(server, has_a_choice, hunters=False)
    page = devices.open(table["link"], hurry=True, script=VOICE, locale="en")
    uncover(page)
    caption = page.locator(".caption-words")
    secrets = [caption.text_content()]
    for tapped in (".held.idle", ".hint"):
        page.tap(tapped, force=True)
        expect(caption).not_to_have_text(secrets[-1])
        if tapped == ".hint":
            page.wait_for_selector(".advised")
        secrets.append(caption.text_content())
        page.tap(".caption")
    said = [text for text in heard(page) if not text.startswith("Pass the device")]
    assert len(set(secrets)) == 3
    assert set(said) == {"Tap what shines.", "Shh, it's a secret! Look at what the owl shows you."}


def test_the_card_that_the_tracker_sees_is_not_spoken(devices, server):
    table, _ = table_when(server, lambda state: "look" in state["legal"])
    page = devices.open(table["link"], hurry=True, script=VOICE, locale="en")
    uncover(page)
    page.tap(".hunter-card")
    card = page.locator(".peeked.glow").get_attribute("aria-label")
    page.tap(".caption")
    page.wait_for_function("() => spoken.some(({ text }) => text.includes('slide it'))")
    assert card.lower() not in " ".join(heard(page)).lower()


def test_a_double_tap_on_the_cover_plays_nothing(devices, server):
    table = new_table(server, "hunt", PAIR, options={"hunters": False})
    move_by_api(server, table, Random(0), lambda state: state["seat"] == 1)
    page = devices.open(table["link"], reduced_motion="reduce")
    wait_for_phase(page, "handover")
    sent = moves_sent(page)
    # The second tap lands on every card, at the very moment when the hand shows.
    page.evaluate("""() => new MutationObserver((_, observer) => {
      if (!document.querySelector(".held")) return;
      observer.disconnect();
      setTimeout(() => document.querySelectorAll(".held").forEach((card) => card.click()), 200);
    }).observe(document.body, { subtree: true, childList: true })""")
    uncover(page)
    assert sent == []


def test_a_page_that_is_left_shows_no_hand_and_comes_back_covered(devices, server):
    page = devices.open(new_table(server, "hunt", PAIR)["link"], hurry=True)
    uncover(page)
    event = "(name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true }))"
    page.evaluate(event, "pagehide")
    assert page.locator(".held").count() == 0
    assert page.locator(".board").is_hidden()
    with page.expect_navigation():
        page.evaluate(f"setTimeout(() => ({event})('pageshow'))")
    wait_for_phase(page, "handover")
    assert page.locator(".held").count() == 0


def test_the_pilferer_s_victim_sees_what_she_lost_and_got(devices, server):
    def may_give(state):
        return state["legal"][0].startswith("give") and state["view"]["deck_size"] > 2

    table, state = table_when(server, may_give)
    page, rng = devices.open(table["link"], hurry=True, script=VOICE, locale="en"), Random(0)
    uncover(page)
    page.tap(".hunter-card")
    gift = page.locator(".held.glow").first
    name = gift.get_attribute("aria-label")
    gift.tap()
    while tap_something(page, rng) != "handover":
        pass
    wait_for_phase(page, "moving")
    thief = PAIR[state["seat"]]["name"]
    expect(page.get_by_role("log")).to_contain_text(f"{thief} takes ")
    expect(page.get_by_role("log")).to_contain_text(f"gives you {name}", ignore_case=True)
    assert not [text for text in heard(page) if "gives you" in text]


def test_a_hand_is_covered_when_the_device_sleeps(devices, server):
    page = devices.open(new_table(server, "hunt", PAIR)["link"], hurry=True)
    uncover(page)
    held = page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;
      return document.querySelectorAll(".held").length;
    }""")
    assert held == 0
    uncover(page)
    assert page.locator(".held").count() >= 5
