import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import expected_game_score, ismcts, mcts
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from open_spiel.python.policy import UniformRandomPolicy

import tablee
from tablee.adapters import openspiel
from tests.adapters.spiel_games import load, state_after
from tests.support.setups import every_setup, finished_match

SEATS = [("dice", players, {}) for players in (1, 2, 3, 4)] + [
    ("hunt", players, {"hunters": hunters}) for players in (2, 3, 4) for hunters in (True, False)
]


@pytest.mark.parametrize(("game", "players", "options"), SEATS)
def test_passes_openspiels_own_test(game, players, options):
    pyspiel.random_sim_test(load(game, players, options), num_sims=3, serialize=True, verbose=False)


@pytest.mark.parametrize("search", ["mcts", "ismcts"])
@pytest.mark.parametrize(("game", "players", "options"), SEATS)
def test_runs_under_openspiels_searches(game, players, options, search):
    spiel = load(game, players, options | ({"turns": 2} if game == "dice" else {}))
    rng = np.random.RandomState(players)
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    if search == "mcts":
        theirs = mcts.MCTSBot(spiel, 2, 8, rollouts, solve=False, random_state=rng)
    else:
        theirs = ismcts.ISMCTSBot(spiel, rollouts, 2, 8, random_state=rng)
        # Its own sampler takes no seed.
        theirs.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random))
    state = spiel.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            actions, weights = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choice(actions, p=weights))
        else:
            state.apply_action_with_legality_check(theirs.step(state))
    assert all(spiel.min_utility() <= paid <= spiel.max_utility() for paid in state.returns())


@pytest.mark.parametrize("game", ["dice", "hunt"])
def test_every_setup_follows_the_rules_move_for_move(game):
    for seed, (_, players, options) in enumerate(every_setup(game)):
        spiel = pyspiel.load_game(str(load(game, players, options)))
        state, match = spiel.new_initial_state(), tablee.start(game, players, **options)
        for move in finished_match(game, players, seed, **options).moves:
            actions = {state.action_to_string(action): action for action in state.legal_actions()}
            if state.is_chance_node():
                weights = {state.action_to_string(a): p for a, p in state.chance_outcomes()}
                assert weights == dict(match.outcomes)
            else:
                assert (state.current_player(), set(actions)) == (
                    match.to_act,
                    {*match.legal_moves},
                )
            state.apply_action(actions[move])
            match = match.play(move)
        paid = state.returns()
        assert state.is_terminal()
        assert len(match.moves) <= spiel.max_game_length()
        assert tuple(seat for seat in range(players) if paid[seat] == max(paid)) == match.winners


def test_the_defaults_are_the_games_own():
    assert pyspiel.load_game("tablee_hunt").num_players() == 2
    turns = [load("dice", n, {}).new_initial_state().view(0).turns for n in (1, 2, 3, 4)]
    assert turns == [5, 6, 5, 4]


def test_dice_can_be_declared_of_perfect_information():
    kinds = pyspiel.GameType.Information
    declared = pyspiel.load_game("tablee_dice(perfect_information=True)").get_type().information
    assert declared == kinds.PERFECT_INFORMATION


def test_a_seat_observes_its_own_hand_alone():
    def observed(other_card, seat):
        own = ["deal M1", "deal M2", "deal A1", "deal A2", "deal S1"]
        moves = [*own, *["deal S2"] * 4, f"deal {other_card}", "flip A4", "draw M3"]
        state = state_after(load("hunt", 2, {"hunters": False}), moves)
        kinds = (state.information_state_string, state.observation_string, state.observation_tensor)
        return [observe(seat) for observe in kinds]

    assert observed("M4", 0) == observed("A3", 0)
    assert all(a != b for a, b in zip(observed("M4", 1), observed("A3", 1), strict=True))


def test_our_bots_and_a_users_play_in_openspiels_tournaments():
    spiel = load("hunt", 3, {})
    mine = openspiel.bot(spiel, lambda view, rng: view.legal[0].upper())
    compiled = pyspiel.MCTSBot(
        spiel, pyspiel.RandomRolloutEvaluator(1, 0), 2, 4, 10, False, 0, False
    )
    bots = [openspiel.bot(spiel, "medium"), mine, compiled]
    assert sum(pyspiel.evaluate_bots(spiel.new_initial_state(), bots, 0)) == pytest.approx(0)
    bots[2] = openspiel.bot(spiel, "easy")
    paid = evaluate_bots(spiel.new_initial_state(), bots, np.random.RandomState(0))
    assert sum(paid) == pytest.approx(0)


def test_learning_agents_get_tensors():
    table, rng = rl_environment.Environment(load("hunt", 2, {})), Random(0)
    table.seed(0)
    step = table.reset()
    while not step.last():
        seat = step.observations["current_player"]
        assert (len(step.observations["info_state"][seat]),) == table.observation_spec()[
            "info_state"
        ]
        step = table.step([rng.choice(step.observations["legal_actions"][seat])])
    assert sum(step.rewards) == 0


def test_chance_is_weighted_for_exact_algorithms():
    throws = ["roll ariel belle belle snow snow", "keep belle belle snow snow", "roll ariel"]
    moves = ["enchant jasmine", *throws, "keep belle belle snow snow"]
    spiel = load("dice", 1, {"turns": 1, "scoring": "most"})
    (mean,) = expected_game_score.policy_value(
        state_after(spiel, moves), [UniformRandomPolicy(spiel)]
    )
    # A Belle, a Snow White or the enchanted Jasmine makes three; anything else leaves two.
    assert mean == pytest.approx(2.5)


def test_a_pickled_state_opens_in_a_new_process():
    options = {"copies": (7, 5, 3, 1)}
    state = state_after(load("hunt", 3, options), finished_match("hunt", 3, **options).moves[:50])
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).history())"
    sent = pickle.dumps(state)
    run = subprocess.run([sys.executable, "-c", script], input=sent, capture_output=True)
    assert run.stdout.decode().strip() == str(state.history()), run.stderr


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("tablee_hunt(players=5)", "2 to 4 players"),
        ("tablee_hunt(copies=9/9)", "add up to 16"),
        ("tablee_dice(scoring=best)", "Choose from"),
    ],
)
def test_a_bad_parameter_names_its_cause(name, cause):
    with pytest.raises(tablee.SetupError, match=cause):
        pyspiel.load_game(name)


@pytest.mark.parametrize("action", [6, 10_000])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    state = pyspiel.load_game("tablee_dice").new_initial_state()
    with pytest.raises(tablee.MoveError):
        state.apply_action(action)
    assert state.history() == []
