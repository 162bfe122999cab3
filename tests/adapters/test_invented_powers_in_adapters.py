import json
import pickle
from random import Random

import pyspiel
import pytest
from pettingzoo.test import api_test

import tablee
from tablee.adapters import pettingzoo
from tests.adapters.spiel_games import load

POWERS = {
    "tracker": {"do": "spy", "when": "AS"},
    "trapper": {"do": "extra"},
    "trader": {"do": "steal", "cards": "12"},
    "pilferer": {"do": "bonus"},
}


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_adds_the_new_actions_after_the_usual_ones():
    usual, invented = pettingzoo.env("hunt", 4), pettingzoo.env("hunt", 4, powers=POWERS)
    assert (len(usual.moves), len(invented.moves)) == (63, 77)
    assert invented.moves[:63] == usual.moves
    api_test(invented, num_cycles=120)


def test_openspiel_plays_and_resamples_them_and_its_game_string_keeps_them():
    game, rng = load("hunt", 4, {"powers": json.dumps(POWERS)}), Random(0)
    again = pickle.loads(pickle.dumps(game))
    assert again.start.setup.options["powers"] == POWERS
    pyspiel.random_sim_test(again, num_sims=1, serialize=True, verbose=False)
    state = again.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    for seat in range(4):
        assert state.resample_from_infostate(seat, rng.random).view(seat) == state.view(seat)


def test_a_classs_own_rules_are_refused_with_the_reason():
    with pytest.raises(tablee.SetupError, match="only know our 48 cards"):
        pettingzoo.env("hunt", hand=6)
    with pytest.raises(tablee.SetupError, match="only know our 48 cards"):
        pyspiel.load_game("tablee_hunt", {"cards": '{"M9":{"copies":1}}'})
