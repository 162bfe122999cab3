import hashlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tablee
import tablee.adapters
from tablee.core.registry import find_game

DOC = Path(__file__).parents[2] / "docs/dev/adapters.md"


def run(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("extra", "module"),
    [("pettingzoo", "pettingzoo"), ("pettingzoo", "gymnasium"), ("openspiel", "pyspiel")],
)
def test_a_missing_extra_says_how_to_install_it(extra, module):
    said = run(f"import sys; sys.modules['{module}'] = None; import tablee.adapters.{extra}").stderr
    assert said.splitlines()[-1].endswith(f'pip install "tablee[{extra}]"')


def test_the_adapters_name_no_game():
    for path in Path(tablee.adapters.__file__).parent.glob("*.py"):
        code = re.sub(r'""".*?"""', "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        assert not [game for game in tablee.game_ids() if game in code], path


@pytest.mark.parametrize(
    ("game", "moves", "outcomes", "digest"),
    [("dice", 222, 461, "b25de463b7f0"), ("hunt", 63, 64, "c82341a53f55")],
)
def test_action_numbers_never_change_under_a_trained_model(game, moves, outcomes, digest):
    room = find_game(game).learning()
    usual = room.MOVES[: room.action_count(tablee.start(game).record().options)]
    assert (len(set(usual)), len(set(room.OUTCOMES))) == (moves, outcomes)
    spelt = "\n".join(usual + room.OUTCOMES)
    assert hashlib.sha256(spelt.encode()).hexdigest()[:12] == digest


def test_the_docs_examples_run():
    examples = re.findall(r"```python\n(.*?)```", DOC.read_text(encoding="utf-8"), flags=re.DOTALL)
    result = run("\n".join(examples))
    assert result.returncode == 0, result.stderr
    assert len(result.stdout.splitlines()) == len(examples) == 2
