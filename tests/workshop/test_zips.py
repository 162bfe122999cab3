"""An edition's zip: the stored sample, the ways people re-zip it, and what is refused."""

import io
import json
import unicodedata
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from tablee.workshop import archive, limits
from tablee.workshop.archive import write_zip
from tablee.workshop.edition import Custom, WorkshopError
from tablee.workshop.jobs import read_zip
from tests.workshop.drawings import opened, quarters, saved, wav

SAMPLE = (Path(__file__).parent / "data/format-1.zip").read_bytes()
PNG = saved(quarters(), "PNG")


def unzipped(data=SAMPLE):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def manifest(**changes):
    return {**json.loads(unzipped()["manifest.json"]), **changes}


def with_manifest(text, encoding="utf-8", **files):
    return zipped({**unzipped(), "manifest.json": text.encode(encoding), **files})


def read(data):
    matched = read_zip(data)
    return matched.edition, [problem.en for problem in matched.problems]


EDITION = read_zip(SAMPLE).edition


def test_the_sample_of_format_1_opens_whole():
    edition, problems = read(SAMPLE)
    assert problems == []
    assert (edition.game, edition.name) == ("hunt", "Les monstres de l’école Saint-Éloi")
    assert edition.credits == "Zoé, Léo\nNguyễn"
    assert edition.options == {"capture": "optional", "copies": [7, 5, 3, 1]}
    assert {piece: replace(custom, picture=None) for piece, custom in edition.pieces.items()} == {
        "M1": Custom("Gros Poilu"),
        "A2": Custom("Renée"),
        "tracker": Custom("Léo", "Rejoue si tu cries « saucisson ! »"),
    }
    for piece, path in (("M1", "pictures/M1.jpg"), ("tracker", "pictures/tracker.png")):
        assert opened(edition.pieces[piece].picture).tobytes() == opened(unzipped()[path]).tobytes()


def test_export_then_import_changes_nothing():
    assert read(write_zip(EDITION)) == (EDITION, [])
    assert set(unzipped(write_zip(EDITION))) == set(unzipped())


def on_a_mac(files):
    folder = unicodedata.normalize("NFD", "Édition de Zoé")
    return {
        f"{folder}/": b"",
        f"{folder}/.DS_Store": b"\0",
        **{f"{folder}/{name}": data for name, data in files.items()},
        f"__MACOSX/{folder}/._manifest.json": b"\0",
        f"__MACOSX/{folder}/pictures/._M1.jpg": b"\0",
    }


@pytest.mark.parametrize(
    "rezip",
    [
        on_a_mac,
        lambda files: {f"a/b/{name}": data for name, data in files.items()},
        lambda files: {f"./{name}": data for name, data in files.items()},
        lambda files: {name.replace("/", "\\"): data for name, data in files.items()},
        lambda files: {name.upper(): data for name, data in files.items()},
        lambda files: {name.removeprefix("pictures/"): data for name, data in files.items()},
        lambda files: {**files, "pictures/Thumbs.db": b"\0", "desktop.ini": b"\0"},
    ],
    ids=["mac", "in folders", "dot", "backslashes", "capitals", "flattened", "windows litter"],
)
def test_a_rezipped_edition_reads_like_the_original(rezip):
    assert read(zipped(rezip(unzipped()))) == (EDITION, [])


def test_a_mac_writes_accents_without_the_utf8_flag():
    pieces = {"M2": {"picture": "bébé.png"}}
    name = unicodedata.normalize("NFD", "bébé.png").encode()
    stand_in = "x" * len(name)
    data = zipped({"manifest.json": json.dumps(manifest(pieces=pieces)), stand_in: PNG})
    edition, problems = read(data.replace(stand_in.encode(), name))
    assert (list(edition.pieces), problems) == (["M2"], [])


