"""Other ways of playing: by keyboard, with a wrist on the glass, and frantically."""

import os
from random import Random

import pytest

from tests.support.child import invitation, new_table, play_until, state_of, wait_for_phase

FOCUSED = """() => {
  const phase = document.querySelector(".table").dataset.phase;
  const isTidying = document.querySelector(".spread .glow:not(.gone)");
  const isWaiting = isTidying || ["moving", "handover", "over"].includes(phase);
  const element = document.activeElement;
  const isUsable = element.matches('[aria-disabled="false"], .handover-owner, .rematch');
  return isWaiting && { phase, isUsable, name: element.ariaLabel ?? element.innerText };
}"""


@pytest.mark.parametrize("game", ["dice", "hunt"])
def test_a_game_is_finished_by_keyboard_with_focus_always_on_something_to_do(devices, server, game):
    options = {"turns": 2} if game == "dice" else {}
    table = new_table(server, game, [{}, {}, {"bot": "easy"}], options=options)
    page, rng = devices.open(table["link"], hurry=True), Random(3)
    invitation(page)
    while not page.evaluate(FOCUSED)["isUsable"]:
        page.keyboard.press("Tab")
    while (focus := page.wait_for_function(FOCUSED, polling=15).json_value())["phase"] != "over":
        assert focus["isUsable"], focus
        assert focus["name"]
        if focus["phase"] == "moving" and rng.random() < (0.7 if game == "dice" else 0.2):
            page.keyboard.press("Tab")
            while not page.evaluate(FOCUSED)["isUsable"]:
                page.keyboard.press("Tab")
        page.keyboard.press(rng.choice(["Enter", "Space"]))
        if focus["phase"] == "handover":
            wait_for_phase(page, "moving")
    assert state_of(server, table["id"])["winners"]
    assert focus["name"] == "Rejouer"
    assert "gagne" in page.get_by_role("log").text_content()


def test_after_the_last_throw_the_focus_leaves_the_cup_for_a_row(devices, server):
    page = devices.open(new_table(server, "dice", [{}])["link"], hurry=True)
    wait_for_phase(page, "moving")
    page.press(".golden >> nth=0", "Enter")
    for _ in range(3):
        page.press(".cup", "Enter")
        wait_for_phase(page, "moving")
    assert page.locator(".score-row.open:focus").count() == 1


class Fingers:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._down = {}
        self.taps = 0

    def _send(self, kind, points):
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, finger, spot):
        self.taps += 1
        self._down[finger] = spot
        self._send("touchStart", self._down)

    def lift(self, finger):
        self._send("touchEnd", {finger: self._down.pop(finger)})


def test_a_long_press_beside_a_resting_wrist_is_one_tap(devices, server):
    page = devices.open(new_table(server, "dice", [{}])["link"])
    wait_for_phase(page, "moving")
    page.tap(".golden >> nth=0")
    page.tap(".cup")
    page.wait_for_selector('.die[aria-disabled="false"]')
    box = page.locator(".die").first.bounding_box()
    fingers = Fingers(page)
    fingers.press(0, (600, 760))
    fingers.press(1, (box["x"] + 50, box["y"] + 50))
    page.wait_for_timeout(1200)
    fingers.lift(1)
    fingers.lift(0)
    page.wait_for_timeout(400)
    assert (
        page.locator(".die").evaluate_all("dice => dice.map((die) => die.ariaPressed)")
        == ["true"] + ["false"] * 4
    )


# Notes whose plate was lit, and whether a cover was up, as each move left the page.
WITNESS = """{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const frame = JSON.parse(text);
    if ("token" in frame) this.token = frame.token;
    if (frame.type === "move") {
      const lit = [...document.querySelectorAll(".plate")].findIndex((plate) => plate.ariaCurrent);
      witness(this.token, lit, document.querySelector(".cover") !== null);
    }
    send.call(this, text);
  };
}"""


@pytest.mark.parametrize("game", [pytest.param("dice", marks=pytest.mark.slow), "hunt"])
def test_frantic_taps_break_nothing(devices, server, game):
    # A gentler hurry than the other tests', so that many taps land during animations.
    page = devices.open(server.url, size="phone", hurry=8, script=WITNESS)
    tables, moves, rng = [], [], Random(500)
    page.context.expose_function("witness", lambda *seen: moves.append(seen))
    fingers = Fingers(page)

    def open_a_table():
        tables.append(new_table(server, game, [{"name": "Zoé"}, {"name": "Léo"}, {"bot": "easy"}]))
        page.goto(tables[-1]["link"])
        invitation(page)

    def spot():
        invited = invitation(page, wait=False) if rng.random() < 0.4 else None
        anywhere = rng.uniform(0, 389), rng.uniform(0, 843)
        return rng.choice(invited["spots"]) if invited and invited["spots"] else anywhere

    open_a_table()
    while fingers.taps < int(os.environ.get("TAPS", 120)):
        first, kind = spot(), rng.choice(["single", "single", "double", "two fingers"])
        fingers.press(0, first)
        if kind == "two fingers":
            fingers.press(1, (rng.uniform(0, 389), rng.uniform(0, 843)))
            fingers.lift(1)
        fingers.lift(0)
        if kind == "double":
            fingers.press(0, first)
            fingers.lift(0)
        # The menu is the deliberate way out, and an adult would close it.
        if page.query_selector("dialog[open]"):
            page.keyboard.press("Escape")
        assert tables[-1]["id"] in page.url
        if page.query_selector(".skip, .results"):
            open_a_table()
    table = tables[-1]
    seats = {token: seat for each in tables for seat, token in enumerate(each["tokens"])}
    assert moves
    for token, lit, is_covered in moves:
        assert (seats[token], is_covered) == (lit, False)
    seq = state_of(server, table["id"])["seq"]
    play_until(page, rng, lambda: state_of(server, table["id"])["seq"] > seq + 5)
