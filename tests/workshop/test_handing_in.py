"""Pupils hand in their cards by file, and a class keeps several versions of its edition."""

import json
from dataclasses import replace

import pytest
from PIL import Image

from tablee.workshop import archive
from tablee.workshop.changes import Change, with_picture, with_piece, without_shelved
from tablee.workshop.edition import Custom, Edition, FamilyWords
from tablee.workshop.handing_in import hand_in, merge
from tablee.workshop.stored import pack, unpack, version_of
from tests.workshop.drawings import saved, wav
from tests.workshop.test_edition_routes import Made, refused
from tests.workshop.test_workshop_commands import tablee  # noqa: F401
from tests.workshop.test_zips import read, zipped

CLASS = Edition("hunt", "Classe", story="Il pleuvait.", identity="k3Vq8wTz")
SPY = {"powers": {"trader": {"do": "spy"}}}


def png(shade):
    return saved(Image.new("RGB", (8, 8), (shade, 0, 0)), "PNG", compress_level=3)


def by_pupil(pieces, **fields):
    edition = replace(CLASS, pieces=pieces, **fields)
    return hand_in(edition, {*pieces, *edition.families})


def merged(stored, edition):
    found = merge(stored, pack(edition)[0])
    outcomes = [arrival["outcome"] for arrival in found.pieces]
    return found.stored, outcomes, [problem.en for problem in found.problems]


def test_a_clash_goes_to_the_shelf_with_its_words_and_sound():
    zoe, leo = Custom("Citron", None, b"z", "Zoé"), Custom("Bob", "Rugis.", b"l", "Léo", b"roar")
    stored, first, _ = merged(pack(CLASS)[0], by_pupil({"M1": zoe}))
    stored, second, problems = merged(stored, by_pupil({"M1": leo}))
    assert (first, second, problems) == (["landed"], ["shelved"], [])
    files = {version_of(file): file for file in (b"z", b"l", b"roar")}
    assert unpack(stored, files) == replace(CLASS, pieces={"M1": zoe}, shelf=(leo,))
    stored = with_picture(stored, "M2", Change(None, version_of(b"l")))
    _, again, _ = merged(stored, by_pupil({"M1": leo, "A1": Custom("Bis")}))
    assert again == ["already", "landed"]


def test_the_same_file_again_undoes_nothing_that_the_teacher_did():
    rude = by_pupil({"M1": Custom("Prout", picture=b"z")})
    stored, _, _ = merged(pack(CLASS)[0], rude)
    stored = with_picture(stored, "M1", Change(version_of(b"z"), None))
    stored = with_piece(
        without_shelved(stored, version_of(b"z")), "M1", {"name": Change("Prout", None)}
    )
    assert merged(stored, rude) == (stored, ["already"], [])


def test_words_and_rules_fill_blanks_and_the_rest_is_reported():
    shark = {"M": FamilyWords("requin")}
    hers = by_pupil({"trader": Custom("Léa")}, options={**SPY, "score": "cards"}, families=shark)
    stored, outcomes, problems = merged(pack(CLASS)[0], hers)
    assert (outcomes, problems) == (["landed"] * 2, [])
    assert (stored.edition.options, stored.edition.families) == (SPY, shark)
    his = by_pupil({"trader": Custom("Max", "Chante.")}, options={"powers": {"trader": None}})
    stored, _, (name, rule) = merged(stored, his)
    assert (stored.edition.pieces["trader"], stored.edition.options) == (
        Custom("Léa", "Chante."),
        SPY,
    )
    assert "Max" in name
    assert "rule" in rule


def test_a_new_card_brings_its_rule_unless_the_class_s_game_has_no_room_for_it():
    cards = {"M9": {"copies": 1, "do": "joker"}, "D2": {"worth": -5}}
    options = {"prey": {"M": "A", "A": "D", "D": "M"}, "cards": cards}
    hers = by_pupil({"M9": Custom(picture=b"9"), "D2": Custom(picture=b"2")}, options=options)
    stored, _, (refusal, unplayed) = merged(pack(CLASS)[0], hers)
    assert stored.edition.options == {"cards": {"M9": cards["M9"]}}
    assert list(stored.versions) == ["M9", "D2"]
    assert "rule of D2" in refusal
    assert "D2 is kept" in unplayed


def test_the_command_merges_a_class_and_loses_nothing(tablee, tmp_path):  # noqa: F811
    def write(name, edition):
        (tmp_path / name).write_bytes(archive.write_zip(edition))
        return name

    slots = [f"{kind}{number}{copy}" for kind in "MAS" for number in "1234" for copy in ("", "b")]
    cards = [Custom(picture=png(n), artist=f"Élève {n}") for n in range(30)]
    pupils = [write(f"{n}.zip", by_pupil({slots[n % 24]: cards[n]})) for n in range(30)]
    status, said = tablee("edition", "merge", write("c.zip", CLASS), *pupils, "-o", "c.zip")
    assert (status, said.count("shelf")) == (0, 6)
    once = (tmp_path / "c.zip").read_bytes()
    pieces, shelf = dict(zip(slots, cards, strict=False)), tuple(reversed(cards[24:]))
    assert read(once) == (replace(CLASS, pieces=pieces, shelf=shelf), [])
    other = write("other.zip", Edition("hunt", "Les voisins", pieces={"M1c": cards[0]}))
    status, said = tablee("edition", "merge", "c.zip", other, "absent.zip", *pupils, "-o", "c.zip")
    assert (status, (tmp_path / "c.zip").read_bytes()) == (1, once)
    assert [line.split(": ")[1] for line in said.splitlines()] == ["other.zip", "absent.zip"]


