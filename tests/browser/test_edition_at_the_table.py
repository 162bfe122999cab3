"""Playing a class's edition: its words and drawings are everywhere, and ours nowhere."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random

import httpx

from tablee import find_game
from tablee.workshop.archive import write_zip
from tablee.workshop.edition import Custom, Edition, FamilyWords
from tests.support.child import invitation, new_table, play_until, table_id, wait_for_phase
from tests.workshop.drawings import quarters, saved

EXAMPLE = Path(__file__).parents[2] / "examples/sous-la-mer.zip"
OUR_WORDS = re.compile(
    r"monstre|\banima(l|ux)\b|saucisson|attrape|pisteuse|trappeur|héroïne|cendrillon", re.I
)
OUR_ART = re.compile(r"/art/([MAS]\d|type-.|back|cover|tra[cpd]\w+|pilferer|belle|snow)\.svg")

# Everything that is ever written, labelled or pictured on the page.
WATCH = """
globalThis.seen = new Set();
new MutationObserver((changes) => {
  for (const { target } of changes) {
    const element = target instanceof Element ? target : target.parentElement;
    if (!element || element.closest("head")) continue;
    seen.add(element.textContent);
    for (const one of [element, ...element.querySelectorAll("[src], [aria-label]")])
      for (const name of ["src", "aria-label"]) seen.add(one.getAttribute(name) ?? "");
  }
}).observe(document, { subtree: true, childList: true, characterData: true,
                       attributeFilter: ["src", "aria-label"] });
"""
COPIES = "(query) => [...document.querySelectorAll(query)].map((card) => card.dataset.copy)"


def imported(server, content):
    made = httpx.post(f"{server.url}/api/edition-imports", content=content, timeout=120).json()
    assert made["problems"] == []
    return made["id"]


def ours_on(page):
    """But for the credits, which name the game that the edition comes from."""
    seen = "\n".join(page.evaluate("[...seen]")).replace("La chasse aux saucissons", "")
    return {found[0] for ours in (OUR_WORDS, OUR_ART) for found in ours.finditer(seen)}


def test_a_whole_game_shows_each_copy_and_nothing_of_our_world(devices, server):
    edition = imported(server, EXAMPLE.read_bytes())
    page = devices.open(f"{server.url}/new/hunt?edition={edition}", hurry=True, script=WATCH)
    page.wait_for_selector(".play")
    assert ours_on(page) == set()
    page.tap(".play")
    table, hands = table_id(page), []

    def check_copies():
        if invitation(page)["phase"] == "moving":
            assert max(Counter(page.evaluate(COPIES, ".held, .card[data-copy]")).values()) == 1
            hands.append(set(page.evaluate(COPIES, ".held:not(.peeked)")))

    play_until(page, Random(0), check_copies)
    assert ours_on(page) == set()
    assert "Le requin chasse la sirène" in "".join(page.evaluate("[...seen]"))
    # A turn takes one card from a hand, and a power one more. The others keep their drawing.
    assert max(len(before - after) for before, after in pairwise(hands)) <= 2
    assert len(set().union(*hands)) > 12

    for path, landmark in (
        (f"/rules/hunt?edition={edition}", "main .card"),
        (f"/review?table={table}&numbers", ".said p"),
        (f"/lab?game=hunt&edition={edition}", "main a"),
    ):
        page.goto(server.url + path)
        page.wait_for_selector(landmark, timeout=280_000)
        assert (path, ours_on(page)) == (path, set())
        if "review" in path:
            page.wait_for_selector(".card[data-copy]")
            assert max(Counter(page.evaluate(COPIES, ".card[data-copy]")).values()) == 1


def test_a_game_of_dice_shows_none_of_our_heroines(devices, server):
    picture = saved(quarters(), "PNG")
    faces = {
        one.id: Custom(f"Dino {n}", None, picture) for n, one in enumerate(find_game("dice").pieces)
    }
    dinos = Edition("dice", "Dinos", "", {"turns": 1}, faces, {"face": FamilyWords("dinosaure")})
    edition = imported(server, write_zip(dinos))
    table = new_table(server, "dice", [{}], edition=edition)
    page = devices.open(table["link"], hurry=True, script=WATCH)
    play_until(page, Random(0))
    assert ours_on(page) == set()
    page.goto(f"{server.url}/rules/dice?edition={edition}")
    page.get_by_text("dinosaure").first.wait_for()
    assert ours_on(page) == set()


def test_the_game_after_a_guided_one_is_still_the_edition(devices, server):
    edition = imported(server, write_zip(Edition("dice", "La mare")))
    page = devices.open(f"{server.url}/new/dice?edition={edition}", hurry=True)
    page.tap(".learn")
    table_id(page)
    play_until(page, Random(0))
    page.tap(".rematch")
    page.wait_for_url(f"**/new/dice?edition={edition}*")


def test_the_same_watch_finds_our_world_in_our_own_game(devices, server):
    table = new_table(server, "hunt", [{}, {"bot": "easy"}])
    page = devices.open(table["link"], hurry=True, script=WATCH)
    invitation(page)
    assert {"monstre", "/art/type-M.svg"} <= ours_on(page)


def test_a_card_keeps_its_drawing_through_a_reload_and_on_another_screen(devices, server):
    options = {"copies": [16, 0, 0, 0], "hunters": False}
    body = {"game": "hunt", "name": "x", "options": options}
    edition = httpx.post(f"{server.url}/api/editions", json=body).json()["id"]
    table = new_table(server, "hunt", [{}, {"open": True}], edition=edition)
    page = devices.open(table["link"], hurry=True)
    wait_for_phase(page, "moving")
    hand = page.evaluate(COPIES, ".held")
    page.reload()
    wait_for_phase(page, "moving")
    assert page.evaluate(COPIES, ".held") == hand
    assert len(set(hand)) == 6
    # Left to itself, the table would play the last of her twins.
    chosen = page.evaluate(COPIES, ".held.glow")[0]
    page.evaluate("document.querySelector('.held.glow').click()")
    wait_for_phase(page, "waiting")
    assert page.evaluate(COPIES, ".held") == [copy for copy in hand if copy != chosen]
    projector = devices.open(f"{server.url}/t/{table['id']}", hurry=True)
    wait_for_phase(projector, "waiting")
    assert chosen in projector.evaluate(COPIES, ".card[data-copy]")
