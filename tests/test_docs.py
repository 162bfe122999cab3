"""The manual's examples run, and its links lead somewhere."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import tablee
from tablee.core.registry import find_game
from tablee.workshop.jobs import read_zip

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def example(page, language):
    (block,) = re.findall(rf"```{language}\n(.*?)```", text(page), flags=re.DOTALL)
    return block


def test_the_readme_s_ten_lines_play_save_and_replay_a_game(tmp_path):
    code = example("README.md", "python")
    assert len(code.splitlines()) <= 10
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    (record,) = tablee.read_records(tmp_path / "game.json")
    match = tablee.replay(record)
    assert match.is_over
    assert printed.splitlines()[-1] == f"{match.scores} {match.winners}"


def test_the_example_record_replays(tmp_path):
    (tmp_path / "game.json").write_text(example("docs/python.md", "json"))
    (record,) = tablee.read_records(tmp_path / "game.json")
    assert tablee.replay(record).scores == (4, 0)


def test_the_example_manifest_opens(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("manifest.json", example("docs/workshop.md", "json"))
        archive.write(ROOT / "docs/pictures/dice.webp", "pictures/M1.jpg")
    opened = read_zip((tmp_path / "class.zip").read_bytes())
    assert not opened.problems
    assert opened.edition.pieces["M1"].name == "Gros Poilu"


def test_the_manual_names_all_that_is_public():
    assert [name for name in tablee.__all__ if f"`{name}" not in text("docs/python.md")] == []


def test_the_manual_states_each_power_as_its_card_does():
    powers = [piece.note.en for piece in find_game("hunt").pieces if piece.kind == "hunter"]
    assert [power in text("docs/rules.md") for power in powers] == [True] * 4


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), (path, anchor)
