from collections import Counter
from itertools import count
from random import Random

import pytest

from tablee.games.hunt import learning_histories
from tests.adapters.spiel_games import load, state_after
from tests.support.setups import every_setup, finished_match

OWN = ["deal M1", "deal M2", "deal A1", "deal A2", "deal S1"]
OTHER = ["deal S2", "deal S2", "deal S3", "deal S3", "deal S4"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_resampled_history_is_legal_and_looks_the_same_to_the_seat(players):
    rng = Random(players)
    for game, _, options in (setup for setup in every_setup("hunt") if setup[1] == players):
        spiel = load(game, players, options)
        moves = finished_match(game, players, rng.random(), **options).moves
        for length in (*rng.sample(range(len(moves)), 2), len(moves) - rng.randrange(12)):
            state = state_after(spiel, moves[:length])
            for seat in range(players):
                other = state.resample_from_infostate(seat, rng.random)
                assert len(other.history()) == length
                assert other.information_state_string(seat) == state.information_state_string(seat)
                assert other.view(seat) == state.view(seat)
                assert other.current_player() == state.current_player()


@pytest.mark.parametrize(("players", "seed", "seat"), [(2, 114, 1), (3, 130, 0), (3, 427, 2)])
def test_a_search_leaves_its_dead_ends(monkeypatch, players, seed, seat):
    attempts, table = count(), learning_histories._Table

    def counted(*values):
        assert next(attempts) < 3000
        return table(*values)

    monkeypatch.setattr(learning_histories, "_Table", counted)
    state = state_after(load("hunt", players, {}), finished_match("hunt", players, seed).moves[:-2])
    assert state.resample_from_infostate(seat, Random(0).random).view(seat) == state.view(seat)


def test_resampling_never_looks_at_the_true_cards():
    rng = Random(0)
    for seed in range(12):
        players = 2 + seed % 3
        moves = finished_match("hunt", players, seed).moves[:70]
        state = state_after(load("hunt", players, {}), moves)
        twin = state.resample_from_infostate(0, rng.random)
        assert twin.history() != state.history()
        first, second = (s.resample_from_infostate(0, Random(seed).random) for s in (state, twin))
        assert first.history() == second.history()


def hands_of_seat_1(moves, samples):
    state, rng = state_after(load("hunt", 2, {"hunters": False}), moves), Random(0)
    return [state.resample_from_infostate(0, rng.random).view(1).hand for _ in range(samples)]


def test_a_seat_that_discarded_is_dealt_nothing_that_it_had_to_play():
    moves = [*OWN, *OTHER, "flip A4", "draw A3", "play A3", "draw S4", "discard S4"]
    dealt = {card for hand in hands_of_seat_1(moves, 100) for card in hand}
    assert dealt == {"M1", "M2", "S1", "S2", "S3", "S4"}


def test_unseen_cards_are_dealt_evenly():
    hands = hands_of_seat_1([*OWN, *OTHER, "flip A4", "draw M1"], 1000)
    dealt = Counter(card for hand in hands for card in hand)
    for card, unseen in {"M1": 2, "A4": 3, "S4": 4, "M3": 4}.items():
        assert dealt[card] / 5000 == pytest.approx(unseen / 41, rel=0.15)


def test_dice_hide_nothing():
    state = state_after(load("dice", 2, {}), finished_match("dice").moves[:9])
    assert state.resample_from_infostate(1, Random(0).random).history() == state.history()
