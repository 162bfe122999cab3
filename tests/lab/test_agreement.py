"""The kernels' statistics agree with those of the readable rules, within their intervals."""

import pytest

import tablee
from tablee.core.registry import find_game
from tablee.lab import estimates

READABLE_GAMES = 600
COMPILED_GAMES = 40_000
# Some 70 figures are compared. At 95% a few would differ by luck; this holds 99.99% of the time.
WIDER = 2


def on_readable_rules(game, name):
    bot = tablee.bot(game, name)
    return lambda view, rng: bot(view, rng)


def figures(report):
    groups = {
        "bot": (report.win_share, report.interval),
        "seat": (report.seat_win_share, report.seat_interval),
        "score": (report.mean_score, report.mean_score_interval),
        "role": (report.role_win_share.values(), report.role_interval.values()),
    }
    return {
        (name, place): estimates.Estimate(value, *interval)
        for name, group in groups.items()
        for place, (value, interval) in enumerate(zip(*group, strict=True))
    } | {name: estimates.share(*tally, report.games) for name, tally in report.tallies.items()}


def disagreements(first, second):
    ours, theirs = figures(first), figures(second)
    assert ours.keys() == theirs.keys()
    gaps = {key: estimates.difference(ours[key], theirs[key]) for key in ours}
    return [
        key
        for key, (gap, low, high) in gaps.items()
        if not WIDER * (low - gap) <= -gap <= WIDER * (high - gap)
    ]


@pytest.mark.parametrize(
    ("game", "bots", "options"),
    [
        ("dice", ["random", "random"], {}),
        ("dice", ["medium", "easy"], {"turns": 3}),
        ("dice", ["easy", "random", "easy", "random"], {"turns": 2, "scoring": "most"}),
        ("hunt", ["random", "random"], {"hunters": False}),
        ("hunt", ["medium", "easy"], {}),
        ("hunt", ["easy", "random", "medium"], {"capture": "optional", "score": "cards"}),
        ("hunt", ["medium", "random", "medium", "easy"], {"copies": [7, 5, 3, 1]}),
    ],
)
def test_kernels_and_readable_rules_agree(game, bots, options):
    functions = [on_readable_rules(game, name) for name in bots]
    readable = tablee.simulate(game, functions, READABLE_GAMES, options=options, seed=1)
    compiled = tablee.simulate(game, bots, COMPILED_GAMES, options=options, seed=2)
    assert disagreements(readable, compiled) == []
    per_game = compiled.moves / COMPILED_GAMES
    assert readable.moves / READABLE_GAMES == pytest.approx(per_game, rel=0.02)


@pytest.mark.parametrize("game", ["dice", "hunt"])
def test_the_readable_rules_tally_the_kernels_games_as_the_kernels_do(game, tmp_path):
    report = tablee.simulate(game, ["easy"] * 2, 60, seed=1, records=tmp_path / "games.jsonl")
    count = find_game(game).questions.count_tallies
    records = tablee.read_records(tmp_path / "games.jsonl")
    each = [count(tablee.replay(record).events(None)) for record in records]
    totals = {name: tuple(map(sum, zip(*(t[name] for t in each), strict=True))) for name in each[0]}
    assert totals == report.tallies
    assert all(times for times, _ in totals.values())


def test_the_comparison_notices_a_small_change_of_rules():
    bots = ["random", "random"]
    forced = tablee.simulate("hunt", bots, COMPILED_GAMES, seed=1)
    other = tablee.simulate("hunt", bots, READABLE_GAMES, options={"copies": [5, 5, 3, 3]}, seed=2)
    assert disagreements(forced, other)
