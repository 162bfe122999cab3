"""The manual's examples run, and its links, commands, flags and paths lead somewhere."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import typer

import tablee
from tablee.cli.main import build_app
from tablee.core.registry import find_game
from tablee.workshop.jobs import read_zip

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])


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


def test_the_examples_pass_mypy(tmp_path):
    (tmp_path / "readme.py").write_text(example("README.md", "python"))
    command = [sys.executable, "-m", "mypy", tmp_path / "readme.py", *ROOT.glob("examples/*.py")]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout


def test_the_example_game_passes_its_own_check():
    printed = subprocess.check_output([sys.executable, ROOT / "examples/own_game.py"], text=True)
    assert printed == "Sticks conforms.\n"


def test_the_example_record_replays(tmp_path):
    (tmp_path / "game.json").write_text(example("docs/dev/python.md", "json"))
    (record,) = tablee.read_records(tmp_path / "game.json")
    assert tablee.replay(record).scores == (4, 0)


def test_the_example_manifest_opens(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("manifest.json", example("docs/dev/editions.md", "json"))
        for name in ("M", "M1", "M1b"):
            archive.write(ROOT / "docs/pictures/dice.webp", f"pictures/{name}.png")
    opened = read_zip((tmp_path / "class.zip").read_bytes())
    assert not opened.problems
    assert opened.edition.pieces["M1"].name == "Dents-de-scie"


def test_the_manual_names_all_that_is_public():
    assert [name for name in tablee.__all__ if f"`{name}" not in text("docs/dev/python.md")] == []


def test_the_manual_states_each_power_as_its_card_does():
    powers = [piece.note.en for piece in find_game("hunt").pieces if piece.kind == "hunter"]
    assert [power in text("docs/rules.md") for power in powers] == [True] * 4


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), (path, anchor)


TABLEE = typer.main.get_command(build_app())
TRACKED = [
    f"/{path.relative_to(ROOT).as_posix()}"
    for folder in (".ci", ".github", "benchmarks", "docs", "examples", "scripts", "src", "tests")
    for path in (ROOT / folder, *(ROOT / folder).rglob("*"))
] + [f"/{path.name}" for path in ROOT.iterdir()]
TOOLS = "".join(map(text, [*ROOT.glob("scripts/*.*"), *ROOT.glob("benchmarks/*.py")]))
FOLDERS = {part for path in TRACKED for part in path.split("/")[1:-1]}


def flags_of(command):
    own = {flag for option in command.params for flag in (*option.opts, *option.secondary_opts)}
    return own.union({"--help"}, *map(flags_of, getattr(command, "commands", {}).values()))


def wrong_in_command(words):
    command = TABLEE if words and not words[0].startswith("-") else TABLEE.commands["serve"]
    while hasattr(command, "commands") and words and not words[0].startswith("-"):
        if (name := words.pop(0)) not in command.commands:
            return [] if name.isupper() else [name]
        command = command.commands[name]
    flags = re.findall(r"(?<![\w-])--?[a-z][\w-]*", " ".join(words))
    return [flag for flag in flags if flag not in flags_of(command) | {"--version"}]


def is_wrong_path(word):
    word = word.removeprefix("./").rstrip("/")
    is_ours = re.fullmatch(r"[\w./-]+\.(py|js|css|typ|sh|bat|toml|yml|md)", word) or (
        re.fullmatch(r"[\w.-]+(/[\w.-]+)+", word) and word.split("/")[0] in FOLDERS - {"pictures"}
    )
    is_ours = is_ours and not word.startswith("/") and not re.search(r"\b[A-Z]{4,}\.(py|svg)", word)
    return bool(is_ours) and not any(path.endswith(f"/{word}") for path in TRACKED)


def mistakes(markdown):
    blocks = re.findall(r"```sh\n(.*?)```", markdown, flags=re.DOTALL)
    prose = re.sub(r"```.*?```", "", markdown, flags=re.DOTALL)
    lines = [line.partition(" #")[0] for block in blocks for line in block.splitlines()]
    for code in (*lines, *re.findall(r"`([^`]+)`", prose)):
        first, *rest = code.split() or [""]
        if first in ("tablee", "./start"):
            yield from wrong_in_command(rest)
        elif re.fullmatch(r"--[\w-]+", first) and first not in flags_of(TABLEE):
            yield from [first] * (f'"{first}"' not in TOOLS)
        yield from filter(is_wrong_path, code.split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_commands_flags_and_paths_exist(page):
    assert list(mistakes(text(page))) == []


def test_a_wrong_command_flag_or_path_is_found():
    page = "`tablee paly`, `tablee play --lan`, `--lna`, `core/gone.py` and `tests/gone`."
    assert list(mistakes(page)) == ["paly", "--lan", "--lna", "core/gone.py", "tests/gone"]
