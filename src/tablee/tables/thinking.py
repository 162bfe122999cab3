"""What bots and the coach compute, in a worker process or a thread. They get a view and no more."""

from __future__ import annotations

from random import Random

from tablee.core.bots import BotSpec, make_bot
from tablee.core.extensions import Hint
from tablee.core.game import View
from tablee.core.registry import find_game


def choose_move(game_id: str, spec: BotSpec, view: View) -> str:
    return make_bot(find_game(game_id), spec)(view, Random())


def find_hint(game_id: str, view: View, seed: int) -> Hint:
    coach = find_game(game_id).coach
    assert coach
    return coach().hint(view, seed)
