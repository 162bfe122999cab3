"""What a game calls its roles and its tallies."""

from __future__ import annotations

from tablee.core.game import Game
from tablee.core.messages import Message, verbatim
from tablee.core.text import Text


def role_heading(game: Game) -> Message:
    roles = game.questions.roles
    return roles.heading if roles else Text("Rôle", "Role")


def tally_name(game: Game, tally: str) -> Message:
    return game.questions.tallies.get(tally, verbatim(tally))
