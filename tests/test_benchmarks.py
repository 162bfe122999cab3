"""Benchmarks run on demand, so only this notices when one has lost what it imports."""

import subprocess
import sys
from pathlib import Path

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


def test_every_benchmark_loads():
    names = sorted(path.stem for path in BENCHMARKS.glob("*.py"))
    assert "playtest" in names
    subprocess.run([sys.executable, "-c", f"import {', '.join(names)}"], cwd=BENCHMARKS, check=True)
