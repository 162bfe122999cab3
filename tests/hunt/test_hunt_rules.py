"""The hunters' powers, and what each seat learns from them."""

import pytest

import tablee
from tests.hunt.positions import position

HANDS = "M1 M2 A3 S1 S4 / A1 A1 A2 M3 S2"
THIRD = " / S3 S3 S3 M4 M4"


def refusal(match, move):
    with pytest.raises(tablee.IllegalMove) as refused:
        match.play(move)
    return refused.value


def to_the_last_card(match):
    while match.view(None).deck_size > 1 or match.state.step not in ("power", "draw"):
        options = match.legal_moves or [match.outcomes[0][0]]
        match = match.play(options[-1])
    return match


def test_a_refusal_is_in_words_that_a_parent_can_repeat():
    match = position(HANDS, "A4", then=["draw S1"])
    assert str(refusal(match, "play M2")) == "This monster is too weak for this animal."
    assert refusal(match, "discard M1").code == "must-play"
    assert refusal(match, "play M4").code == "not-in-hand"


def test_the_tracker_alone_sees_the_top_card_and_draws_it_if_she_keeps_it():
    match = position(HANDS, "A4", "tracker trader", ["look", "peek M4"])
    assert [match.view(seat).peeked for seat in (0, 1, None)] == ["M4", None, None]
    assert match.legal_moves == ("slide", "pass")
    assert match.play("pass").outcomes == (("draw M4", 1),)


def test_cards_put_under_come_back_in_order_and_only_their_owners_know_them():
    moves = ["look", "peek M4", "slide", "draw S1", "play A3", "bury A2", "draw S3"]
    match = position(HANDS, "A4", "tracker trapper", moves)
    assert [match.view(seat).under for seat in (0, 1)] == [("M4", None), (None, "A2")]
    assert match.view(None).deck_size == 36
    last = to_the_last_card(match)
    assert [move for move in last.moves if move.startswith("draw")][-1] == "draw M4"
    assert last.outcomes == (("draw A2", 1),), "no power is offered on a deck of one"


def test_the_trapper_buries_a_small_monster_or_animal_and_draws_twice():
    match = position(HANDS, "A1", "trapper tracker")
    assert match.legal_moves == ("bury M1", "bury M2", "pass")
    assert refusal(match, "bury A3").code == "bury-big"
    assert refusal(match, "bury S1").code == "bury-sausage"
    match = match.play("bury M1").play("draw A4").play("draw S2")
    assert match.view(0).hand == ("A3", "A4", "M2", "S1", "S2", "S4")


@pytest.mark.parametrize(
    ("top", "legal"),
    [("A4", ("swap A3", "pass")), ("S4", ("swap S1", "pass")), ("M4", ()), ("A3", ())],
)
def test_the_trader_takes_an_animal_4_or_a_sausage_4(top, legal):
    assert position(HANDS, top, "trader tracker").legal_moves == legal


def test_a_swap_is_public_and_may_open_the_pile_to_a_capture():
    match = position(HANDS, "S4", "trader tracker")
    assert refusal(match, "swap M1").code == "swap-type"
    match = match.play("swap S1").play("draw A1")
    assert match.view(1).known[0] == ("S4",)
    assert match.play("play A1").scores == (1, 0)


def test_only_the_pilferer_and_his_neighbour_see_their_exchange():
    match = position(HANDS + THIRD, "S2", "pilferer tracker trader", ["give M1"])
    assert dict(match.outcomes) == {"take A1": 0.4, "take A2": 0.2, "take M3": 0.2, "take S2": 0.2}
    match = match.play("take M3")
    assert match.view(1).hand == ("A1", "A1", "A2", "M1", "S2")
    assert [match.view(seat).known for seat in range(3)] == [
        ((), ("M1",), ()),
        (("M3",), (), ()),
        ((), (), ()),
    ]
    assert position(HANDS, "A2", "pilferer tracker").to_act == tablee.CHANCE


@pytest.mark.parametrize("hunter", ["trapper", "trader"])
def test_a_power_that_the_hand_forbids_is_still_a_decision(hunter):
    match = position("S1 S1 S2 S3 S4 / A1 A1 A2 M3 S2", "A4", f"{hunter} tracker")
    assert match.legal_moves == ("pass",)
