"""The dice solver: its time, its memory and its answers, from an empty kernel cache."""

from __future__ import annotations

import os
import resource
import sys
import tempfile
import time
from itertools import product

import tablee

SECONDS, MEGABYTES = 0.5, 300
KNOWN = {(1, 5): "19.967665", (1, 6): "23.486184", (2, 2): "0.509640267", (2, 6): "0.523515737"}


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def main() -> None:
    from tablee.games.dice.kernels import duel

    started = time.process_time()
    duel.solve(1, False)
    print(f"Compiling, once on each machine: {time.process_time() - started:.1f} s of CPU")

    print(f"\n{'players':<9}{'turns':<7}{'scoring':<9}{'first seat':>13}{'known':>14}{'CPU':>9}")
    slowest = 0.0
    for players, turns, scoring in product((1, 2), range(1, 7), ("free", "most")):
        started = time.process_time()
        analysis = tablee.analyse(tablee.start("dice", players, turns=turns, scoring=scoring))
        seconds = time.process_time() - started
        slowest = max(slowest, seconds)
        value = max(analysis.values.values())
        known = KNOWN.get((players, turns), "") if scoring == "free" else ""
        print(f"{players:<9}{turns:<7}{scoring:<9}{value:>13.9f}{known:>14}{seconds:>7.3f} s")

    print(f"\nSlowest solution: {slowest:.3f} s (target: under {SECONDS} s)")
    print(f"The largest table: {sum(part.nbytes for part in duel.table(6, False)) / 1e6:.1f} MB")
    print(f"Peak memory, compiler included: {peak_megabytes():.0f} MB (target: under {MEGABYTES})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TABLEE_CACHE"]:
        main()
