"""The installed games, found through the `tablee.games` entry point."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from tablee.core.errors import SetupError
from tablee.core.game import Game
from tablee.core.messages import listing, quote
from tablee.core.text import Text


@cache
def installed_games() -> Mapping[str, Game]:
    """By id, the youngest players' games first."""
    found: list[Game] = [point.load() for point in entry_points(group="tablee.games")]
    return {game.id: game for game in sorted(found, key=lambda game: (game.age, game.id))}


def find_game(name: str) -> Game:
    game = installed_games().get(name.strip().lower())
    if game is None:
        raise SetupError(
            Text(
                "Jeu inconnu\u00a0: {name}. Jeux possibles\u00a0: {known}.",
                "Unknown game {name}. Choose from: {known}.",
            ).format(name=quote(name), known=listing(installed_games()))
        )
    return game
