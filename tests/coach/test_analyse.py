import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest

import tablee
from tablee.cli.main import main
from tests.coach.coached_games import dice_record, hunt_opening
from tests.support.setups import finished_match

# One turn alone, with four Belles and one throw left: a fifth comes with a Belle or a Snow White.
LAST_THROW = dice_record(
    1,
    [
        "enchant snow",
        "roll ariel belle belle belle belle",
        "keep belle belle belle belle",
        "roll ariel",
    ],
    turns=1,
)
WEAK, STRONG = ["S2", "S3", "S3", "A1", "M1"], ["M4", "M4", "M4", "M4", "A4"]


@pytest.fixture
def command(tmp_path, capsys):
    def run(records, *flags):
        tablee.write_records(tmp_path / "games.jsonl", records)
        with pytest.raises(SystemExit) as stop:
            main(["analyse", str(tmp_path / "games.jsonl"), *flags])
        return stop.value.code, capsys.readouterr().out.splitlines()

    return run


def test_alone_a_value_is_the_expected_score():
    analysis = tablee.analyse(LAST_THROW)
    assert analysis.exact
    assert set(analysis.values) == set(tablee.replay(LAST_THROW).legal_moves)
    assert next(iter(analysis.values)) == "keep belle belle belle belle"
    assert analysis.values["keep belle belle belle belle"] == pytest.approx(4 + 1 / 3)
    assert analysis.values["score belle"] == pytest.approx(4)


def test_in_a_duel_a_value_is_the_chance_to_win():
    analysis = tablee.analyse(tablee.start("dice", 2, turns=2))
    assert analysis.exact
    assert list(analysis.values.values()) == pytest.approx([0.509640267] * 6, abs=1e-9)


def test_hidden_cards_change_nothing_and_the_seed_does():
    first = tablee.analyse(hunt_opening(WEAK), seed=7)
    assert not first.exact
    assert sorted(first.values) == ["play A1", "play A2", "play A3"]
    assert first == tablee.analyse(hunt_opening(STRONG), seed=7)
    assert first != tablee.analyse(hunt_opening(WEAK), seed=8)


def test_json_has_a_line_for_each_record_with_unrounded_values(command):
    over, rolling = finished_match("hunt").record(), dice_record(2, ["enchant belle"])
    status, lines = command(
        [LAST_THROW, hunt_opening(WEAK), over, rolling], "--json", "--seed", "7"
    )
    assert status == 0
    assert [json.loads(line) for line in lines] == [
        {"exact": True, "values": tablee.analyse(LAST_THROW).values},
        {"exact": False, "values": tablee.analyse(hunt_opening(WEAK), seed=7).values},
        {"exact": True, "values": {}},
        {"exact": True, "values": {}},
    ]


def test_a_bad_record_gets_its_error_and_the_next_is_still_valued(command):
    status, lines = command(
        [dice_record(1, ["enchant belle", "score belle"]), LAST_THROW], "--json"
    )
    assert status == 1
    assert json.loads(lines[0])["at"] == 1
    assert json.loads(lines[1])["exact"] is True


@pytest.mark.parametrize(
    ("language", "heading", "best"),
    [
        ("en", "Expected final score (exact)", "4.33 keep belle belle belle belle keep Belle,"),
        ("fr", "(valeurs exactes)", "4,33 keep belle belle belle belle garder Belle,"),
    ],
)
def test_without_json_the_best_move_comes_first_in_words(command, language, heading, best):
    _, lines = command([LAST_THROW], "--lang", language)
    assert heading in lines[0]
    assert " ".join(lines[1].split()).startswith(best)


def test_without_json_estimates_and_ended_games_say_so(command):
    _, lines = command([hunt_opening(WEAK), finished_match("dice").record()], "--lang", "en")
    assert "Chance to win (estimated)" in lines[0]
    assert "the game is over" in lines[-1]


def test_importing_the_coach_loads_no_kernel():
    script = "import sys, tablee.coach.pages; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_docs_example_runs():
    page = Path(__file__).parents[2] / "docs" / "dev" / "coach.md"
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8") == (0, 3)
