"""`tablee.simulate`, as a program uses it."""

import json
import os
import runpy
import threading
import tracemalloc
from collections import Counter
from pathlib import Path

import pytest

import tablee
from tablee.lab import runner

LINE_UPS = [
    ("dice", ["medium"], {}),
    ("dice", ["easy", "random", "medium"], {"turns": 2, "scoring": "most"}),
    ("hunt", ["medium", "random"], {"hunters": False, "score": "cards"}),
    ("hunt", ["easy", "medium", "random", "medium"], {"copies": [7, 5, 3, 1]}),
]


def first_legal(view, rng):
    return view.legal[0]


@pytest.mark.parametrize(("game", "bots", "options"), LINE_UPS)
def test_a_seed_fixes_the_report_for_any_number_of_jobs(game, bots, options):
    one, *others = (
        tablee.simulate(game, bots, 3001, options=options, seed=7, jobs=jobs) for jobs in (1, 2, 5)
    )
    assert others == [one, one]
    another = tablee.simulate(game, bots, 3001, options=options, seed=8)
    assert another.score_counts != one.score_counts


@pytest.mark.parametrize(
    ("game", "bots", "options"), [*LINE_UPS, ("hunt", [first_legal, "medium", "easy"], {})]
)
def test_the_report_says_what_its_records_replay_to(game, bots, options, tmp_path):
    path, games, players = tmp_path / "games.jsonl", 61, len(bots)
    report = tablee.simulate(game, bots, games, options=options, seed=3, records=path)
    by_bot, by_seat, by_role, dealt = Counter(), Counter(), Counter(), Counter()
    scores, moves = [Counter() for _ in bots], 0
    for number, record in enumerate(tablee.read_records(path)):
        match = tablee.start(game, players, **record.options)
        for move in record.moves:
            moves += match.to_act != tablee.CHANCE
            match = match.play(move)
        assert match.is_over
        roles = [move.split()[1] for move in record.moves if move.startswith("hunter")]
        dealt.update(roles)
        for seat, score in enumerate(match.scores):
            scores[(seat - number) % players][score] += 1
        for seat in match.winners:
            by_bot[(seat - number) % players] += 1 / len(match.winners)
            by_seat[seat] += 1 / len(match.winners)
            if roles:
                by_role[roles[seat]] += 1 / len(match.winners)
    assert (report.games, report.moves) == (games, moves)
    assert report.win_share == pytest.approx([by_bot[i] / games for i in range(players)])
    assert report.seat_win_share == pytest.approx([by_seat[i] / games for i in range(players)])
    assert report.role_games == dealt
    assert report.role_win_share == pytest.approx({r: by_role[r] / dealt[r] for r in dealt})
    assert list(report.score_counts) == scores
    assert report.mean_score == pytest.approx([sum(s.elements()) / games for s in scores])
    assert report == tablee.simulate(game, bots, games, options=options, seed=3)


def test_without_a_seed_the_report_holds_the_one_drawn():
    first, second = (tablee.simulate("hunt", ["random", "easy"], 50) for _ in range(2))
    assert first.seed != second.seed
    assert tablee.simulate("hunt", ["random", "easy"], 50, seed=first.seed) == first
    assert json.loads(json.dumps(first.to_json())) == first.to_json()


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        tablee.simulate("hunt", ["random", "random"], games, options={"hunters": False}, jobs=1)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    # Keeping even the scores of so many games would take 12 MB.
    assert peak(3_000_000) < 4_000_000


def test_progress_rises_to_the_last_game_and_an_error_in_it_ends_the_threads():
    seen = []
    tablee.simulate("dice", ["random"], 5000, progress=seen.append)
    assert seen == sorted(set(seen))
    assert seen[-1] == 5000

    def stop(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tablee.simulate("dice", ["random"], 10**12, jobs=3, progress=stop)
    threads = [thread for thread in threading.enumerate() if thread.name == "tablee-lab"]
    for thread in threads:
        thread.join(60)
    assert not any(thread.is_alive() for thread in threads)


def test_an_error_in_a_thread_reaches_the_caller():
    def play(games):
        return 1 / (games.stop < 50)

    with pytest.raises(ZeroDivisionError):
        list(runner.in_threads(play, range(100), most=10, jobs=2))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": ["medium", "clever"]}, "random, easy, medium, expert, expert:N"),
        ({"bots": ["medium"]}, "2 to 4 bots"),
        ({"bots": ["medium", 3]}, "a name or a function"),
        ({"bots": first_legal}, "a list"),
        ({"options": {"hunter": False}}, "hunters, capture, score, copies"),
        ({"options": {"score": "card"}}, '"points", "cards"'),
        ({"games": 0}, "games must be a whole number from 1"),
        ({"games": 1.5}, "games must be a whole number"),
        ({"jobs": 0}, "jobs must be a whole number from 1"),
        ({"seed": "x"}, "seed must be a whole number"),
    ],
)
def test_a_mistake_is_told_with_the_right_choices(arguments, message):
    with pytest.raises(tablee.SetupError, match=message):
        tablee.simulate("hunt", **{"bots": ["easy", "easy"], **arguments})


def test_a_bot_that_breaks_the_rules_is_named_with_its_legal_moves():
    def cheat(view, rng):
        return "score belle"

    with pytest.raises(tablee.IllegalMove, match=r'"cheat" played "score belle".*enchant ariel'):
        tablee.simulate("dice", [cheat, "easy"])


def test_records_go_through_a_pipe_without_replacing_it(tmp_path):
    pipe, lines = tmp_path / "pipe", []
    os.mkfifo(pipe)
    reader = threading.Thread(
        target=lambda: lines.extend(pipe.read_text().splitlines()), daemon=True
    )
    reader.start()
    tablee.simulate("dice", ["easy"], 3, records=pipe)
    assert pipe.is_fifo()
    reader.join()
    assert len(lines) == 3


def test_the_example_measures_its_bot(capsys):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "own_bot.py"))
    example["main"](20)
    report = tablee.simulate("hunt", [example["big_defender"], "medium"], 20, seed=1)
    assert report.bots == ("big_defender", "medium")
    assert f"against medium: wins {report.win_share[0]:.1%} (" in capsys.readouterr().out
