from dataclasses import replace

import pytest

import tablee
from tablee.coach.review import MAX_MOVES, review
from tests.coach.coached_games import best_move, dice_record, hunt_opening, played
from tests.support.setups import finished_match

FOUR_BELLES = ["enchant snow", "roll ariel belle belle belle belle"]


@pytest.mark.parametrize(
    ("game", "players", "options", "exact"),
    [
        ("dice", 1, {}, True),
        ("dice", 2, {"turns": 2, "scoring": "most"}, True),
        ("dice", 3, {"turns": 2}, False),
        ("hunt", 2, {"hunters": False}, False),
        ("hunt", 4, {}, False),
    ],
)
def test_the_parts_add_up_to_the_result(game, players, options, exact):
    match = finished_match(game, players, **options)
    found = review(match.record())
    shares = [(seat in match.winners) / len(match.winners) for seat in range(players)]
    assert found.exact == exact
    assert [b.end for b in found.balances] == pytest.approx(
        match.scores if players == 1 else shares
    )
    for b in found.balances:
        assert b.start + b.luck + b.own_choices + b.others_choices == pytest.approx(b.end)
        assert b.own_choices <= 0 <= b.others_choices
    if players > 1:
        assert [sum(step.luck) for step in found.steps] == pytest.approx(
            [0] * len(found.steps), abs=1e-6
        )
    for step in found.steps[:-1]:
        if step.choice.hint:
            values = step.choice.analysis.values
            assert values[step.choice.hint.move] > values[step.choice.move]


def test_a_worked_turn():
    keep = "keep belle belle belle belle"
    found = review(dice_record(1, [*FOUR_BELLES, keep, "roll ariel", "score belle"], turns=1))
    _, first, second, _ = found.steps
    # A Belle or a Snow White comes once in three throws, so in two with a chance of 5/9.
    assert first.prospects.values == pytest.approx([4 + 5 / 9])
    assert (first.choice.grade, second.choice.grade) == ("best", "missed")
    assert second.luck == pytest.approx([1 / 3 - 5 / 9])
    assert (second.choice.loss, second.choice.hint.move) == (pytest.approx(1 / 3), keep)
    (balance,) = found.balances
    assert (balance.own_choices, balance.choices, balance.good_choices) == pytest.approx(
        (-1 / 3, 2, 1)
    )
    assert [(p.step, p.kind) for p in found.turning_points] == [(2, "choice")]


def test_with_exact_values_luck_comes_only_from_throws_and_averages_zero():
    match = played("dice", ["easy", "random"], 1, turns=2)
    found = review(match.record())
    assert [step.luck[0] for step in found.steps if not step.outcomes] == pytest.approx(
        [0] * sum(not step.outcomes for step in found.steps), abs=1e-9
    )
    waiting = tablee.replay(dice_record(2, [*FOUR_BELLES, "keep ariel belle belle"], turns=2))
    lucks = {
        roll: review(waiting.play(roll).record()).steps[-1].luck[0] for roll, _ in waiting.outcomes
    }
    assert lucks["roll snow snow"] > 0.01
    assert sum(lucks[roll] * p for roll, p in waiting.outcomes) == pytest.approx(0, abs=1e-9)


def test_perfect_play_loses_nothing_and_gets_what_the_other_gives_up():
    perfect, careless = review(played("dice", [best_move, "random"], 2, turns=2).record()).balances
    assert perfect.own_choices == 0
    assert perfect.good_choices == perfect.choices > 0
    assert perfect.others_choices == pytest.approx(-careless.own_choices)
    assert careless.own_choices < -0.1


def test_a_choice_is_judged_without_the_hidden_cards():
    def first_step(other_hand):
        opening = hunt_opening(other_hand)
        return review(replace(opening, moves=(*opening.moves, "play A3"))).steps[0]

    weak, strong = first_step(["S1", "S1", "M1", "A1", "M1"]), first_step([*["M4"] * 4, "A4"])
    assert weak.choice == strong.choice
    assert weak.luck[0] > strong.luck[0] + 0.05


def test_what_hidden_cards_do_to_a_move_is_not_put_down_to_the_next_draw():
    opening = hunt_opening([*["M4"] * 4, "A4"])
    played_on = replace(opening, moves=(*opening.moves, "play A3", "draw S1"))
    step = review(played_on).steps[0]
    after = review(replace(played_on, moves=played_on.moves[:-1])).steps[-1]
    assert step.prospects.values[0] - step.choice.loss + step.hidden_luck[0] == pytest.approx(
        after.prospects.values[0]
    )
    assert after.luck == (0, 0)


def test_the_largest_swing_and_the_costliest_choice_are_turning_points():
    found = review(played("dice", ["easy", "easy"], 3, turns=3).record())
    steps, points = found.steps, [(point.step, point.kind) for point in found.turning_points]
    assert len(points) <= 5
    assert (max(range(len(steps)), key=lambda at: abs(steps[at].luck[0])), "luck") in points
    assert (max(range(len(steps) - 1), key=lambda at: steps[at].choice.loss), "choice") in points


@pytest.mark.parametrize("length", [0, 3, 13, 15])
def test_an_unfinished_game_is_reviewed_as_far_as_it_goes(length):
    record = finished_match("hunt").record()
    found = review(replace(record, moves=record.moves[:length]))
    assert found.steps[-1].match.moves == record.moves[:length]
    assert all(0 < balance.end < 1 for balance in found.balances)


def test_an_endless_tie_break_is_refused():
    with pytest.raises(tablee.RecordError, match=f"at most {MAX_MOVES} moves"):
        review(dice_record(2, ["enchant belle"] * (MAX_MOVES + 1)))
