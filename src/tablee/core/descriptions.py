"""A game described as JSON, for pages that offer it without knowing it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from tablee.core.bots import bot_levels
from tablee.core.errors import SetupError
from tablee.core.game import Game, Piece
from tablee.core.json_text import read_json
from tablee.core.messages import Message, quote
from tablee.core.options import Ability, Options, abilities, complete_options
from tablee.core.registry import find_game


def describe_game_with(name: str, options_json: str) -> dict[str, Any]:
    """Raises `TableeError`."""
    if not isinstance(options := read_json(options_json), dict):
        raise SetupError(Message("options.not-an-object", value=quote(options_json)))
    return describe_game(find_game(name), options)


def describe_game(game: Game, options: Options | None = None) -> dict[str, Any]:
    chosen = complete_options(game.options, game.seat_counts[0], options or {})
    able = abilities(game.options, chosen)
    return {
        "id": game.id,
        "title": game.title.to_json(),
        "age": game.age,
        "credit": game.credit.to_json() if game.credit else None,
        "seat_counts": [count for count in game.seat_counts if _seats(game, count, options or {})],
        "has_secrets": game.has_secrets,
        "has_coach": game.coach is not None,
        "has_buddy": game.childhood is not None,
        "facts": dict(game.facts),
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
            if not option.invention
        ],
        "inventions": [
            {"id": option.id, "label": option.label.to_json(), "actions": option.invention.actions}
            for option in game.options
            if option.invention
        ],
        "families": [asdict(family) for family in game.families],
        "pieces": [_describe_piece(piece, able) for piece in game.pieces],
    }


def _seats(game: Game, players: int, options: Options) -> bool:
    try:
        complete_options(game.options, players, options)
    except SetupError:
        return False
    return True


def _describe_piece(piece: Piece, able: Mapping[str, Ability | None]) -> dict[str, Any]:
    ability = able.get(piece.id)
    note = ability.sentence if ability else piece.note
    return {
        "id": piece.id,
        "kind": piece.kind,
        "name": piece.name.to_json(),
        "note": note.to_json() if note else None,
        "tiles": ability.tiles if ability else None,
        "in_box": piece.id in able and not ability,
    }
