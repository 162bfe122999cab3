from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import tablee
from tablee.adapters.pettingzoo import env
from tests.support.setups import every_setup

# PettingZoo warns of any dictionary observation but its own games', yet masks require one.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not|space for each agent)")

SEATS = [("dice", players, {}) for players in (1, 2, 3, 4)] + [
    ("hunt", players, {"hunters": hunters}) for players in (2, 3, 4) for hunters in (True, False)
]


def play_out(table, seed):
    """Play at random, and give each agent's final reward."""
    rng, rewards = Random(seed), {}
    table.reset(seed=seed)
    for agent in table.agent_iter():
        seen, rewards[agent], is_over, _, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        allowed = np.flatnonzero(seen["action_mask"])
        assert {table.moves[action] for action in allowed} == set(table.match.legal_moves)
        table.step(None if is_over else rng.choice(allowed))
    return [rewards[agent] for agent in table.possible_agents]


@pytest.mark.parametrize(("game", "players", "options"), SEATS)
def test_passes_pettingzoos_own_tests(game, players, options):
    api_test(env(game, players=players, **options), num_cycles=500)
    seed_test(lambda: env(game, players=players, **options), num_cycles=200)


@pytest.mark.parametrize("game", ["dice", "hunt"])
def test_every_setup_plays_to_a_record_whose_winners_are_paid(game):
    for seed, (_, players, options) in enumerate(every_setup(game)):
        table = env(game, players, **options)
        rewards = play_out(table, seed)
        match = tablee.replay(table.match.record())
        assert match.is_over
        if players == 1:
            assert rewards == list(match.scores)
        else:
            assert sum(rewards) == pytest.approx(0)
            assert [s for s, r in enumerate(rewards) if r == max(rewards)] == list(match.winners)
            assert len(match.winners) > 1 or max(rewards) == 1


def test_a_seed_fixes_the_game_and_the_next_one_differs():
    table = env("hunt")
    deals = []
    for seed in (3, None, np.int64(3), None):
        table.reset(seed=seed)
        deals.append(table.match.moves)
    assert deals[0] == deals[2] != deals[1] == deals[3]


def test_an_observation_ignores_the_other_hand():
    def observed(other_card, agent):
        table = env("hunt", hunters=False)
        table.reset(seed=0)
        own = ["deal M1", "deal M2", "deal A1", "deal A2", "deal S1"]
        moves = [*own, *["deal S2"] * 4, f"deal {other_card}", "flip A4", "draw M3"]
        table.unwrapped.match = tablee.replay(
            tablee.Record("hunt", 1, 2, {"hunters": False}, moves)
        )
        return table.observe(agent)["observation"].tolist()

    assert observed("M4", "player_0") == observed("A3", "player_0")
    assert observed("M4", "player_1") != observed("A3", "player_1")


@pytest.mark.parametrize("action", [-1, 10_000, 1.5, "enchant belle", None, 6])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    table = env("dice")
    table.reset(seed=0)
    with pytest.raises(tablee.MoveError):
        table.step(action)
    assert table.match.moves == ()
    assert table.agent_selection == "player_0"


def test_text_shows_only_the_hand_of_the_agent_to_act(capsys):
    table = env("hunt", hunters=False, render_mode="ansi")
    table.reset(seed=1)
    assert " ".join(table.match.view(0).hand) in table.render()
    assert "player_1's hand" not in table.render()
    env("hunt", hunters=False, render_mode="human").reset(seed=1)
    assert capsys.readouterr().out == table.render() + "\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "Choose from: dice, hunt"),
        ({"game": "hunt", "players": 1}, "2 to 4 players"),
        ({"game": "hunt", "turns": 2}, "Unknown option"),
        ({"game": "dice", "render_mode": "rgb_array"}, "Choose from: ansi, human"),
    ],
)
def test_a_bad_setup_names_its_cause(arguments, cause):
    with pytest.raises(tablee.SetupError, match=cause):
        env(**arguments)
