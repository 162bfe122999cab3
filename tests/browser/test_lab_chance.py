"""The lab's first level, as an eight-year-old uses it."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.ipad import IPAD


def press(page, name, times=1):
    page.get_by_role("button", name=name).click(click_count=times)


def counts(page):
    return [int(re.sub(r"\D", "", text)) for text in page.locator(".times").all_inner_texts()]


def assert_accessible_at_rest(page):
    """A button that blinks has less contrast for a moment."""
    page.wait_for_function("() => document.getAnimations().length === 0")
    assert_accessible(page)


def hears(page, words):
    expect(page.get_by_role("status")).to_contain_text(words)
    told = page.get_by_role("status").text_content()
    page.wait_for_function("(told) => spoken.some(({ text }) => text === told)", arg=told)
    assert not re.search("%|sur 100 parties", page.locator("body").inner_text())


def test_a_pupil_guesses_and_tries_before_the_robots_do(devices, server):
    page = devices.open(f"{server.url}/lab?game=dice", locale="fr-FR", hurry=True, script=IPAD)
    page.get_by_role("link", name="Impossible ou certain").click()
    page.get_by_role("link", name="Le dé montre Belle", exact=True).click()
    press(page, "100 fois")
    hears(page, "D’abord, devine")
    assert_accessible_at_rest(page)
    press(page, "Peu probable")
    hears(page, "Tu dis")
    press(page, "J’essaie")
    press(page, "Lancer le dé", times=7)
    press(page, "100 fois")
    hears(page, "Fais encore 3 essais")
    press(page, "Lancer le dé", times=3)
    hears(page, "Sur 10 essais")
    assert sum(counts(page)) == page.locator(".pile .side").count() == 10
    assert len(counts(page)) == 6, "each side has its row"
    assert page.locator(".pile [src$='belle.svg']").count() == counts(page)[0]
    assert_accessible_at_rest(page)

    press(page, "100 fois")
    hears(page, "Sur 100 essais")
    assert sum(counts(page)) == page.locator(".pile .side").count() == 100
    press(page, "000 fois")
    hears(page, re.compile(r"Sur 10\s000 essais"))
    expect(page.get_by_text("1 image = 100 essais")).to_be_visible()
    assert abs(counts(page)[0] - 10_000 / 6) < 250, "over six standard deviations"
    press(page, "Pourquoi")
    hears(page, re.compile(r"Bien deviné\s! 1 face sur 6"))
    assert_accessible_at_rest(page)

    page.get_by_role("link", name="Autre question").click()
    press(page, "Certain")
    press(page, "J’essaie")
    assert counts(page) == [10, 0], "her tries serve the next question too"


def test_real_cards_are_tallied_and_a_slip_is_undone(devices, server):
    page = devices.open(f"{server.url}/lab?game=hunt&question=chance&puzzle=7", "phone", "en-CA")
    press(page, "Equally likely")
    press(page, "I try")
    press(page, "I have real cards")
    for card in ("Monster 1", "Monster 4", "Sausage 4", "Animal 2", "Monster 2"):
        press(page, card)
    assert counts(page) == [3, 2, 1]
    expect(page.get_by_text("One try may count in two rows")).to_be_visible()
    press(page, "Remove the last try")
    assert counts(page) == [2, 2, 1]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