def test_french_windows_writes_names_in_its_own_code_page():
    name = "M1 - Île aux FÊTES.png".encode("cp850")
    stand_in = "x" * len(name)
    data = zipped({"manifest.json": json.dumps(manifest(pieces={})), stand_in: PNG})
    edition, problems = read(data.replace(stand_in.encode(), name))
    assert (edition.pieces["M1"].name, problems) == ("Île aux FÊTES", [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_manifest_saved_by_a_windows_editor(encoding):
    text = json.dumps(manifest(credits="Zoé"), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert read(with_manifest(text, encoding)) == (replace(EDITION, credits="Zoé"), [])


def test_whole_numbers_may_have_a_point():
    options = {**manifest()["options"], "copies": [7.0, 5.0, 3.0, 1.0]}
    assert read(with_manifest(json.dumps(manifest(format=1.0, options=options)))) == (EDITION, [])


def test_a_picture_dropped_into_the_zip_joins_the_edition():
    edition, problems = read(zipped({**unzipped(), "pictures/a2.PNG": PNG}))
    assert (edition.pieces["A2"].name, problems) == ("Renée", [])
    assert opened(edition.pieces["A2"].picture).size == (240, 160)


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("pictures/S1.png", PNG[:100], "cut short"),
        ("sounds/S1.wav", wav()[:-10], "cut short"),
        ("sounds/S2.wav", wav(5), "4 seconds"),
        ("sounds/S3.wav", wav()[:30], "WAV"),
        ("sounds/S1.mp3", b"ID3", "WAV"),
        ("pictures/S1.svg", b"<svg/>", "not a JPEG"),
        ("pictures/chat.png", PNG, "No piece is called"),
        ("pictures/M1.png", PNG, "pictures/M1.jpg is kept"),
        ("../S1.png", PNG, "outside"),
        ("/tmp/S1.png", PNG, "outside"),
        ("C:/S1.png", PNG, "outside"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_nothing_else_is_lost(name, data, said):
    edition, (problem,) = read(zipped({**unzipped(), name: data}))
    assert edition == EDITION
    assert problem.startswith(f"{name}: ")
    assert said in problem


def test_a_missing_picture_leaves_the_piece_its_name():
    files = unzipped()
    del files["pictures/M1.jpg"]
    edition, problems = read(zipped(files))
    assert edition.pieces == {**EDITION.pieces, "M1": Custom("Gros Poilu")}
    assert problems == ["pictures/M1.jpg: This picture is missing."]


def test_a_manifest_cannot_reach_a_file_on_the_disk(tmp_path):
    (tmp_path / "M1.png").write_bytes(PNG)
    text = json.dumps(manifest(pieces={"M1": {"picture": str(tmp_path / "M1.png")}}))
    edition, (problem,) = read(zipped({"manifest.json": text}))
    assert edition.pieces == {}
    assert "missing" in problem


def test_mistakes_about_one_piece_are_reported_and_the_rest_is_kept():
    pieces = {
        **manifest()["pieces"],
        "Z9": {},
        "back": {"name": "x" * 41, "nom": "y", "power": "z"},
    }
    edition, problems = read(with_manifest(json.dumps(manifest(pieces=pieces))))
    assert edition == EDITION
    for problem, said in zip(problems, ('"Z9"', '"nom"', "limit is 40", "no note"), strict=True):
        assert problem.startswith("manifest.json: ")
        assert said in problem


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "not a zip"),
        (SAMPLE[:-40], "cut short"),
        (zipped({"M1.png": PNG}), "no manifest.json"),
        (zipped({"a/manifest.json": "{}", "b/manifest.json": "{}"}), "several editions"),
        (with_manifest('{"format": 1,\n oops}'), "line 2, column 2"),
        (with_manifest("[" * 50_000), "deep"),
        (with_manifest('{"name": "Zoé"}', "cp1252"), "UTF-8"),
        (with_manifest('{"name": “Zoé”}'), "curly"),
        (with_manifest("[]"), "JSON object"),
        (with_manifest(" " * 400_000), "0.3 MB"),
        (with_manifest('{"format": 1, "name": "a", "name": "b"}'), '"name" appears twice'),
        (with_manifest(json.dumps(manifest(format=4))), "update Tablée"),
        (with_manifest(json.dumps(manifest(id="../a"))), "letters, digits"),
        (with_manifest(json.dumps(manifest(story="x" * 1001))), "limit is 1000"),
        (with_manifest(json.dumps(manifest(shelf={"a": 1}))), "must be a list"),
        (with_manifest(json.dumps(manifest(game="chess"))), 'Unknown game "chess"'),
        (with_manifest(json.dumps(manifest(name=" "))), "needs a name"),
        (with_manifest(json.dumps(manifest(name=["a"]))), "must be text"),
        (with_manifest(json.dumps(manifest(options={"copies": [1]}))), "add up to 16"),
        (zipped({f"{number}.png": b"" for number in range(501)}), "limit is 500"),
        (zipped(unzipped(), zipfile.ZIP_BZIP2), "ordinary zip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_their_cause(data, said):
    with pytest.raises(WorkshopError) as caught:
        read_zip(data)
    assert said in str(caught.value)


def test_a_zip_that_unpacks_too_large_is_refused_unread(monkeypatch):
    monkeypatch.setattr(limits, "UNZIPPED_BYTES", 1_000_000)
    with pytest.raises(WorkshopError, match="once unpacked"):
        read_zip(zipped({**unzipped(), "S1.png": bytes(1_000_001)}))


def test_a_cut_off_png_is_reported_even_where_nothing_decodes_it():
    matched = archive.read_zip(zipped({**unzipped(), "S1.png": PNG[:-20]}), bytes)
    assert [problem.en[:33] for problem in matched.problems] == [
        "S1.png: This picture is cut short"
    ]


def test_a_sound_loses_its_metadata():
    tagged = bytearray(wav() + b"LIST\x0a\0\0\0INFOSecret")
    tagged[4:8] = (len(tagged) - 8).to_bytes(4, "little")
    edition, problems = read(zipped({**unzipped(), "m1.WAV": tagged}))
    assert (edition.pieces["M1"].sound, problems) == (wav(), [])
