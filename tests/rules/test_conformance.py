"""`check_game` passes every registered game and an outside one, and finds each kind of fault."""

from dataclasses import replace

import pytest

import tablee
from tablee.core.registry import installed_games
from tests.support import tiny_game

STICKS = tiny_game.GAME


@pytest.mark.parametrize("game", [*installed_games().values(), STICKS], ids=lambda game: game.id)
def test_a_game_conforms(game):
    tablee.check_game(game, games=2)


FAULTS = {
    "add up to 1": {"outcomes": lambda s: [(o, 0.4) for o, _ in STICKS.rules[1].outcomes(s)]},
    "listed twice": {"legal_moves": lambda state: tiny_game.legal_moves(state) * 2},
    "only at the end": {"winners": lambda _: (0,)},
    "only the view of the seat to act": {"view": lambda s, _: tiny_game.view(s, s.to_act)},
    "all see the same events": {"event": lambda _, move, seat: {"type": move, "seat": seat}},
    "only what events told": {"event": lambda *_: {"type": "something"}},
}


@pytest.mark.parametrize("rule", FAULTS)
def test_a_fault_is_named(rule):
    broken = replace(STICKS, rules={1: replace(STICKS.rules[1], **FAULTS[rule])})
    with pytest.raises(AssertionError, match=rule):
        tablee.check_game(broken)
