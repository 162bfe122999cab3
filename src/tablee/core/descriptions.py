"""A game described as JSON, for pages that offer it without knowing it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Annotated, Any, TypedDict, cast

from tablee.core.bots import bot_levels
from tablee.core.errors import SetupError
from tablee.core.game import Game, Piece
from tablee.core.json_text import read_json
from tablee.core.messages import Message, MessageBody, quote
from tablee.core.options import Ability, Options, abilities
from tablee.core.registry import find_game
from tablee.core.variants import Family


class OptionChoice(TypedDict):
    value: Any
    label: MessageBody


class Labelled(TypedDict):
    id: str
    label: MessageBody


class GameOption(Labelled):
    defaults: Annotated[dict[str, Any], "By seat count."]
    choices: list[OptionChoice]


class GameInvention(Labelled):
    actions: Annotated[Mapping[str, tuple[str, ...]], "The tiles that each action takes."]


class OwnOption(Labelled):
    default: Any


class OwnRule(TypedDict):
    id: str
    text: MessageBody


class GameWarning(TypedDict):
    code: str
    about: str
    text: MessageBody


class GamePiece(TypedDict):
    id: str
    kind: str
    name: MessageBody
    note: MessageBody | None
    tiles: Annotated[Mapping[str, str] | None, "What its note is made of."]
    in_box: Annotated[bool, "Whether the options leave it out of the game."]
    copies: int | None
    worth: int | None
    effect: str | None
    sentence: Annotated[MessageBody | None, "All of a card, in one."]


class GameBody(TypedDict):
    id: str
    title: MessageBody
    age: int
    credit: MessageBody | None
    seat_counts: Sequence[int]
    has_secrets: bool
    has_coach: bool
    has_buddy: bool
    facts: Annotated[dict[str, Any], "What the game tells its board, such as the deck's size."]
    bots: list[str]
    options: list[GameOption]
    inventions: Annotated[list[GameInvention], "The options that are built from tiles."]
    own_options: Annotated[list[OwnOption], "Those that make another game of it."]
    families: list[Family]
    spare_families: Annotated[list[Family], "Those that options may add."]
    pieces: list[GamePiece]
    own_rules: Annotated[list[OwnRule], "What the own options change, a sentence each."]
    warnings: Annotated[list[GameWarning], "Of what can't work."]
    limitation: Annotated[MessageBody | None, "Why some bots are absent."]


def describe_game_with(name: str, options_json: str) -> GameBody:
    """Raises `TableeError`."""
    if not isinstance(options := read_json(options_json), dict):
        raise SetupError(Message("options.not-an-object", value=quote(options_json)))
    return describe_game(find_game(name), options)


def describe_game(game: Game, options: Options | None = None) -> GameBody:
    chosen, variant = game.complete(options or {}), game.variant(options or {})
    able, in_play = abilities(game.options, chosen), {family.id for family in variant.families}
    return {
        "id": game.id,
        "title": game.title.to_json(),
        "age": game.age,
        "credit": game.credit.to_json() if game.credit else None,
        "seat_counts": game.seats_for(options or {}),
        "has_secrets": game.has_secrets,
        "has_coach": game.coach is not None,
        "has_buddy": game.childhood is not None,
        "facts": dict(variant.facts),
        "bots": list(bot_levels(game, chosen)),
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
            if not (option.invention or option.fits)
        ],
        "inventions": [
            {"id": option.id, "label": option.label.to_json(), "actions": option.invention.actions}
            for option in game.options
            if option.invention
        ],
        "own_options": [
            {
                "id": one.id,
                "label": one.label.to_json(),
                "default": one.default(game.seat_counts[0]),
            }
            for one in game.options
            if one.fits and not one.invention
        ],
        "families": [_as_json(family) for family in variant.families],
        "spare_families": [_as_json(one) for one in game.every_family if one.id not in in_play],
        "pieces": [_describe_piece(piece, able) for piece in variant.pieces],
        "own_rules": [{"id": id, "text": text.to_json()} for id, text in variant.own_rules.items()],
        "warnings": [
            {"code": one.code, "about": one.about, "text": one.text.to_json()}
            for one in variant.warnings
        ],
        "limitation": variant.limitation.to_json() if variant.limitation else None,
    }


def _as_json(family: Family) -> Family:
    return cast(Family, asdict(family))


def _describe_piece(piece: Piece, able: Mapping[str, Ability | None]) -> GamePiece:
    ability = able.get(piece.id)
    note = ability.sentence if ability else piece.note
    return {
        "id": piece.id,
        "kind": piece.kind,
        "name": piece.name.to_json(),
        "note": note.to_json() if note else None,
        "tiles": ability.tiles if ability else None,
        "in_box": piece.id in able and not ability,
        "copies": piece.copies,
        "worth": piece.worth,
        "effect": piece.effect,
        "sentence": piece.sentence.to_json() if piece.sentence else None,
    }
