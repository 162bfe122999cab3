"""The rulings of the dice game, each on a position made for it."""

import pytest

import tablee
from tablee.games.dice.throws import weighted_rolls

FOUR_BELLES = ["enchant snow", "roll belle belle belle belle ariel"]
ONE_BELLE = ["enchant snow", "roll belle ariel ariel ariel ariel", "score belle"]


def position(moves, players=2, **options):
    match = tablee.start("dice", players, **options)
    for move in moves:
        match = match.play(move)
    return match


def scorable(match):
    return {move.split()[1] for move in match.legal_moves if move.startswith("score")}


def thrown_thrice(enchanted, dice):
    return [f"enchant {enchanted}", *[f"roll {dice}", "keep"] * 2, f"roll {dice}"]


@pytest.mark.parametrize(("players", "turns"), [(1, 5), (2, 6), (3, 5), (4, 4)])
def test_turns_follow_the_seat_count(players, turns):
    assert tablee.start("dice", players).record().options["turns"] == turns


def test_enchanted_dice_alone_score_any_row_and_count_once_in_their_own():
    match = position(["enchant snow", "roll snow snow belle belle ariel"])
    assert len(scorable(match)) == 6
    points = {face: match.play(f"score {face}").scores[0] for face in ("snow", "belle", "jasmine")}
    assert points == {"snow": 2, "belle": 4, "jasmine": 2}


def test_a_token_slides_past_every_taken_cell():
    assert position([*FOUR_BELLES, "score belle"] * 4, players=4).scores == (4, 3, 2, 1)


def test_most_counts_dice_before_sliding():
    moves = [*FOUR_BELLES, "score belle", *FOUR_BELLES]
    assert scorable(position(moves)) == {"belle", "ariel"}
    assert scorable(position(moves, scoring="most")) == {"belle"}


def test_a_zero_waits_for_the_third_throw_and_for_no_better_row():
    used = [*FOUR_BELLES, "score belle"]
    useless = thrown_thrice("snow", "belle belle belle belle belle")
    assert scorable(position(used + useless[:2], players=1)) == set()
    last = position(used + useless, players=1)
    assert scorable(last) == {"ariel", "aurora", "cinderella", "jasmine", "snow"}
    assert last.play("score ariel").scores == (4,)
    assert scorable(position(used + thrown_thrice("snow", "belle belle belle belle ariel"), 1)) == {
        "ariel"
    }


def test_only_those_still_tied_throw_again():
    tied = [
        move
        for face in ("ariel", "aurora", "belle")
        for move in ("enchant snow", f"roll {' '.join([face] * 5)}", f"score {face}")
    ]
    two, one = "roll snow snow belle belle belle", "roll snow belle belle belle belle"
    first_round = ["enchant snow", two, "enchant snow", one, "enchant snow", two]
    match = position(tied + first_round, players=3, turns=1)
    assert (match.to_act, match.view(None).tied) == (0, (0, 2))
    for move in ("enchant snow", one, "enchant belle", one):
        match = match.play(move)
    assert (match.winners, match.scores) == ((2,), (5, 5, 5))


def test_rolls_have_the_odds_of_real_dice():
    odds = dict(weighted_rolls(5))
    assert len(odds) == 252
    assert odds["roll snow snow snow snow snow"] == pytest.approx(1 / 6**5)
    assert odds["roll ariel aurora belle jasmine snow"] == pytest.approx(120 / 6**5)


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        ([], "keep", "enchant-first"),
        (["enchant snow"], "keep", "roll-first"),
        (["enchant snow"], "roll snow", "wrong-dice"),
        (FOUR_BELLES, "enchant belle", "keep-or-score"),
        (FOUR_BELLES, "keep jasmine", "not-thrown"),
        (FOUR_BELLES, "keep ariel belle belle belle belle", "keep-all"),
        (FOUR_BELLES, "score jasmine", "no-dice"),
        (thrown_thrice("snow", "belle belle belle belle ariel"), "keep", "no-throw-left"),
        (ONE_BELLE + ONE_BELLE[:2], "score belle", "cells-taken"),
        ([*ONE_BELLE, *FOUR_BELLES, "score belle", *FOUR_BELLES], "score belle", "row-used"),
    ],
)
def test_a_refusal_gives_its_reason(moves, move, code):
    with pytest.raises(tablee.IllegalMove) as refusal:
        position(moves).play(move)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "move", ["", "dance", "score", "score mulan", "enchant belle snow", 7, "x" * 999]
)
def test_nonsense_is_malformed_rather_than_illegal(move):
    with pytest.raises(tablee.MalformedMove):
        position([]).play(move)
