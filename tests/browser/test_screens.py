"""Every stage of every screen: accessible, and at each size nothing scrolls, overlaps or is cut."""

from random import Random

import pytest

from tests.support.browser import SIZES, assert_accessible
from tests.support.stages import WALKS

MAY_SCROLL = ("rules-dice", "rules-hunt", "owner", "class-start", "guide")
SLOW_WALKS = ("dice-solo", "dice-four", "hunt-powers")

FLAWS = """async (mayScroll) => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const flaws = [];
  const name = (element) => `${element.className} ${element.ariaLabel ?? element.innerText}`;
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) flaws.push("scrolls sideways");
  if (page.scrollHeight > innerHeight && !mayScroll) flaws.push("scrolls");
  const dialog = document.querySelector("dialog[open]");
  const root = dialog ?? document.querySelector(".spread") ?? document.body;
  const all = (query) => [...root.querySelectorAll(query)]
    .filter((one) => one.offsetWidth && !one.closest("[inert], details:not([open]) ul"));

  for (const element of all("button, a, input, summary")) {
    const side = Math.min(element.offsetWidth, element.offsetHeight);
    if (side < 44) flaws.push(`small: ${name(element)}`);
  }
  const things = all("button:not(.plate-button), a, .plate, .ring, .throws, .chest, .spread .card");
  for (const [index, element] of things.entries()) {
    const box = element.getBoundingClientRect();
    const isCut = box.left < 0 || box.right > innerWidth || box.top < 0 || box.bottom > innerHeight;
    if (isCut && !dialog && !mayScroll) flaws.push(`cut: ${name(element)}`);
    for (const other of things.slice(index + 1)) {
      const next = other.getBoundingClientRect();
      const wide = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const tall = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      // Tilted dice have boxes a little larger than themselves; badges sit on their piece.
      const badges = ".remove, .first, .under, .peeked, .ground";
      const isBadge = element.matches(badges) || other.matches(badges);
      if (Math.min(wide, tall) > Math.min(box.width, box.height) * 0.12 && !isBadge) {
        flaws.push(`overlap: ${name(element)} and ${name(other)}`);
      }
    }
  }
  for (const words of all(".caption-words, .plate-name > span")) {
    if (words.offsetHeight > words.parentElement.clientHeight) flaws.push(`spills: ${name(words)}`);
  }
  for (const element of all(".plate-details, .seat-name, .step span, .button")) {
    if (element.scrollWidth > element.clientWidth + 4) flaws.push(`spills: ${name(element)}`);
  }
  for (const picture of all("img")) {
    await picture.decode().catch(() => flaws.push(`no picture: ${picture.src}`));
  }
  return flaws;
}"""


@pytest.mark.parametrize(
    "walk", [pytest.param(walk, marks=[pytest.mark.slow] * (walk in SLOW_WALKS)) for walk in WALKS]
)
def test_every_stage(devices, server, walk):
    page = devices.open(server.url, hurry=True)
    flaws = {}
    for stage in WALKS[walk](page, server, Random(1)):
        for size, (width, height) in reversed(SIZES.items()):
            page.set_viewport_size({"width": width, "height": height})
            if found := page.evaluate(FLAWS, stage in MAY_SCROLL):
                flaws[stage, size] = found
        assert_accessible(page)
    assert flaws == {}
