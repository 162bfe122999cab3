"""The rules that a class invents, and the help at the hunt's table."""

from pathlib import Path
from random import Random

import httpx
from playwright.sync_api import expect

from tablee.workshop.archive import write_zip
from tablee.workshop.edition import Custom, Edition, FamilyWords
from tests.browser.test_shared_device import PAIR, table_when, uncover
from tests.support.child import (
    invitation,
    move_by_api,
    moves_sent,
    new_table,
    play_until,
    state_of,
    wait_for_phase,
)
from tests.support.ipad import VOICE, heard
from tests.support.stages import EFFECTS, open_hands
from tests.workshop.drawings import quarters, saved

SAID = """
globalThis.said = new Set();
new MutationObserver(() => {
  for (const line of document.querySelectorAll("[role=log] p")) said.add(line.textContent);
}).observe(document, { subtree: true, childList: true });
"""
# What the scenes leave on the table, just before the view puts it right.
LEFT_BY_SCENES = """async () => {
  const { Table } = await import("/games/hunt/table.js");
  const { show } = Table.prototype;
  globalThis.slips = [];
  Table.prototype.show = function (view) {
    const ids = (cards) => cards.map((card) => card.id);
    const left = [ids(this.hand), ids(this.pile), ids(this.discards), this.handSizes,
                  this.won.map((cards) => cards.length), this.deckSize, this.direction];
    const due = [view.hand, view.pile, view.discards, view.hand_sizes,
                 view.won.map((cards) => cards.length), view.deck_size, view.direction];
    if (String(left) !== String(due)) slips.push([left, due]);
    show.call(this, view);
  };
}"""
ONLY = {card: {"copies": 0} for card in (f"{family}{n}" for family in "DE" for n in "1234")}


def help_for(kind):
    return f"""if (location.host) localStorage["tablee.help"] = '{{"cat": {{"{kind}": true}}}}';"""


def test_each_effect_s_scene_leaves_the_table_as_the_rules_do(devices, server):
    cards = {
        f"{'DE'[n % 2]}{n + 1}": {"copies": 4, "do": do, "worth": 3 - n}
        for n, do in enumerate(EFFECTS)
    }
    options = {"prey": {"D": "E", "E": "D"}, "cards": ONLY | cards, "hand": 3, "hunters": False}
    seats = [{"name": "Zoé"}, {"bot": "random"}, {"bot": "random"}]
    table = new_table(server, "hunt", seats, options=options | {"goal": "fewest"})
    page = devices.open(table["link"], hurry=True, script=SAID, locale="en")
    invitation(page)
    page.evaluate(LEFT_BY_SCENES)
    play_until(page, Random(0))
    assert page.evaluate("slips") == []
    assert "fewest points" in page.inner_text(".result-note")
    said = page.evaluate("[...said]")
    score = state_of(server, table["id"])["scores"][0]
    assert any(line.endswith("for Zoé!") and str(abs(score)) in line for line in said)


def test_the_set_up_says_who_plays_with_whom(devices, server):
    page = devices.open(f'{server.url}/new/hunt?options={{"teams":true}}', "phone", locale="en")
    for _ in range(2):
        expect(page.locator(".seat-name")).to_have_count(4)
        a, b, c, d = page.locator(".seat-name").all_inner_texts()
        expect(page.locator("main h2")).to_have_text(f"{a} and {c} against {b} and {d}")
        page.locator(".first").last.tap()


def test_a_joker_that_may_be_discarded_asks_which(devices, server):
    def has_both(state):
        return {"play M9", "discard M9"} <= set(state["legal"])

    seats = [{"name": "Zoé"}, {"bot": "easy"}]
    table, _ = table_when(server, has_both, seats, cards={"M9": {"copies": 8, "do": "joker"}})
    page = devices.open(table["link"], hurry=True)
    wait_for_phase(page, "moving")
    sent = moves_sent(page)
    page.tap('.held[data-copy="M9"] >> nth=0')
    assert page.locator(".ghost").count() == 2
    while page.locator(".ghost").count():
        page.evaluate("document.querySelector('.ghost.to-discard')?.click()")
    wait_for_phase(page, "moving", "counting", "over")
    assert sent == ["discard M9"]


