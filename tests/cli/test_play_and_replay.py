import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

import tablee
from tablee.cli.main import COMMANDS
from tests.support.setups import finished_match


def run(*words, typed="", language="C.UTF-8"):
    return subprocess.run(
        [sys.executable, "-m", "tablee", *map(str, words)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": language, "PYTHONUTF8": "1"},
        check=False,
    )


def test_help_lists_every_command_and_version_is_the_package_s():
    assert all(command in run("--help").stdout for command in COMMANDS)
    assert run("--version").stdout == f"tablee {version('tablee')}\n"


@pytest.mark.parametrize(
    ("game", "seats", "language", "cheer"),
    [("dice", "Zoé,medium", "fr", "Bravo, "), ("hunt", "Zoé,Papa,easy", "en", "Well done, ")],
)
def test_a_whole_game_is_played_and_saved(tmp_path, game, seats, language, cheer):
    saved = tmp_path / "game.json"
    flags = ["--seats", seats, "--seed", 1, "--save", saved, "--lang", language]
    done = run("play", game, *flags, typed="1\n" * 400)
    assert done.returncode == 0
    assert done.stdout.splitlines()[-1].startswith(cheer)
    (record,) = tablee.read_records(saved)
    assert tablee.replay(record).is_over


def test_a_wrong_answer_is_explained_and_stopping_keeps_the_game(tmp_path):
    saved = tmp_path / "game.json"
    done = run("play", "dice", "--save", saved, typed="99\nscore belle\n ENCHANT  Belle\nq\n")
    assert "Tape un numéro de 1 à 6." in done.stdout
    assert "Choisis d’abord" in done.stdout
    assert next(tablee.read_records(saved)).moves[0] == "enchant belle"


def test_an_existing_record_is_not_replaced_unasked(tmp_path):
    saved = tmp_path / "game.json"
    saved.write_text("precious")
    assert run("play", "dice", "--save", saved, typed="n\n").returncode == 1
    assert saved.read_text() == "precious"


def test_replay_reports_each_record_and_fails_at_the_end():
    good = finished_match("hunt")
    bad = good.record().to_json() | {"moves": ["hunter tracker", "hunter tracker"]}
    done = run("replay", "-", "--json", typed=f"{json.dumps(bad)}\n{good.record().to_line()}\n")
    first, second = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert first["at"] == 1
    assert "already taken" in first["error"]
    assert second == {
        "to_act": None,
        "legal": [],
        "scores": list(good.scores),
        "winners": list(good.winners),
    }


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play chess", "Choose from: dice, hunt"),
        ("play hunt --seats Zoé", "2 to 4 players"),
        ("play dice --option turns=9", "turns can't be"),
        ("play dice --option turns", "KEY=VALUE"),
        ("play dice --seats a,expert:0", "playouts"),
        ("play dice --save no/such/folder.json", "no/such/folder.json: no such file"),
        ("replay missing.json", "missing.json: no such file"),
        ("replay .", "a folder"),
    ],
)
def test_a_mistake_gets_one_message(words, cause):
    done = run(*words.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_a_mistake_is_told_in_the_chosen_language():
    assert "Jeu inconnu" in run("play", "chess", language="fr_CA.UTF-8").stderr
    assert "Jeu inconnu" in run("play", "chess", "--lang", "fr").stderr
