"""What a game calls its pieces, its roles and its tallies."""

from __future__ import annotations

import json

from tablee.core.game import Game
from tablee.core.messages import Message, verbatim
from tablee.core.options import Options


def capitalised(name: Message) -> Message:
    return Message("{Name}", name=name)


def piece_name(game: Game, piece_id: str) -> Message:
    return next(
        (piece.name for piece in game.every_piece if piece.id == piece_id), verbatim(piece_id)
    )


def role_heading(game: Game) -> Message:
    roles = game.questions.roles
    return roles.heading if roles else Message("lab.report.role")


def tally_name(game: Game, tally: str) -> Message:
    return game.questions.tallies.get(tally, verbatim(tally))


def as_typed(options: Options) -> str:
    """The options as `--option` takes them."""
    return " ".join(
        f"{name}={value if isinstance(value, str) else json.dumps(value, separators=(',', ':'))}"
        for name, value in options.items()
    )