def test_the_trapper_s_card_is_shown_going_under_the_deck(devices, server):
    seats = [{"avatar": "cat"}, {"bot": "easy"}]
    table, _ = table_when(server, lambda state: state["legal"][0].startswith("bury"), seats)
    page = devices.open(table["link"], hurry=True, script=help_for("preview"), locale="en")
    wait_for_phase(page, "moving")
    page.tap(".hunter-card")
    page.tap(".held.glow >> nth=0")
    ghost, deck = (page.locator(query).bounding_box() for query in (".ghost", ".deck"))
    assert ghost["x"] < deck["x"] + deck["width"]
    assert page.locator('.ghost [src$="check.svg"]').count() == 0
    assert "under the deck" in page.text_content(".caption-words")


def test_on_a_shared_device_each_is_told_her_power_once(devices, server):
    page = devices.open(new_table(server, "hunt", PAIR)["link"], hurry=True, script=VOICE)
    for times in (1, 0):
        uncover(page)
        assert sum(text.startswith("Tu reçois") for text in heard(page)) == times
        page.reload()


def test_open_hands_are_never_covered_and_a_bot_s_stays_hidden(devices, server):
    table = new_table(server, "hunt", [*PAIR, {"bot": "easy"}], options={"hunters": False})
    page, turns = devices.open(server.url, hurry=True), []
    open_hands(page, table)

    def has_gone_round():
        assert invitation(page)["phase"] == "moving"
        turns.append(turn := state_of(server, table["id"])["to_act"])
        waiting = state_of(server, table["id"], table["tokens"][1 - turn])["view"]["hand"]
        expect(page.locator(".open-hand .rank b")).to_have_text([card[1] for card in waiting])
        return len(turns) == 4

    play_until(page, Random(0), has_gone_round)
    assert turns == [0, 1, 0, 1]


def test_a_card_s_own_sound_is_played_with_it(devices, server):
    example = Path(__file__).parents[2] / "examples/les-elements.zip"
    imports = f"{server.url}/api/edition-imports"
    edition = httpx.post(imports, content=example.read_bytes(), timeout=120).json()["id"]
    shown = httpx.get(f"{server.url}/api/editions/{edition}").json()["shown"]
    card = next(copy for copy in shown if shown[copy]["sound"])

    def is_ready(state):
        return [move for move in state["legal"] if move.endswith(card)] == [f"play {card}"]

    state, rng = {"legal": []}, Random(0)
    while not state["legal"]:
        table = new_table(server, "hunt", [{}, {"bot": "easy"}], edition=edition)
        state = move_by_api(server, table, rng, is_ready)
    page = devices.open(table["link"], hurry=True)
    wait_for_phase(page, "moving")
    with page.expect_request(server.url + shown[card]["sound"]):
        page.tap(f'.held[data-copy^="{card}"] >> nth=0')


def test_the_rules_page_carries_the_class_s_words_and_long_ones_stay_inside(devices, server):
    long = "W" * 40
    edition = Edition(
        "hunt",
        long,
        options={"prey": {"M": "D", "D": "M"}, "cards": {"D8": {"copies": 1, "do": "joker"}}},
        pieces={"D8": Custom(long, "Imite un hibou.", saved(quarters(), "PNG"))},
        families={"D": FamilyWords(long, verb=long, colour="#aa3377")},
        story="Il pleuvait des <b>étincelles</b>.",
        paper_rules=f"On chuchote. {long}",
    )
    made = httpx.post(f"{server.url}/api/edition-imports", content=write_zip(edition), timeout=120)
    page = devices.open(f"{server.url}/rules/hunt?edition={made.json()['id']}", size="phone")
    text = page.inner_text(".steps")
    for words in (edition.story, "On chuchote.", "Imite un hibou.", "gagne la pile, peu importe"):
        assert words in text
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    card = page.locator(".face.named").last
    parts = (card, card.locator(".character"), card.locator(".given-name"))
    whole, drawing, name = (part.bounding_box() for part in parts)
    assert drawing["height"] > 0.85 * whole["height"]
    assert name["height"] < 0.22 * whole["height"]
    assert card.evaluate("card => card.style.getPropertyValue('--hue')") == "#aa3377"


def test_listening_to_all_the_rules_can_be_stopped(devices, server):
    page = devices.open(f"{server.url}/rules/dice", script=VOICE, locale="en")
    page.get_by_role("button", name="Read it all to me").tap()
    page.wait_for_selector(".reading")
    page.get_by_role("button", name="Stop").first.tap()
    page.get_by_role("button", name="Read it all to me").wait_for()
    assert (page.locator(".reading").count(), len(heard(page))) == (0, 1)
