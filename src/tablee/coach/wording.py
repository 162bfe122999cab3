"""Moves and events in words, for pages: `{@0}` stands for a seat and `{belle}` for a piece."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from tablee.core.catalogues import Language
from tablee.core.game import Game, View
from tablee.core.match import Match
from tablee.core.messages import Message
from tablee.core.text import Text


def label(game: Game, view: View, move: str, language: Language) -> str:
    """A legal move in the players' words, or its notation if the game has none."""
    if not game.terminal:
        return move
    room = game.terminal()
    return room.label(view, move, language)


def marked_label(game: Game, view: View, move: str) -> Message:
    return _marked(game, lambda language: label(game, view, move, language))


def marked_story(before: Match, move: str, seat: int | None) -> Message:
    """What `seat` saw happen. Empty for an event that needs no sentence."""
    game = before.setup.game
    if not game.terminal:
        return _marked(game, lambda _: "")
    room = game.terminal()
    event = before.setup.rules.event(before.state, move, seat)
    names = [f"{{@{index}}}" for index in range(before.players)]
    return _marked(game, lambda language: room.narrate(event, names, language))


def _marked(game: Game, say: Callable[[Language], str]) -> Message:
    """An edition renames and redraws pieces, so the page needs to know where they are."""

    def mark(language: Language) -> str:
        pattern, ids = _mentions(game, language)
        return pattern.sub(lambda found: f"{{{ids[found[0]]}}}", say(language))

    return Text(mark("fr"), mark("en")) if game.pieces else Text(say("fr"), say("en"))


@cache
def _mentions(game: Game, language: Language) -> tuple[re.Pattern[str], dict[str, str]]:
    ids = {word: piece.id for piece in game.pieces for word in (piece.id, piece.name.say(language))}
    longest_first = sorted(ids, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b"), ids
