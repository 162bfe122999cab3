"""The lab's speed beside OpenSpiel's C++, its use of two cores, and its memory.

Needs the `openspiel` extra. `--no-match` leaves out the last row, which takes the longest.
"""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

import psutil
import pyspiel

import tablee

ROUNDS = 5
SECONDS = 1.0
RANDOM = ("random", "random")
NO_HUNTERS = {"hunters": False}
ROW = "{:<42}{:>16}{:>30}{:>9}  {}"


def peer_speed(name: str) -> float:
    """Players' moves a CPU second in `evaluate_bots`. They are counted after the clock stops."""
    game = pyspiel.load_game(name, {"players": 2})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]
    moves, seconds, seed = 0, 0.0, 0
    while seconds < SECONDS:
        started = time.process_time()
        states = [game.new_initial_state() for _ in range(200)]
        for state in states:
            pyspiel.evaluate_bots(state, bots, seed := seed + 1)
        seconds += time.process_time() - started
        moves += sum(step.player >= 0 for state in states for step in state.full_history())
    return moves / seconds


def timed(
    clock: Callable[[], float], game: str, options: dict[str, object], games: int, jobs: int
) -> tuple[tablee.Report, float]:
    started = clock()
    report = tablee.simulate(game, RANDOM, games, options=options, seed=1, jobs=jobs)
    return report, clock() - started


def games_a_second(game: str, options: dict[str, object]) -> int:
    """Also compiles the kernels, which no figure includes."""
    timed(time.process_time, game, options, 1, jobs=1)
    return int(300_000 / timed(time.process_time, game, options, 300_000, jobs=1)[1])


def one_core(label: str, game: str, options: dict[str, object], peer: str, target: str) -> None:
    games = int(games_a_second(game, options) * SECONDS)
    rounds = [
        (timed(time.process_time, game, options, games, jobs=1), peer_speed(peer))
        for _ in range(ROUNDS)
    ]
    ours = median(report.moves / seconds for (report, seconds), _ in rounds)
    theirs = median(speed for _, speed in rounds)
    speeds = f"{ours / 1e6:.1f}M moves/s", f"{peer}: {theirs / 1e6:.2f}M moves/s"
    print(ROW.format(label, *speeds, f"{ours / theirs:.1f}x", target), flush=True)


def two_cores(game: str, options: dict[str, object]) -> None:
    games = int(2 * games_a_second(game, options) * SECONDS)
    seconds: dict[int, list[float]] = {1: [], 2: []}
    reports = []
    for jobs in (1, 2) * ROUNDS:
        report, taken = timed(time.perf_counter, game, options, games, jobs)
        seconds[jobs].append(taken)
        reports.append(report)
    one, two = (reports[0].moves / median(seconds[jobs]) for jobs in (1, 2))
    same = "identical" if all(report == reports[0] for report in reports) else "DIFFERENT"
    speeds = f"{two / 1e6:.1f}M moves/s", f"one core: {one / 1e6:.1f}M moves/s"
    label = f"two cores, {game} ({same} results)"
    print(ROW.format(label, *speeds, f"{two / one:.2f}x", "1.8x"), flush=True)


def match_against_ismcts() -> None:
    from ismcts import measure

    print(measure())


def peak_megabytes(game: str, games: int) -> float:
    command = f"simulate {game} --bots random,random --games {games} --json".split()
    process = psutil.Popen([sys.executable, "-m", "tablee", *command], stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.005)
    if process.returncode:
        sys.exit(f"tablee {' '.join(command)} failed")
    return peak / 1e6


def main() -> None:
    print(f"Players' moves, median of {ROUNDS} rounds. The peer's games are not ours: they are")
    print("its nearest in kind, so a ratio compares two engines at similar work.\n")
    print(ROW.format("Work", "Tablée", "Beside", "Ratio", "Target"))
    one_core("random hunt, 2 players, no hunters", "hunt", NO_HUNTERS, "crazy_eights", "15x, 40x")
    one_core("random dice, 2 players", "dice", {}, "pig", "5x")
    two_cores("hunt", NO_HUNTERS)
    two_cores("dice", {})
    if "--no-match" not in sys.argv:
        match_against_ismcts()
    print("\nPeak memory of tablee simulate (target: flat)")
    for game in tablee.game_ids():
        peaks = (f"{n:,} games {peak_megabytes(game, n):.0f} MB" for n in (10**5, 10**6, 10**7))
        print(f"{game}: {', '.join(peaks)}", flush=True)


if __name__ == "__main__":
    main()
