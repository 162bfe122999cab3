"""The printed pieces are counted and measured in the PDFs themselves."""

import re
import subprocess
import sys
from collections import Counter
from functools import cache

import numpy as np
import pytest
import typst
from PIL import Image

from tablee.core.catalogues import catalogue, languages
from tablee.core.registry import find_game
from tablee.workshop import limits
from tablee.workshop.edition import Custom, Edition, FamilyWords
from tablee.workshop.fonts import our_characters, typst_fonts
from tablee.workshop.pdf import make_pdf
from tablee.workshop.pictures import normalise_picture
from tablee.workshop.print_choices import PrintChoices
from tests.workshop.drawings import saved
from tests.workshop.reading import pages_of
from tests.workshop.test_worlds import SAMPLE

HUNT, DICE = find_game("hunt"), find_game("dice")
POKER = (63.5, 88.9)
PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297)}
MAGENTA = (255, 0, 255)


@cache
def ours(game, **choices):
    return pages_of(make_pdf(game, None, PrintChoices(**{"language": "en", **choices})).pdf)


def theirs(edition, **choices):
    printed = make_pdf(find_game(edition.game), edition, PrintChoices("en", **choices))
    return pages_of(printed.pdf), printed.warning


def plain(colour):
    return normalise_picture(
        saved(Image.new("RGB", (200, 200), colour), "PNG"), brighten=False
    ).data


def card_texts(pages):
    return [page.text_in(box) for page in pages for box in page.sized(*POKER)]


def deck(pages):
    names = (re.search(r"(Monster|Animal|Sausage) \d", text) for text in card_texts(pages))
    return Counter(name[0] for name in names if name)


def squeezed(words):
    return "".join(words.split())


def ink(page):
    return 1 - np.asarray(page.rendered(5)).mean() / 255


@pytest.mark.parametrize("paper", PAPERS)
def test_the_hunt_has_48_cards_4_hunters_and_2_rule_cards_at_poker_size(paper):
    pages = ours(HUNT, paper=paper)
    assert [(page.width, page.height) for page in pages] == [
        pytest.approx(PAPERS[paper], abs=0.1)
    ] * 14
    texts = card_texts(pages[2::2])
    assert len(texts) == 54
    assert deck(pages[2::2]) == {p.name.en: 4 for p in HUNT.pieces if p.kind == "card"}
    powers = [piece.note.en for piece in HUNT.pieces if piece.note]
    for power, text in zip(powers, texts[48:52], strict=True):
        assert squeezed(power) in squeezed(text)
    assert "Who beats whom?" in texts[52]
    assert "On your turn" in texts[53]


@pytest.mark.parametrize("paper", PAPERS)
def test_backs_fall_on_their_fronts(paper):
    sheets = ours(HUNT, paper=paper)[2:]
    for fronts, backs in zip(sheets[::2], sheets[1::2], strict=True):
        behind = backs.sized(*POKER)
        assert len(behind) == 9
        for front in fronts.sized(*POKER):
            mirrored = fronts.width - front.left - front.width
            (back,) = (b for b in behind if np.hypot(b.left - mirrored, b.top - front.top) < 0.5)
            is_hunter = fronts.text_in(front).startswith("The ")
            assert (backs.text_in(back) == "Hunter") == is_hunter


def test_cut_marks_continue_every_edge_of_the_cards():
    sheet = ours(HUNT, paper="letter")[2]
    cards = sheet.sized(*POKER)
    marks = sheet.sized(0.2, 5.2, within=0.3), sheet.sized(5.2, 0.2, within=0.3)
    across = [cards[0].left + POKER[0] * step for step in range(4)]
    down = [cards[0].top + POKER[1] * step for step in range(4)]
    assert sorted(mark.left for mark in marks[0]) == pytest.approx(sorted(across * 2), abs=0.2)
    assert sorted(mark.top for mark in marks[1]) == pytest.approx(sorted(down * 2), abs=0.2)


def test_a_card_shows_its_number_as_pips_and_the_cards_it_beats():
    sheet = ours(HUNT, paper="letter")[2]
    pips, prey = sheet.sized(4.4, 4.4, within=0.01), sheet.sized(9.4, 9.4, within=0.01)
    for card, number in zip(sheet.sized(*POKER), [1] * 4 + [2] * 4 + [3], strict=True):
        for boxes in (pips, prey):
            inside = [
                box
                for box in boxes
                if 0 < box.left - card.left < card.width and 0 < box.top - card.top < card.height
            ]
            assert len(inside) == number


def test_mini_cards_go_sixteen_to_a_page_and_their_backs_fall_on_them():
    mini = (POKER[0] * 0.7, POKER[1] * 0.7)
    _, *sheets = ours(HUNT, size="mini", sides="single")
    assert [len(sheet.sized(*mini)) for sheet in sheets] == [16, 16, 16, 6]
    *_, fronts, backs = ours(HUNT, size="mini")
    mirrored = sorted((fronts.width - box.left - box.width, box.top) for box in fronts.sized(*mini))
    behind = sorted((box.left, box.top) for box in backs.sized(*mini))
    assert np.abs(np.subtract(mirrored, behind)).max() < 0.5


