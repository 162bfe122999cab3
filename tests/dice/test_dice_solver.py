from fractions import Fraction
from random import Random

import pytest

from tablee.games.dice import coach, expert, hands, rules, turn
from tablee.games.dice.notation import FACES
from tests.dice import expectimax
from tests.dice.positions import decisions, position, seen

EMPTY = "-- -- -- -- -- --"


def exactly(values):
    return pytest.approx(values, abs=1e-12)


@pytest.mark.parametrize(
    ("players", "turns", "value", "digits"),
    [(1, 5, 19.967665, 6), (1, 6, 23.486184, 6), (2, 6, 0.523515737, 9), (2, 2, 0.509640267, 9)],
)
def test_known_values_of_best_play(players, turns, value, digits):
    start = rules.start(players, {"turns": turns, "scoring": "free"})
    analysis, prospects = coach.analyse(seen(start), 0), coach.prospects(start, 0)
    assert analysis.exact and prospects.exact
    assert [round(each, digits) for each in analysis.values.values()] == [value] * 6
    assert round(prospects.values[0], digits) == value


def test_five_of_a_kind_with_an_enchanted_face():
    values = turn.move_values(position(EMPTY, 1), [[0, 0, 0, 0, 0, 1]] * 6)
    assert round(values["enchant belle"], 6) == 0.333229


def test_five_of_a_kind_with_no_enchanted_face():
    fives = [float(len(set(hand)) == 1) for hand in hands.HANDS[5]]
    kept = turn._before_throwing(fives)
    for _ in range(2):
        kept = turn._before_throwing(turn._after_throwing(fives, kept))
    assert kept[0][0] == exactly(Fraction(347897, 7558272))


@pytest.mark.parametrize("scoring", ["free", "most"])
@pytest.mark.parametrize(
    ("rows", "enchanted"),
    [
        ("-543 -12- 3--1 2-1- -3-2 ----", "belle"),
        ("-543 -12- 3--1 2-1- -3-2 ----", "aurora"),
        ("5432 4321 3210 2105 1054 -123", "ariel"),
    ],
)
def test_a_turn_is_played_best_whatever_its_endings_are_worth(rows, enchanted, scoring):
    state = position(rows, 6, enchanted, "ariel aurora belle jasmine snow", scoring=scoring)
    state = state._replace(to_act=0, turn=0)
    rng = Random(rows)
    payoffs = [[rng.random() for _ in range(6)] for _ in FACES]

    def payoff(after):
        for row, (old, new) in enumerate(zip(state.board.rows, after.board.rows, strict=True)):
            if old != new:
                return payoffs[row][new[0]]
        return None

    assert turn.move_values(state, payoffs) == exactly(expectimax.move_values(state, payoff))


@pytest.mark.parametrize(
    "state",
    [
        position(EMPTY, 1, "belle", "ariel ariel belle jasmine snow"),
        position("43 34 45 54 23 --", 6, "belle", "ariel belle belle snow snow"),
        position("43 34 4- -5 -- --", 4, "snow", "ariel belle jasmine jasmine snow", 3, "most"),
        position("3 - 4 - 0 5", 6, "belle", "ariel aurora belle jasmine snow", scoring="most"),
    ],
    ids=["one-turn-duel", "last-row", "most", "alone"],
)
def test_the_solver_agrees_with_expectimax(state):
    analysis = coach.analyse(seen(state), 0)
    assert analysis.exact
    assert analysis.values == exactly(expectimax.move_values(state))


def test_the_last_turn_of_three_players_agrees_with_expectimax():
    state = position("43- 34- 2-4 -23 --- ---", 3, "belle", "ariel aurora jasmine snow snow")
    assert state.turn == 2
    analysis = coach.analyse(seen(state), 0)
    assert analysis.exact
    assert analysis.values == exactly(expectimax.move_values(state))
    assert 0 < max(analysis.values.values()) < 1


@pytest.mark.parametrize("scoring", ["free", "most"])
@pytest.mark.parametrize("turns", range(1, 7))
def test_each_duel_value_is_the_best_turn_over_the_next_ones(turns, scoring):
    """The step of an induction: the compiled table against the plain turn, checked above."""
    effort, undecided = expert.Effort(0), 0
    for names in (["random", "random"], ["easy", "medium"]):
        for state, _, _ in decisions(names, 4, turns=turns, scoring=scoring):
            if state.step == "enchant" and not state.board.tied:
                tabled = expert._between_turns(state.board, effort)[state.turn]
                assert max(expert.move_values(state, effort).values()) == exactly(tabled)
                undecided += 0.01 < tabled < 0.99
    assert undecided >= 8


def test_a_row_with_a_zero_is_not_an_empty_row():
    # Neither has a taken cell, but only one can block the other player.
    for rows in ("0- -3 -- -- 5- --", "-- -- 0- -3 5- --", "-0 4- -- -- -- --"):
        state = position(rows, 4)
        tabled = expert._between_turns(state.board, expert.Effort(0))[state.turn]
        assert max(coach.analyse(seen(state), 0).values.values()) == exactly(tabled)
