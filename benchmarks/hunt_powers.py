"""What invented powers cost: a million games with them, the usual game against an earlier commit,
and the time that `tablee balance` takes. Run it in a checkout. Compiling is not timed.
"""

from __future__ import annotations

import argparse
import io
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from tablee.core.match import set_up
from tablee.games.hunt import balance
from tablee.games.hunt.cards import HUNTERS

ROOT = Path(__file__).parents[1]
BEFORE_POWERS = "4bc9e06"
ROUNDS = 3
ACTIONS = ("steal boost bonus look", "extra swap give bury", "spy steal extra swap")

_MILLION = """
import time, tablee
def seconds(games):
    start = time.perf_counter()
    tablee.simulate("hunt", ["medium"] * {players}, games, options={options}, seed=1, jobs=1)
    return time.perf_counter() - start
seconds(1000)
print(min(seconds(1_000_000) for _ in range(3)))
"""


def million(source: Path, players: int, options: dict[str, object]) -> float:
    """Seconds on one core, with the Tablée in that folder."""
    code = _MILLION.format(players=players, options=options)
    environment = os.environ | {"PYTHONPATH": str(source)}
    return float(subprocess.check_output([sys.executable, "-c", code], env=environment))


def compare_with(commit: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        for players in (2, 4):
            sources = (Path(folder) / "src", ROOT / "src")
            rounds = [[million(one, players, {}) for one in sources] for _ in range(ROUNDS)]
            then, now = map(min, zip(*rounds, strict=True))
            print(f"usual, {players} players: {now:.3f} s, {now / then:.2f} times {commit}'s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=BEFORE_POWERS, metavar="COMMIT")
    compare_with(parser.parse_args().against)
    for actions in ("", *ACTIONS):
        powers = {one: {"do": do} for one, do in zip(HUNTERS, actions.split(), strict=False)}
        games = million(ROOT / "src", 2, {"powers": powers})
        start = time.perf_counter()
        found = balance.run(set_up("hunt", 2, {"powers": powers}).options, seed=1)
        shares = f"{min(found.after.values()):.1%} to {max(found.after.values()):.1%}"
        print(
            f"{actions or 'usual'}: a million games in {games:.2f} s; "
            f"balanced in {time.perf_counter() - start:.1f} s, {shares}, fair: {found.fair}"
        )


if __name__ == "__main__":
    main()
