"""`tablee edition new` and `tablee print`, as people type them."""

import unicodedata

import pypdfium2
import pytest

from tablee.cli.main import main
from tablee.core.registry import find_game
from tablee.workshop.jobs import read_zip
from tablee.workshop.slots import piece_called
from tests.workshop.drawings import creature, opened, photographed, quarters, saved
from tests.workshop.reading import pages_of

PNG = saved(quarters(), "PNG")


@pytest.fixture
def tablee(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, and gives its exit status and its complaints."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_CA.UTF-8")

    def run(*words):
        with pytest.raises(SystemExit) as ended:
            main(words)
        status, said = ended.value.code, capsys.readouterr().err
        return (1, status) if isinstance(status, str) else (status, said)

    return run


@pytest.fixture
def new(tablee, tmp_path):
    def run(game, files, *flags, name="Chez Zoé"):
        (tmp_path / "dessins").mkdir(exist_ok=True)
        for file, data in files.items():
            (tmp_path / "dessins" / file).write_bytes(data)
        words = ("edition", "new", game, "--name", name, "--pictures", "dessins", "-o", "e.zip")
        status, said = tablee(*words, *flags)
        return status, said, read_zip((tmp_path / "e.zip").read_bytes()).edition

    return run


def test_a_folder_as_people_have_it(new):
    files = {
        "m1.JPG": PNG,
        "Monstre 2.jpeg.png": PNG,
        unicodedata.normalize("NFD", "A3 - Mme Bébête.png"): PNG,
        "Pisteuse": PNG,
        "dos.webp": PNG,
        **dict.fromkeys([".DS_Store", "._M1.JPG", "Thumbs.db", "m1.AAE"], b"\0"),
    }
    status, said, edition = new("hunt", files, "--credits", "Zoé", "--option", "score=cards")
    assert (status, said) == (0, "")
    assert list(edition.pieces) == ["M1", "M2", "A3", "tracker", "back"]
    assert edition.pieces["A3"].name == "Mme Bébête"
    assert (edition.name, edition.credits) == ("Chez Zoé", "Zoé")
    assert edition.options == {"score": "cards"}


@pytest.mark.parametrize(
    ("game", "typed", "piece"),
    [
        ("dice", "BLANCHE NEIGE", "snow"),
        ("dice", "Auroré", "aurora"),
        ("hunt", "s-4", "S4"),
        ("hunt", "le_trappeur", "trapper"),
        ("hunt", "monstre", None),
        ("hunt", "dragon 9", "D9"),
        ("hunt", "M10", None),
        ("hunt", "", None),
    ],
)
def test_names_of_pieces(game, typed, piece):
    found = piece_called(find_game(game), typed)
    assert (found and found.id) == piece


def test_each_bad_file_is_named_and_the_zip_holds_the_rest(new):
    files = {"belle.png": PNG, "belle - copie.png": PNG, "ariel.png": PNG[:90], "chat.png": PNG}
    status, said, edition = new("dice", files)
    assert (status, list(edition.pieces), edition.pieces["belle"].name) == (1, ["belle"], None)
    named = sorted(line.split(": ")[1] for line in said.splitlines())
    assert named == ["ariel.png", "belle - copie.png", "chat.png"]


def test_brightening_can_be_declined(new):
    files = {"belle.jpg": saved(photographed(creature(0, (300, 300))), "JPEG")}
    papers = [
        min(opened(new("dice", files, *flags)[2].pieces["belle"].picture).getpixel((5, 5)))
        for flags in ((), ("--no-brighten",))
    ]
    assert papers[0] > 248
    assert papers[1] < 200


def test_printing_an_edition_reports_what_the_fonts_lack(new, tablee, tmp_path):
    new("dice", {"belle.png": PNG}, name="Chez Zoé \U0010fffd")
    status, said = tablee("print", "dice", "--edition", "e.zip", "--paper", "A4", "-o", "e.pdf")
    assert status == 0
    assert "(U+10FFFD)" in said  # No font has the last private character.
    first = pypdfium2.PdfDocument(tmp_path / "e.pdf")[0]
    assert "Chez Zoé" in first.get_textpage().get_text_range()
    assert round(first.get_width()) == 595


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("print", "hunt", "--edition", "e.zip"), "e.zip: This is an edition of dice, not of hunt"),
        (("print", "dice", "--edition", "dessins/belle.png"), "belle.png: This is not a zip"),
        (("print", "dice", "--edition", "absent.zip"), "absent.zip: no such file"),
        (("print", "chess"), "Unknown game"),
        (("edition", "new", "dice", "--name", "x", "--pictures", "absent"), "absent: no such"),
        (("edition", "new", "dice", "--name", "x" * 81), "the limit is 80"),
    ],
)
def test_a_mistake_gets_one_message_and_writes_nothing(new, tablee, tmp_path, words, cause):
    new("dice", {"belle.png": PNG})
    status, said = tablee(*words, "-o", "out")
    assert status == 1
    assert cause in said
    assert not (tmp_path / "out").exists()


def test_printing_takes_invented_rules_as_options(tablee, tmp_path):
    rules = ('--option=prey={"M": "D", "D": "M"}', "--option=teams=true", "--option=hand=3")
    assert tablee("print", "hunt", *rules, "--style", "box", "-o", "b.pdf") == (0, "")
    assert "Sausage Hunt 4 players" in pages_of(tmp_path / "b.pdf")[0].text
