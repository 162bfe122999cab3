"""What both games' kernels share: the disk cache and the random numbers."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

from tablee.compute import rng
from tablee.compute.jit import kernel

FILES = {
    "toy/__init__.py": "",
    "toy/facts.py": "BONUS = 1",
    "toy/unrelated.py": "",
    "toy/deep/__init__.py": "",
    "toy/deep/tools.py": "from tablee.compute.jit import entry, helper",
    "toy/deep/inner.py": """
from ..facts import BONUS
from .tools import helper
@helper
def grown(x):
    return x * 10 + BONUS
""",
    "toy/outer.py": """
from toy.deep import inner, tools
@tools.entry
def answer(x):
    return inner.grown(x) + inner.grown(0)
""",
}
ASK = """
import json
from toy.deep import inner
from toy.outer import answer
result = answer(4)
print(json.dumps([result, bool(answer.stats.cache_hits), len(inner.grown.signatures)]))
"""


@pytest.fixture
def ask(tmp_path):
    """In a new process: the kernel's answer, whether it was loaded, and its helper's versions."""
    for name, source in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source)

    def run():
        environment = {**os.environ, "TABLEE_CACHE": str(tmp_path / "cache")}
        command = [sys.executable, "-B", "-c", ASK]
        return json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment))

    return run


def test_the_cache_follows_edits_in_other_files_and_survives_damage(ask, tmp_path):
    assert ask() == [42, False, 1]
    (tmp_path / "toy/unrelated.py").write_text("x = 1")
    assert ask() == [42, True, 0]
    (tmp_path / "toy/facts.py").write_text("BONUS = 2")
    assert ask() == [44, False, 1]
    entries = [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]
    for path in entries:
        path.write_bytes(path.read_bytes()[:-100])
    assert entries and ask() == [44, False, 1]


def test_kernels_work_where_the_cache_cannot_be_written(ask, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert ask() == [42, False, 1]
    assert not [path for path in tmp_path.rglob("*") if path.suffix in (".nbi", ".nbc", ".tmp")]


def test_the_generator_is_splitmix64():
    state, drawn = rng.seed_of(1234567), []
    for _ in range(3):
        state, bits = rng.next_bits(np.uint64(state))
        drawn.append(bits)
    assert drawn == [6457827717110365317, 3203168211198807973, 9817491932198370423]


@kernel
def pairs_of_dice(seed, streams):
    """How often each pair falls: within a stream, across streams, and across seeds."""
    tallies = np.zeros((3, 6, 6))
    for number in range(streams):
        state, first = rng.below(rng.stream(seed, 2 * number), 6)
        tallies[0, first, rng.below(state, 6)[1]] += 1
        tallies[1, first, rng.below(rng.stream(seed, 2 * number + 1), 6)[1]] += 1
        tallies[2, first, rng.below(rng.stream(seed + np.uint64(1), 2 * number), 6)[1]] += 1
    return tallies


@pytest.mark.parametrize("seed", [0, 1, -1, 2**200])
def test_streams_are_even_and_independent(seed):
    for tally in pairs_of_dice(rng.seed_of(seed), 360_000):
        # With 35 degrees of freedom, chi-squared passes 75 once in ten thousand.
        assert ((tally - 10_000) ** 2 / 10_000).sum() < 75
