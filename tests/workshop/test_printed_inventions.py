"""Invented games on paper, and the box that takes them home."""

import numpy as np
import pytest
from PIL import Image

from tablee.workshop import limits
from tablee.workshop.edition import Custom, Edition, FamilyWords
from tests.workshop.drawings import saved
from tests.workshop.test_pdfs import (
    DICE,
    HUNT,
    MAGENTA,
    POKER,
    card_texts,
    ink,
    ours,
    plain,
    squeezed,
    theirs,
)

ELEMENTS = {
    "prey": {"M": "AS", "A": "SD", "S": "DE", "D": "EM", "E": "MA"},
    "cards": {"M9": {"copies": 1, "do": "joker"}, "S1": {"worth": -5}, "D2": {"do": "skip"}},
    "hand": 6,
    "ends_at": 30,
    "goal": "fewest",
    "teams": True,
}
LARGEST = {
    "prey": ELEMENTS["prey"],
    "cards": {
        f"{kind}{number}": {"copies": 2 - number // 8}
        for kind in "MASDE"
        for number in range(5, 10)
    },
}


def colour_at(page, box, across, down):
    at = (box.left + box.width * across, box.top + box.height * down)
    return page.rendered().getpixel((2 * at[0], 2 * at[1]))


def test_an_invented_game_is_printed_whole():
    pieces = {"M9": Custom("Dragon", "Roar.", plain(MAGENTA), "Léo"), "A2": Custom(power="Hoot.")}
    families = {"D": FamilyWords("armour", verb="blocks", colour="#ff00ff")}
    edition = Edition("hunt", "x", "", ELEMENTS, pieces, families, "Sparks fell.", "We whisper.")
    rules, own, _, blank, *sheets = theirs(edition)[0]
    for said in ("4 players", "Deal 6", "two teams", "30 points", "lowest total", "armour blocks"):
        assert said in rules.text
    assert "2 to 4" not in rules.text
    for said in ("Sparks fell.", "We whisper.", "Roar.", "Hoot.", "Léo", "never have to"):
        assert said in own.text
    assert blank.text == "", "the cards start on the front of a leaf"
    cards = card_texts(sheets[::2])
    assert len(cards) == 5 * 16 + 1 + 4 + 2
    notes = {one.id: one.note.en for one in HUNT.variant(ELEMENTS).pieces if one.note}
    counts = {notes["M9"]: 1, notes["S1"]: 4, notes["D2"]: 4, "−5": 4, "Hoot.": 4, "Léo": 1}
    assert {said: sum(squeezed(said) in squeezed(c) for c in cards) for said in counts} == counts
    armour = next((s, b) for s in sheets for b in s.sized(*POKER) if "Armour" in s.text_in(b))
    assert np.abs(np.subtract(colour_at(*armour, 3 / POKER[0], 0.5), MAGENTA)).max() < 90


@pytest.mark.parametrize(
    "options",
    [
        {"prey": {"D": "", "E": ""}, "hunters": False},
        {"prey": {"M": "A", "A": "M"}, "cards": {f"A{n}": {"copies": 0} for n in "1234"}},
        {"cards": {f"{kind}{n}": {"do": "bomb"} for kind in "MAS" for n in "1234"}},
    ],
    ids=["nobody wins", "a family with no card", "only bombs"],
)
def test_the_oddest_games_are_printed_too(options):
    pages, _ = theirs(Edition("hunt", "x", options=options), sides="single", size="mini")
    cards = sum(len(page.sized(POKER[0] * 0.7, POKER[1] * 0.7)) for page in pages)
    hunters = 4 if options.get("hunters", True) else 0
    assert cards == HUNT.variant(options).facts["deck_size"] + hunters + 2


def test_a_card_to_draw_on_takes_no_classmate_s_name():
    pieces = {"M1": Custom("Citron", picture=saved(Image.new("RGB", (5, 7)), "PNG"), artist="Zoé")}
    text = " ".join(
        page.text for page in theirs(Edition("hunt", "x", pieces=pieces), style="blank")[0]
    )
    assert [text.count(word) for word in ("Citron", "Zoé")] == [1, 1]


def test_a_drawing_fills_its_card_and_takes_no_classmate_s_name():
    halves = Image.new("RGB", (500, 700), MAGENTA)
    halves.paste("blue", (250, 0, 500, 700))
    pieces = {"M1": Custom("Citron", artist="Zoé"), "M1b": Custom(picture=saved(halves, "PNG"))}
    options = {"powers": {"tracker": None, "trader": None}}
    rules, _, sheet, *_ = theirs(Edition("hunt", "x", "", options, pieces), sides="single")[0]
    assert " 2 players" in rules.text
    first, second, *_ = sheet.sized(*POKER)
    assert [word in sheet.text_in(first) for word in ("Citron", "Zoé")] == [True, True]
    assert [word in sheet.text_in(second) for word in ("Citron", "Zoé")] == [False, False]
    corners = [colour_at(sheet, second, *at) for at in ((0.08, 0.7), (0.92, 0.7), (0.6, 0.06))]
    assert np.abs(np.subtract(corners, [MAGENTA, (0, 0, 255), (0, 0, 255)])).max() < 9


def test_the_longest_words_stay_on_their_cards_and_pages():
    word = "W" * limits.PIECE_NAME_LENGTH
    longest = Custom(word, "W" * limits.POWER_LENGTH, artist=word)
    families = dict.fromkeys("MASDE", FamilyWords(word, verb=word))
    passage = "W" * limits.STORY_LENGTH
    pieces = dict.fromkeys(("M1", "D2", "tracker"), longest)
    edition = Edition("hunt", word, "", ELEMENTS, pieces, families, passage, passage)
    for page in theirs(edition, sides="single")[0]:
        cards = page.sized(*POKER)
        for box in page.texts():
            assert 7 < box.left <= box.left + box.width < page.width - 12
            assert 6 < box.top <= box.top + box.height < page.height - 6
            for card in cards:
                if 0 < box.left - card.left < card.width and 0 < box.top - card.top < card.height:
                    assert box.left + box.width < card.left + card.width - 3


@pytest.mark.parametrize(("game", "count"), [(HUNT, 5), (DICE, 4)], ids=["hunt", "dice"])
def test_the_light_version_to_take_home_is_a_few_pages_and_little_ink(game, count):
    light = ours(game, size="mini", sides="single")
    assert len(light) == count
    assert sum(map(ink, light)) < sum(map(ink, ours(game, size="poker", paper="letter"))) * 0.6


def floors_and_depths(pages):
    """Of the lid, then of the tray, from their folds: the long ones run from wall to wall."""
    for page in pages:
        lines = [
            (b.left, b.top, b.width, b.height) for b in page.shapes() if min(b.width, b.height) < 1
        ]
        lines = [line for line in lines if max(line[2:]) > 40]
        nets = [box for box in page.shapes() if box.width > 80 and box.height > 80]
        assert all(12 < net.left < page.width - 12 - net.width for net in nets)
        assert all(11 < net.top < page.height - 11 - net.height for net in nets)
        while len(lines) >= 4:
            if abs(max(lines[0][2:]) - max(lines[1][2:])) > 0.1:
                lines.pop(0)
                continue
            (one, two, short, last), lines = lines[:4], lines[4:]
            width, height = max(short[2:]), np.hypot(*np.subtract(short[:2], last[:2]))
            assert np.hypot(*np.subtract(one[:2], two[:2])) == pytest.approx(width, abs=0.5)
            yield width, height, (max(one[2:]) - height) / 2


@pytest.mark.parametrize(
    ("game", "options", "choices", "contents", "page_count"),
    [
        ("hunt", {}, {}, (*POKER, 54 * 0.3), 1),
        ("hunt", {}, {"size": "mini"}, (POKER[0] * 0.7, POKER[1] * 0.7, 54 * 0.3), 1),
        ("hunt", LARGEST, {"sides": "fold"}, (*POKER, 126 * 0.45), 2),
        ("dice", {}, {}, (190 / 2, 255 / 2, 25), 2),
        ("dice", {}, {"size": "mini"}, (190 * 0.35, 255 * 0.35, 25), 2),
    ],
)
def test_the_box_holds_its_game_and_the_lid_fits(game, options, choices, contents, page_count):
    cover = {"cover": Custom(picture=plain(MAGENTA), artist="Inès")}
    pages, _ = theirs(Edition(game, "Sparks", "", options, cover), style="box", **choices)
    lid, tray = floors_and_depths(pages)
    assert len(pages) == page_count
    assert all(1 < room < 6 for room in np.subtract(tray, contents))
    assert np.subtract(lid, tray)[:2] == pytest.approx(1.5, abs=0.1)
    assert [word in pages[0].text for word in ("Sparks", "Inès")] == [True, True]
    pixels = np.asarray(pages[0].rendered(1)).astype(int)
    assert (np.abs(pixels - MAGENTA).max(axis=2) < 9).sum() > lid[0] * lid[1] / 2