def test_a_class_s_world_copies_and_powers_are_printed_and_nothing_of_our_monsters():
    families = {
        "M": FamilyWords("shark", verb="chases"),
        "A": FamilyWords("mermaid", verb="picks"),
        "S": FamilyWords("alga", "algae", verb="tickles"),
    }
    pieces = {"M1": Custom("Jaws"), "M1c": Custom("Fin", picture=plain(MAGENTA))}
    powers = {"tracker": {"do": "steal", "cards": "S1"}, "trader": None}
    edition = Edition("hunt", "Sea", "", {"powers": powers}, pieces, families)
    pages, _ = theirs(edition, sides="single")
    cards, text = card_texts(pages[2:]), " ".join(page.text for page in pages)
    assert [re.search("Jaws|Fin", card)[0] for card in cards[:4]] == ["Jaws", "Jaws", "Fin", "Jaws"]
    assert len(cards) == 48 + 3 + 2
    assert squeezed("You may take an alga 1 from") in squeezed(cards[48])
    assert "The alga tickles the shark." in text
    assert not re.search(
        "monster|animal|sausage|trader", text.replace("The Sausage Hunt", ""), re.I
    )


def test_single_sided_cards_follow_copies():
    pages, _ = theirs(Edition("hunt", "x", options={"copies": [9, 0, 6, 1]}), sides="single")
    assert len(pages) == 8
    assert deck(pages) == {
        f"{kind} {number}": count
        for kind in ("Monster", "Animal", "Sausage")
        for number, count in ((1, 9), (3, 6), (4, 1))
    }


def test_folded_backs_fall_on_their_fronts():
    count = 0
    for sheet in ours(HUNT, sides="fold")[2:]:
        boxes = sheet.sized(*POKER[::-1])
        (fold,) = (box for box in sheet.shapes() if box.width < 1 and box.height > 100)
        for front, back in zip(boxes[::2], boxes[1::2], strict=True):
            count += 1
            assert back.top == pytest.approx(front.top, abs=0.5)
            middle = (front.left + back.left + back.width) / 2
            assert middle == pytest.approx(fold.left + fold.width / 2, abs=0.25)
    assert count == 54


def test_the_dice_box_is_complete():
    _, _, board, tokens, stickers, nets = ours(DICE)
    assert len(board.sized(29.9, 29.9, within=0.7)) >= 30
    assert board.text.count("1 2 3 4 5") == 6
    assert (len(tokens.sized(50, 50)), len(tokens.sized(28, 28))) == (6, 24)
    assert (len(stickers.sized(14, 14)), len(stickers.sized(22, 22))) == (30, 30)
    assert len(nets.sized(21.3, 21.3)) == 30
    assert len(nets.sized(89, 73, within=1)) == 5


def test_a_redrawn_face_is_on_all_of_its_pieces():
    pages, _ = theirs(Edition("dice", "x", pieces={"belle": Custom(picture=plain(MAGENTA))}))

    def showing(page, size):
        image = page.rendered()
        middles = [(2 * b.left + b.width, 2 * b.top + b.height) for b in page.sized(size, size)]
        return sum(np.abs(np.subtract(image.getpixel(at), MAGENTA)).max() < 9 for at in middles)

    tokens, stickers, nets = pages[3:]
    counts = showing(tokens, 50), showing(tokens, 28), showing(stickers, 14), showing(nets, 21.3)
    assert counts == (1, 4, 5, 5)


def longest_edition(game, options):
    def words(start, length):
        return (start + " Wagon" * 200)[:length].strip()

    power = words("Rejoue!", limits.POWER_LENGTH)
    return Edition(
        game.id,
        words('#panic("x") *a* $b$ <c> \\n "d" -- Łucja Ж', limits.NAME_LENGTH),
        words("Nguyễn [ours] @e // f", limits.CREDITS_LENGTH),
        options,
        {p.id: Custom("W" * limits.PIECE_NAME_LENGTH, p.note and power) for p in game.pieces},
    )


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize(
    ("game", "options", "rules"),
    [
        (
            HUNT,
            {"capture": "optional", "score": "cards", "copies": [7, 5, 3, 1]},
            {"en": ["Count the cards", "7, 5, 3, 1"], "fr": ["pas obligatoire"]},
        ),
        (
            DICE,
            {"turns": 3, "scoring": "most"},
            {"en": ["3 turns each", "the most dice"], "fr": ["3 tours chacun"]},
        ),
    ],
    ids=["hunt", "dice"],
)
def test_the_rulebook_holds_the_longest_words_as_typed_on_one_page(game, options, rules, language):
    edition = longest_edition(game, options)
    printed = make_pdf(game, edition, PrintChoices(language, sides="single"))
    rulebook, guide, *_ = pages_of(printed.pdf)
    assert printed.warning is None
    for words in (edition.name, edition.credits, game.credit.say(language), *rules[language]):
        assert squeezed(words) in squeezed(rulebook.text)
    assert guide.text.startswith(("Make your game", "Fabrique ton jeu"))
    for box in rulebook.texts():
        assert 12 < box.left <= box.left + box.width < rulebook.width - 12
        assert 11 < box.top <= box.top + box.height < rulebook.height - 11


