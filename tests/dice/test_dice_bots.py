import subprocess
import sys
from random import Random

import numpy as np
import pytest

import tablee
from tablee.games.dice import bots, expert, rules, turn
from tablee.games.dice.kernels import bridge
from tablee.games.dice.notation import FACES, split
from tests.dice.positions import decisions, played, position, seen


def lowest_win_share(names, games):
    """The low end of the first bot's 95% interval."""
    numbers = np.arange(games)
    won = played(names, games, keep_records=False).won[numbers, numbers % len(names)]
    return won.mean() - 1.96 * won.std() / games**0.5


@pytest.mark.parametrize(
    ("names", "games"),
    [
        (["easy", "random"], 1000),
        (["medium", "easy"], 1000),
        (["expert:1", "medium", "medium"], 20_000),
        (["expert:1", "medium", "medium", "medium"], 20_000),
    ],
)
def test_each_level_beats_the_one_below(names, games):
    assert lowest_win_share(names, games) > 1 / len(names)


def test_in_a_duel_medium_gives_away_chances_and_expert_none():
    lost = {"medium": 0.0, "expert": 0.0}
    for state, move, name in decisions(["expert", "medium"], 20):
        values = expert.move_values(state, expert.Effort(0))
        lost[name] += max(values.values()) - values[move]
    assert lost["expert"] < 1e-10 and lost["medium"] > 0.02


@pytest.mark.parametrize("players", [2, 3, 4])
def test_expert_blocks_where_medium_does_not(players):
    # Seat 1 can only catch up with cell 5 of the last row. Any other seats are far behind.
    rows = [row + "0" * (players - 2) for row in ("5-", "14", "34", "23")]
    rows += [row + "-" * (players - 2) for row in ("-0", "--")]
    view = seen(position(" ".join(rows), 5, "belle", "belle belle belle belle belle"))
    assert tablee.bot("dice", "medium")(view, Random(0)) == "score jasmine"
    assert tablee.bot("dice", "expert")(view, Random(0)) == "score snow"


@pytest.mark.parametrize(
    "rows", ["51 51 51 51 -- --", "15 15 15 15 -- --", "154 154 154 154 --- ---"]
)
def test_expert_still_plays_for_points_once_the_game_is_decided(rows):
    bot, medium = tablee.bot("dice", "expert"), tablee.bot("dice", "medium")
    for throws in (1, 2, 3):
        view = seen(position(rows, 5, "belle", "ariel belle jasmine snow snow", throws))
        assert bot(view, Random(0)) == medium(view, Random(0))
        assert "snow" in bot(view, Random(0))


@pytest.mark.parametrize("budget", [1, 63, 64, 100])
def test_expert_stays_within_its_playouts(budget, monkeypatch):
    spent, estimate = [], bridge.estimate

    def counted(board, playouts, seed):
        spent.append(playouts)
        return estimate(board, playouts, seed)

    monkeypatch.setattr(bridge, "estimate", counted)
    bot, calls = tablee.bot("dice", f"expert:{budget}"), 0
    for state, _, _ in decisions(["random"] * 4, 3):
        expert._between_turns.cache_clear()
        spent.clear()
        bot(seen(state), Random(0))
        assert sum(spent) <= budget * len(rules.legal_moves(state))
        calls += len(spent)
    assert calls


@pytest.mark.parametrize("name", ["easy", "medium", "expert"])
def test_the_same_seed_gives_the_same_move(name):
    bot = tablee.bot("dice", name)
    views = [seen(state) for state, _, _ in decisions(["random"] * 3, 1)]
    first = [bot(view, Random(seed)) for seed, view in enumerate(views)]
    expert._between_turns.cache_clear()
    assert [bot(view, Random(seed)) for seed, view in enumerate(views)] == first


@pytest.mark.parametrize("scoring", ["free", "most"])
@pytest.mark.parametrize("players", [1, 2, 4])
def test_easy_errs_but_is_never_absurd(players, scoring):
    mistakes = 0
    for state, _, _ in decisions(["easy"] * players, 60 // players, turns=6, scoring=scoring):
        if state.step != "choose":
            continue
        view = seen(state)
        free = [face for face, row in zip(FACES, view.rows, strict=True) if row[view.turn] is None]
        counts = dict(zip(FACES, view.counts, strict=True))
        scorable = [FACES[row] for row in rules.scorable_rows(state)]
        for move in {bots.easy_move(view, whim) for whim in range(bots.WHIMS)}:
            assert move in view.legal
            verb, faces = split(move)
            if verb == "score":
                assert counts[faces[0]] == max(counts[face] for face in scorable)
                # It stops early with three points, five of a kind, or nothing better to reach.
                best = max(rules.landing(view.rows[FACES.index(face)], 5) for face in free)
                points = view.landings[FACES.index(faces[0])]
                assert view.throws == 3 or points >= min(3, best) or counts[faces[0]] == 5
            else:
                plain = set(faces) - {view.enchanted}
                assert len(plain) <= 1 and plain <= set(free)
                assert len(faces) >= max((counts[face] for face in scorable), default=0) - 1
            if mistakes < 10:
                mistakes += move not in turn.best_moves(turn.move_values(state, turn.POINTS))
    assert mistakes == 10


def test_bots_load_no_kernel_until_an_expert_needs_one():
    script = """
import random, sys, tablee
for name, players in [("easy", 3), ("medium", 3), ("expert", 1)]:
    bot, match = tablee.bot("dice", name), tablee.start("dice", players)
    while not match.is_over:
        match = match.play(bot(match.view(match.to_act), random.Random(0))).resolve_chance()
assert not {"numpy", "numba"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
