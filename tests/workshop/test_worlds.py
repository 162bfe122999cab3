"""Formats 2 and 3: families, emblems and copies, and what they make of our words and pictures."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tablee import Message, find_game
from tablee.workshop.appearance import edition_words, shown_pictures
from tablee.workshop.archive import read_zip, write_zip
from tablee.workshop.changes import Change, with_details
from tablee.workshop.description import describe
from tablee.workshop.edition import Custom, Edition, FamilyWords, WorkshopError
from tablee.workshop.file_names import file_name, pdf_name
from tablee.workshop.print_choices import PrintChoices
from tablee.workshop.stored import pack
from tests.workshop.drawings import wav
from tests.workshop.test_zips import PNG, read, zipped

SAMPLE = Path(__file__).parent / "data/format-2.zip"
HUNT, DICE = find_game("hunt"), find_game("dice")


def opened(game="hunt", files=(), **fields):
    manifest = json.dumps({"format": 2, "game": game, "name": "Sous la mer", **fields})
    return read(zipped({"manifest.json": manifest, **dict.fromkeys(files, PNG)}))


def drawn(*slots, **fields):
    return Edition("hunt", "x", pieces={s: Custom(picture=s.encode()) for s in slots}, **fields)


def test_the_sample_of_format_2_opens_whole_and_comes_out_the_same():
    edition, problems = read(SAMPLE.read_bytes())
    assert problems == []
    assert edition.families["A"] == FamilyWords("sirène", "sirènes", "f", "cueille")
    assert edition.options == {"powers": {"tracker": {"do": "steal", "cards": "1"}, "trader": None}}
    assert [slot for slot, one in edition.pieces.items() if one.picture] == ["M", "M1", "M1b"]
    assert edition.pieces["M1"].name == "Dents-de-scie"
    said = Message("{The_monster} {monster_verb} {a_animal}, et {the_sausage} est là.")
    words = edition_words(HUNT, edition)
    assert said.say("fr", words) == "Le requin chasse une sirène, et l’algue est là."
    assert read(write_zip(edition)) == (edition, [])


def test_the_sample_of_format_3_opens_whole_and_comes_out_the_same():
    edition, problems = read(SAMPLE.with_name("format-3.zip").read_bytes())
    assert (problems, edition.identity) == ([], "k3Vq8wTz")
    assert edition.story == "Il pleuvait des étincelles."
    assert edition.paper_rules == "On joue en chuchotant."
    assert edition.families == {"D": FamilyWords("armure", None, "f", "bouche", "#4a7fb5")}
    assert edition.options["cards"] == {"D8": {"copies": 1, "do": "joker"}}
    card, (spare,) = edition.pieces["D8"], edition.shelf
    assert (card.name, card.artist, card.sound) == ("Cuirasse", "Maëlle", wav())
    assert (edition.pieces["A2"].power, spare.artist) == ("Imite un hibou.", "Léo")
    shown = shown_pictures(HUNT, edition)
    assert shown["cover"] == edition.pieces["cover"].picture != card.picture == shown["type-D"]
    assert read(write_zip(edition)) == (edition, [])


@pytest.mark.parametrize("name", ["sous-la-mer", "les-elements"])
def test_an_example_opens_whole_with_a_drawing_on_every_card_and_nothing_idle(name):
    matched = read_zip((Path(__file__).parents[2] / f"examples/{name}.zip").read_bytes(), bytes)
    described = describe(pack(matched.edition)[0])
    assert (matched.problems, HUNT.variant(described["options"]).warnings) == ([], ())
    assert {slot for slot in described["shown"] if slot[1].isdigit()} <= described["art"].keys()


def test_a_card_that_leaves_the_game_keeps_its_drawing_and_comes_back_with_it():
    stored = pack(read(SAMPLE.with_name("format-3.zip").read_bytes())[0])[0]
    invented = stored.edition.options
    plain = with_details(stored, {"options": Change(invented, {})})
    before, between = describe(stored), describe(plain)
    assert (before["copies"]["D8"], "D8" in between["copies"]) == (["D8"], False)
    assert between["pieces"]["D8"] == before["pieces"]["D8"]
    assert with_details(plain, {"options": Change({}, invented)}) == stored


def test_a_copy_with_its_own_drawing_borrows_nothing_from_a_classmate():
    pieces = {"M1": Custom("Citron", "Rugis.", b"1", "Zoé", b"roar"), "M1b": Custom(picture=b"2")}
    edition = Edition("hunt", "x", pieces=pieces)
    described = describe(pack(edition)[0])
    shown = described["shown"]
    assert set(shown["M1b"].values()) == {None}
    assert shown["M1c"] == shown["M1"]
    assert (shown["M1"]["name"], shown["M1"]["artist"]) == ("Citron", "Zoé")
    assert described["words"] == edition_words(HUNT, edition) == {}


def test_a_zip_is_read_and_described_on_the_standard_library_alone():
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["PIL", "numpy", "orjson", "pydantic", "sqlalchemy", "typst"]))
from tablee.workshop import archive, description, stored
edition = archive.read_zip(open({str(SAMPLE)!r}, "rb").read(), bytes).edition
print(description.describe(stored.pack(edition)[0])["art"]["M4"])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).count("/hunt/M?") == 1


def test_files_are_matched_to_copies_and_emblems_by_name():
    edition, problems = opened(files=["m1B - Bob.png", "S - algue.png", "a.PNG", "M4e.png"])
    assert list(edition.pieces) == ["A", "S", "M1b", "M4e"]
    assert (edition.pieces["M1b"].name, edition.families) == ("Bob", {"S": FamilyWords("algue")})
    assert ["M4e" in said and "4 copies" in said for said in problems] == [True]
    assert opened(files=["M4e.png"], options={"copies": [1, 3, 5, 7]})[1] == []


@pytest.mark.parametrize(
    ("game", "families", "said"),
    [
        ("hunt", {"X": {"name": "x"}}, 'No family is called "X"'),
        ("hunt", {"M": {"gender": "n"}}, "gender of the family M must be m or f"),
        ("hunt", {"M": {"colour": "bleu"}}, "colour of the family M must be"),
        ("hunt", {"A": {"name": ["x"]}}, "name of the family A must be text"),
        ("hunt", {"S": {"verb": "x" * 41}}, "verb of the family S has 41"),
        ("hunt", {"S": {"nom": "x"}}, 'In S, the key "nom"'),
        ("hunt", {"S": {"emblem": "S.png"}}, "S.png: This picture is missing"),
        ("dice", {"face": {"verb": "x"}}, "family face has no prey"),
    ],
)
def test_a_bad_family_is_named(game, families, said):
    edition, (problem,) = opened(game, families=families)
    assert said in problem
    assert edition.families == {}


def test_a_bad_tile_is_named():
    with pytest.raises(WorkshopError, match=r"manifest\.json(?=.*trader)(?=.*fly)"):
        opened(options={"powers": {"trader": {"do": "fly"}}})


def test_a_name_alone_is_enough_for_a_family():
    edition, _ = opened("dice", families={"FACE": {"name": "bateau pirate"}})
    said = Message("{A_face}, {this_face}").say("fr", edition_words(DICE, edition))
    assert said == "Un bateau pirate, ce bateau pirate"


def test_sentences_use_a_cards_name_only_if_all_its_copies_have_it():
    pieces = {"M1": Custom("Bob"), "M2": Custom("Zig"), "M2c": Custom("Zag")}
    edition = Edition("hunt", "x", pieces=pieces, families={"M": FamilyWords("requin")})
    words = edition_words(HUNT, edition)
    assert [piece.name.say("fr", words) for piece in HUNT.pieces[:2]] == ["Bob", "Requin 2"]


def test_a_copy_with_no_picture_shows_the_first_and_the_rest_stays_ours():
    shown = shown_pictures(HUNT, drawn("M1", "M1c"))
    assert shown == {"M1": b"M1", "M1b": b"M1", "M1c": b"M1c", "M1d": b"M1", "cover": b"M1"}


def test_a_renamed_family_shows_none_of_our_art():
    renamed = {"M": FamilyWords("requin")}
    for slots, emblem in ((["M", "M2b"], b"M"), (["M2b"], b"M2b")):
        shown = shown_pictures(HUNT, drawn(*slots, families=renamed))
        assert (shown["type-M"], shown["M4d"], shown["M2b"]) == (emblem, emblem, b"M2b")
        assert "A1" not in shown


def test_the_copies_follow_the_house_rules_and_no_drawing_drops_out_of_sight():
    edition = drawn("M4c", options={"copies": [7, 5, 3, 1]})
    described = describe(pack(edition)[0])
    assert (described["copies"]["M1"][-1], described["copies"]["M4"]) == ("M1g", ["M4"])
    assert "/M4c?" in described["pieces"]["M4c"]["picture"]


def test_each_download_has_a_name_of_its_own():
    assert file_name("Cœur d’été", "zip") == "coeur-d-ete.zip"
    ways = [{}, {"style": "outline"}, {"style": "blank"}, {"sides": "fold"}, {"size": "mini"}]
    box = PrintChoices(style="box", size="mini", sides="single")
    assert pdf_name("Été", box) == "ete-une-boite-a-plier-mini.pdf"
    assert len({pdf_name("Été", PrintChoices(**way)) for way in ways}) == len(ways)