def test_what_no_font_has_is_reported_and_leaves_no_stray_comma():
    unknown = "\U0010fffd"
    makers = f"{unknown}, Zoé, {unknown}, ᓇᓄᖅ, {unknown}"
    edition = Edition("dice", f"Zoé {unknown}", makers, pieces={"belle": Custom(unknown)})
    pages, warning = theirs(edition)
    assert "(U+10FFFD)" in warning.en
    assert "Dice Zoé 1 to 4 players" in pages[0].text
    assert re.search(r"Made by Zoé, ᓇᓄᖅ [^,]", pages[0].text)
    assert "Belle" in pages[2].text


@pytest.mark.parametrize("language", languages())
def test_the_fonts_have_all_of_our_own_characters(language):
    printed = [text for key, text in catalogue(language).items() if key.startswith("print.")]
    assert {c for c in " ".join([*printed, "ᓇᓄᖅ نور"]) if ord(c) not in our_characters()} == set()


@pytest.mark.parametrize(
    ("game", "settings"), [(HUNT, {"paper": "letter"}), (DICE, {})], ids=["hunt", "dice"]
)
def test_the_version_to_colour_in_saves_ink(game, settings):
    coloured, outlined = ours(game, **settings), ours(game, style="outline")
    assert len(outlined) == len(coloured)
    assert sum(map(ink, outlined[2:4])) < sum(map(ink, coloured[2:4])) / 2


def test_a_redrawn_picture_becomes_an_outline_too():
    edition = Edition(
        "dice", "x", pieces={p.id: Custom(picture=plain("navy")) for p in DICE.pieces}
    )
    assert ink(theirs(edition, style="outline")[0][3]) < 0.05


@pytest.mark.parametrize(
    ("game", "style", "size"),
    [
        (HUNT, "blank", POKER),
        (HUNT, "blank-large", (92.1, 128.9)),
        (DICE, "blank", (63.7, 63.7)),
        (DICE, "blank-large", (92.2, 92.2)),
    ],
    ids=["hunt", "hunt large", "dice", "dice large"],
)
def test_there_is_a_blank_for_each_piece_and_copy_with_its_file_name(game, style, size):
    pages = ours(game, style=style)
    wanted = [piece.id for piece in game.pieces]
    wanted += [card + letter for letter in "bcd" for card in wanted[:12] if game is HUNT]
    assert sum(len(page.sized(*size)) for page in pages) == len(wanted)
    named = re.findall(r"File: (\w+)\.jpg", " ".join(page.text for page in pages))
    assert named == wanted


def test_the_heaviest_pictures_still_make_a_pdf_under_10_megabytes():
    noise = np.random.default_rng(0).integers(0, 256, (1000, 1000, 3), dtype=np.uint8)
    heavy = normalise_picture(
        saved(Image.fromarray(noise), "JPEG", quality=95), brighten=False
    ).data
    one, none = (
        len(make_pdf(DICE, Edition("dice", "x", pieces=pieces), PrintChoices()).pdf)
        for pieces in ({"belle": Custom(picture=heavy)}, {})
    )
    assert none + (one - none) * len(HUNT.pieces) < 10 * limits.MEGABYTE


def test_a_job_is_made_on_the_standard_library_alone_and_compiles_as_it_is(tmp_path):
    script = f"""
import sys
from pathlib import Path
sys.modules.update(dict.fromkeys("PIL numpy orjson pydantic sqlalchemy typst fontTools".split()))
from tablee import find_game
from tablee.workshop import archive, print_choices, print_jobs, service
edition = archive.read_zip(open({str(SAMPLE)!r}, "rb").read(), bytes).edition
job = print_jobs.game_job(find_game("hunt"), edition, print_choices.PrintChoices(size="mini"))
given = {{path.read_bytes() for path in print_jobs.sources()}}
for one in (print_jobs.guide_job("fr", "a4", "all"), job):
    assert all(data in given for path, data in one.files.items() if path[-4:] in (".typ", ".svg"))
for path, content in job.files.items():
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_bytes(content)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    pdf = typst.compile(tmp_path / "main.typ", font_paths=typst_fonts())
    assert "Le requin chasse la sirène." in pages_of(pdf)[0].text
