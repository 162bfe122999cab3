"""A game described as JSON, for pages that offer it without knowing it."""

from __future__ import annotations

from typing import Any

from tablee.core.bots import bot_levels
from tablee.core.game import Game


def describe_game(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "title": game.title.to_json(),
        "age": game.age,
        "credit": game.credit.to_json() if game.credit else None,
        "seat_counts": list(game.seat_counts),
        "has_secrets": game.has_secrets,
        "has_coach": game.coach is not None,
        "bots": list(bot_levels(game)),
        "options": [
            {
                "id": option.id,
                "label": option.label.to_json(),
                "defaults": {str(count): option.default(count) for count in game.seat_counts},
                "choices": [
                    {"value": choice.value, "label": choice.label.to_json()}
                    for choice in option.choices
                ],
            }
            for option in game.options
        ],
        "pieces": [
            {
                "id": piece.id,
                "kind": piece.kind,
                "name": piece.name.to_json(),
                "note": piece.note.to_json() if piece.note else None,
            }
            for piece in game.pieces
        ],
    }
