"""A beginner is led through one thing at a time, and the help fades as she gets it."""

import json
from random import Random

from tests.support.child import (
    invitation,
    move_by_api,
    new_table,
    play_until,
    state_of,
    tap_something,
    wait_for_phase,
)
from tests.support.ipad import VOICE, heard

CAT = [{"avatar": "cat"}]
INVITED = """() => ["die", "cup", "score-row"].filter((kind) =>
  document.querySelector(`.${kind}:is(.glow, .open)`))"""
KNACK = "JSON.parse(localStorage['tablee.help']).cat.knack.dice"

ENDLESS_LESSON = """{
  const wait = setTimeout;
  globalThis.setTimeout = (action, delay) =>
    delay > 1200 && document.querySelector(".spotlight") ? 0 : wait(action, delay);
}"""
LIGHTS_A_RESTING_DIE = """() => {
  const lit = document.querySelector(".spotlight").getBoundingClientRect();
  return [...document.querySelectorAll(".die.enchanted")].some((die) => {
    const { x, y, right } = die.getBoundingClientRect();
    const isResting = !die.getAnimations().length && innerWidth < innerHeight;
    return isResting && Math.hypot(lit.x - x, lit.y - y, lit.right - right) < 1;
  });
}"""


def after_a_throw(devices, server, knack=0, **options):
    """With a pair or three alike to keep, and throws left."""
    rng = Random(0)
    while True:
        table = new_table(server, "dice", CAT)
        state = move_by_api(server, table, rng, lambda state: "keep" in state["legal"])
        if max(state["view"]["counts"]) in (2, 3):
            break
    stored = json.dumps({"cat": {"knack": {"dice": knack}}})
    script = f"if (location.host) localStorage['tablee.help'] ??= '{stored}';"
    page = devices.open(table["link"], script=script + VOICE, locale="en", **options)
    wait_for_phase(page, "moving")
    return page, state["view"]


def test_one_kind_of_thing_shines_at_a_time_until_she_has_the_knack(devices, server):
    table = new_table(server, "dice", CAT, options={"turns": 3})
    page, rng = devices.open(table["link"], hurry=True), Random(0)
    while invitation(page)["phase"] == "moving":
        assert len(page.evaluate(INVITED)) <= 1
        if page.locator(".ghost").count():
            view = state_of(server, table["id"])["view"]
            assert view["throws"] == 3 or 5 in view["counts"]
        tap_something(page, rng)
    assert page.evaluate(KNACK) >= 3


def test_the_dice_that_match_are_gathered_and_the_help_fades(devices, server):
    page, view = after_a_throw(devices, server, hurry=True)
    shining = [die.bounding_box() for die in page.locator(".die.glow").all()]
    others = [die.bounding_box() for die in page.locator(".die:not(.glow)").all()]
    assert len(shining) == max(view["counts"])
    assert max(box["y"] for box in shining) < max(box["y"] for box in others) - 40
    eased, _ = after_a_throw(devices, server, 12, hurry=True)
    assert (eased.evaluate(INVITED), eased.locator(".die.glow").count()) == (["die"], 5)
    free, _ = after_a_throw(devices, server, 27, hurry=True)
    assert free.evaluate(INVITED) == ["die", "cup", "score-row"]


def test_a_row_taken_too_soon_is_discouraged_but_allowed_and_brings_the_help_back(devices, server):
    page, view = after_a_throw(devices, server, 12, hurry=True)
    row = page.locator(f".score-row.{view['faces'][view['counts'].index(max(view['counts']))]}")
    row.tap()
    assert "You can still throw" in page.text_content(".caption-words")
    assert page.locator(".ghost.glow").count() == 0
    while page.locator(".ghost").count():
        row.evaluate("row => row.click()")
    assert page.evaluate(KNACK) < 12


def test_the_owl_starts_and_stops_guiding_as_soon_as_it_is_asked(devices, server):
    page, _ = after_a_throw(devices, server, 27, hurry=True)
    page.tap(".menu")
    switch = page.get_by_role("button", name="The owl guides me")
    switch.tap()
    page.wait_for_selector(".advised")
    switch.tap()
    page.wait_for_selector(".advised", state="detached")


def test_counting_by_hand_says_each_number_and_refuses_no_tap(devices, server):
    rng, score = Random(0), 0
    while score < 3:
        table = new_table(server, "dice", CAT, options={"turns": 2})
        [score] = move_by_api(server, table, rng, lambda _: False)["scores"]
    page = devices.open(table["link"], hurry=True, script=VOICE, locale="en")
    play_until(page, rng)
    page.get_by_role("button", name="Count").tap()
    page.wait_for_selector(".counted")
    page.evaluate("spoken.length = 0")
    for _ in range(2):
        page.tap(".score-row >> nth=5", force=True)
    assert heard(page) == ["2", "3"]
    assert page.locator(".counted").all_text_contents() == ["1", "2", "3"]


def guided(devices, server, table, script="", **options):
    known = json.dumps([{"id": table["id"], "tokens": [], "host": None, "taught": []}])
    script += f"if (location.host) localStorage['tablee.tables'] ??= '{known}';"
    return devices.open(table["link"], script=script, locale="en", **options)


def test_the_spotlight_stays_on_a_die_that_moves(devices, server):
    rng, view = Random(0), None
    while not (view and view["counts"][view["faces"].index(view["enchanted"])]):
        table = new_table(server, "dice", CAT)
        view = move_by_api(server, table, rng, lambda state: "keep" in state["legal"])["view"]
    page = guided(devices, server, table, script=ENDLESS_LESSON)
    page.wait_for_selector(".spotlight")
    page.set_viewport_size({"width": 768, "height": 1024})
    page.wait_for_function(LIGHTS_A_RESTING_DIE)


def test_the_guided_hunt_teaches_her_power_when_she_can_use_it(devices, server):
    def can_use_it(state):
        view = state["view"]
        return len(view["plays"]) >= 4 and view["step"] == "power" and len(state["legal"]) > 1

    rng, state = Random(0), {"legal": []}
    while not state["legal"]:
        table = new_table(server, "hunt", [*CAT, {"bot": "buddy:0"}])
        state = move_by_api(server, table, rng, can_use_it)
    page = guided(devices, server, table, script=VOICE, hurry=True)
    wait_for_phase(page, "moving")
    assert sum(words.startswith("Your hunter can help") for words in heard(page)) == 1
    assert page.locator(".hunter-card.glow").count() == 1
