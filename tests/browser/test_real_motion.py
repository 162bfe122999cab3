"""A whole game of each as a child sees it: painted, with every motion, at the real speed."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from tests.support.browser import Devices
from tests.support.child import invitation, new_table, state_of, tap_something

JOURNEYS = """
globalThis.journeys = 0;
addEventListener("transitionend", ({ propertyName }) => (journeys += propertyName === "translate"));
"""
# What invites a tap but is not what a finger there would touch, once it has stopped moving.
COVERED = """async () => {
  const inviting = [...document.querySelectorAll(".board button.glow")];
  const moving = [...document.querySelectorAll(".piece")].flatMap((one) => one.getAnimations());
  await Promise.allSettled(moving.map((animation) => animation.finished));
  return inviting.flatMap((piece) => {
    const { x, y, width, height } = piece.getBoundingClientRect();
    const touched = document.elementFromPoint(x + width / 2, y + height / 2);
    return piece.contains(touched) ? [] : [[piece.className, touched?.className]];
  });
}"""
SCORES = "() => [...document.querySelectorAll('.plate-score')].map((one) => +one.textContent)"


@pytest.fixture
def painted(chromium):
    opened = Devices(chromium)
    yield opened
    opened.close()
    assert opened.faults == []


@pytest.mark.parametrize(("game", "options"), [("dice", {"turns": 2}), ("hunt", {})])
def test_pieces_travel_and_come_to_rest_where_a_finger_finds_them(painted, server, game, options):
    table = new_table(server, game, [{"name": "Zoé"}, {"bot": "easy"}], options=options)
    page, rng = painted.open(table["link"], size="phone", script=JOURNEYS), Random(0)
    invitation(page)
    assert len(Image.open(BytesIO(page.screenshot())).getcolors(10**6)) > 1000
    while (phase := invitation(page)["phase"]) != "over":
        if phase == "moving":
            assert page.evaluate(COVERED) == []
            assert page.evaluate(SCORES) == state_of(server, table["id"])["scores"]
        tap_something(page, rng)
    assert page.evaluate(SCORES) == state_of(server, table["id"])["scores"]
    assert page.evaluate("journeys") > 20
    assert page.locator(".set, .summoned, .spread, .ghost").count() == 0