def opened_elsewhere(made):
    """The same edition, as on a pupil's device."""
    links = made.site.call("POST", "/api/edition-imports", content=made.call("GET", "/zip").content)
    return Made(made.site, links=links.json())


def test_a_pupil_hands_in_her_card_by_route(site):
    teacher = Made(site)
    teacher.put("A1", png(1))
    pupil = opened_elsewhere(teacher)
    pupil.put("M1b", png(2))
    pupil.call("PATCH", "/pieces/M1b", {"artist": {"was": None, "now": "Maëlle"}})
    pupil.call("PUT", "/pieces/M1b/sound", content=wav()).raise_for_status()
    handed = pupil.call("GET", "/zip?pieces=M1b")
    assert "maelle-m1b-chez-zoe.zip" in handed.headers["content-disposition"]
    assert list(read(handed.content)[0].pieces) == ["M1b"]
    assert not pupil.read()["is_exported"]
    assert refused(teacher.call("POST", "/merges", token=None, content=handed.content))[0] == 403
    assert refused(Made(site).call("POST", "/merges", content=handed.content))[1] == "other-edition"
    assert refused(teacher.call("PUT", "/zip", content=handed.content))[1] == "not-whole"
    assert (
        refused(site.call("POST", "/api/edition-imports", content=handed.content))[1] == "not-whole"
    )
    first, again = (teacher.call("POST", "/merges", content=handed.content).json() for _ in "12")
    assert [(one["artist"], one["outcome"]) for one in first["pieces"] + again["pieces"]] == [
        ("Maëlle", "landed"),
        ("Maëlle", "already"),
    ]
    assert first["edition"] == again["edition"]
    sound = site.call("GET", first["edition"]["shown"]["M1b"]["sound"])
    assert (sound.headers["content-type"], sound.content) == ("audio/wav", wav())
    teacher.put("M1b", png(3), was=first["pieces"][0]["version"]).raise_for_status()
    teacher.call("DELETE", "/pieces/M1b/sound").raise_for_status()
    assert site.call("GET", first["edition"]["shown"]["M1b"]["sound"]).status_code == 404


def test_a_newer_version_takes_an_edition_s_place_and_shelves_its_drawings(sqlite_site):
    teacher = Made(sqlite_site)
    pupil = opened_elsewhere(teacher)
    hers = pupil.put("M1", png(1)).json()["version"]
    teacher.put("M1", png(2))
    teacher.call("PATCH", "", {"name": {"was": "Chez Zoé", "now": "Les Éléments"}})
    teacher.call("GET", "/zip?count=false").raise_for_status()
    assert not teacher.read()["is_exported"]
    pupil.call("POST", "/exported").raise_for_status()
    assert pupil.read()["is_exported"]
    updated = pupil.call("PUT", "/zip", content=teacher.call("GET", "/zip").content).json()[
        "edition"
    ]
    assert (updated["id"], updated["name"]) == (pupil.id, "Les Éléments")
    assert [one["version"] for one in updated["shelf"]] == [hers]
    assert pupil.picture("M1").content == teacher.picture("M1").content
    assert (teacher.read()["is_exported"], updated["is_exported"]) == (True, True)


def test_a_duplicate_has_the_same_contents_and_an_id_of_its_own(sqlite_site):
    first = Made(sqlite_site)
    first.put("cover", png(1))
    first.call("PUT", "/pieces/M1/sound", content=wav())
    first.call("PATCH", "", {"story": {"was": "", "now": "Il pleuvait."}})
    first.call("PATCH", "/families/M", {"colour": {"was": None, "now": "4AF"}})
    second = Made(sqlite_site, links=first.call("POST", "/copies", {"name": "Bis"}, None).json())
    one, two = (read(made.call("GET", "/zip").content)[0] for made in (first, second))
    assert one.identity != two.identity
    assert replace(one, name="Bis", identity=two.identity) == two
    assert (two.story, two.families["M"].colour) == ("Il pleuvait.", "#44aaff")
    assert list(two.pieces) == ["M1", "cover"]


def test_options_conflict_only_on_what_was_changed(sqlite_site):
    made = Made(sqlite_site)

    def change(was, now):
        return made.call("PATCH", "", {"options": {"was": was, "now": now}})

    box, loud = {"powers": {"tracker": None}}, {"powers": {"trader": {"do": " SPY"}}}
    for now in ({"score": "cards"}, loud, loud, box):
        change({}, now).raise_for_status()
    assert made.read()["options"] == {"score": "cards", "powers": SPY["powers"] | box["powers"]}
    assert refused(change({}, {"powers": {"trader": None}})) == (409, "changed-meanwhile")
    assert refused(change({}, {"powers": {"nobody": None}}))[0] == 422
    change(SPY, {}).raise_for_status()
    assert change(box, {}).json()["options"] == {"score": "cards"}
    for field in ({"do": "joker"}, {"worth": 10}):
        change({}, {"cards": {"M1": field}}).raise_for_status()
    assert made.read()["options"]["cards"] == {"M1": {"do": "joker", "worth": 10}}
    assert refused(change({}, {"cards": {"M1": {"do": "bomb"}}})) == (409, "changed-meanwhile")


@pytest.mark.parametrize("format", [1, 2])
def test_an_old_zip_has_the_same_id_on_every_device_and_keeps_it_when_renamed(format):
    old = zipped({"manifest.json": json.dumps({"format": format, "game": "hunt", "name": "Mer"})})
    edition = read(old)[0]
    assert edition.identity == Edition("hunt", "Mer").identity != Edition("hunt", "Ciel").identity
    assert read(archive.write_zip(replace(edition, name="Ciel")))[0].identity == edition.identity
