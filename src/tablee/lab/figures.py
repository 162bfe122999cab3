"""Numbers and names as people read them, in both languages."""

from __future__ import annotations

import json

from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.options import Options
from tablee.core.text import Text


def number(value: float, decimals: int = 0) -> Message:
    english = f"{value:z,.{decimals}f}"
    return Text(english.replace(",", "\u00a0").replace(".", ","), english)


def capitalised(text: Message) -> Message:
    return Text(text.fr[:1].upper() + text.fr[1:], text.en[:1].upper() + text.en[1:])


def piece_name(game: Game, piece_id: str) -> Message:
    named = (piece.name for piece in game.pieces if piece.id == piece_id)
    return next(named, Text(piece_id, piece_id))


def as_typed(options: Options) -> str:
    """The options as `--option` takes them."""
    return " ".join(
        f"{name}={value if isinstance(value, str) else json.dumps(value, separators=(',', ':'))}"
        for name, value in options.items()
    )
