"""What the adapters share."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tablee.core.errors import MalformedMove, SetupError
from tablee.core.extensions import Learning
from tablee.core.game import Game, View
from tablee.core.match import Setup, set_up
from tablee.core.messages import Message, quote
from tablee.core.options import Options


class Numbering:
    """Moves as action numbers, and back."""

    def __init__(self, moves: tuple[str, ...]) -> None:
        self.moves = moves
        self.numbers = {move: number for number, move in enumerate(moves)}

    def move(self, action: Any) -> str:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.moves):
            raise MalformedMove(
                Message("adapters.action", last=len(self.moves) - 1, action=quote(action))
            )
        return self.moves[number]


@contextmanager
def needing_extra(extra: str, *modules: str) -> Iterator[None]:
    """Around the imports of `modules`, which the extra installs."""
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in modules:
            raise
        message = f'This adapter needs the {extra} extra: pip install "tablee[{extra}]"'
        raise ModuleNotFoundError(message, name=error.name) from None


def learning_of(game: Game) -> Learning:
    if not game.learning:
        raise SetupError(Message("adapters.no-learning", game=game.id))
    return game.learning()


def learnable(game: str, players: int, options: Options) -> Setup:
    setup = set_up(game, players, options)
    if reason := setup.game.limitation(setup.options):
        raise SetupError(reason)
    return setup


def payoffs(setup: Setup, state: Any) -> list[float]:
    """Zero until the end. Then alone, the score; else a zero sum in which a sole winner gets 1."""
    players = setup.players
    if state.to_act is not None:
        return [0.0] * players
    if players == 1:
        return [float(setup.rules.scores(state)[0])]
    winners = setup.rules.winners(state) or range(players)
    return [
        (players * (seat in winners) / len(winners) - 1) / (players - 1) for seat in range(players)
    ]


def seat_names(players: int) -> list[str]:
    return [f"player_{seat}" for seat in range(players)]


def draw(setup: Setup, view: View) -> str:
    if not setup.game.terminal:
        return repr(view)
    return setup.game.terminal().draw(view, seat_names(setup.players), "en")
