"""What the adapters ask of a game, and what they share."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, Protocol

from tablee.core.errors import MalformedMove, SetupError
from tablee.core.extensions import TerminalRoom
from tablee.core.game import Event, Game, View
from tablee.core.match import Setup
from tablee.core.options import Options
from tablee.core.text import Text, quote

Resampler = Callable[[Random], Sequence[str]]
"""Draws the moves of a legal game in which the seat would have seen just the same."""


class LearningRoom(Protocol):
    """A game's `learning.py`. Trained models rely on its numbers and features: never reorder."""

    MOVES: tuple[str, ...]
    """Every move that a seat may ever make. Its place here is its action number."""
    OUTCOMES: tuple[str, ...]
    """The same for chance."""

    def longest_game(self, players: int, options: Options) -> int:
        """The most moves and outcomes in one game."""

    def best_score(self, options: Options) -> int:
        """A score that no seat can pass."""

    def features(self, view: Any) -> Mapping[str, Sequence[float]]:
        """A seat's view as named lists of numbers from 0 to 1, whose sizes the set-up fixes."""

    def resampler(self, seen: Sequence[tuple[Any, Event]], now: Any) -> Resampler:
        """Only for a game with secrets. It gets one seat's events, each with the view before it."""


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
                Text(
                    "Une action est un nombre entier de 0 à {last}, et non {action}.",
                    "An action is a whole number from 0 to {last}, not {action}.",
                ).format(last=len(self.moves) - 1, action=quote(action))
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


def learning_room(game: Game) -> LearningRoom:
    if not game.has_room("learning"):
        raise SetupError(
            Text(
                "Le jeu {game} n’a pas de module learning, dont les adaptateurs ont besoin.",
                "The game {game} has no learning module, which the adapters need.",
            ).format(game=game.id)
        )
    room: LearningRoom = game.room("learning")
    return room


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
    if not setup.game.has_room("terminal"):
        return repr(view)
    room: TerminalRoom = setup.game.room("terminal")
    return room.draw(view, seat_names(setup.players), "en")
