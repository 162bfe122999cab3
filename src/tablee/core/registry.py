"""The installed games, found through the `tablee.games` entry point."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from tablee.core.errors import SetupError
from tablee.core.game import Game
from tablee.core.messages import Message, listing, quote


@cache
def installed_games() -> Mapping[str, Game]:
    """By id, the youngest players' games first."""
    found: list[Game] = [point.load() for point in entry_points(group="tablee.games")]
    return {game.id: game for game in sorted(found, key=lambda game: (game.age, game.id))}


def find_game(name: str) -> Game:
    game = installed_games().get(name.strip().lower())
    if game is None:
        raise SetupError(
            Message("core.unknown-game", name=quote(name), known=listing(installed_games()))
        )
    return game
