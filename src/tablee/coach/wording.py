"""Moves and events as messages, whose seats and pieces are values."""

from __future__ import annotations

from tablee.core.game import Game, View
from tablee.core.match import Match
from tablee.core.messages import Message, Words, verbatim


def label(game: Game, view: View, move: str) -> Message:
    """A legal move in the players' words, or its notation if the game has none."""
    return game.terminal().label(view, move) if game.terminal else verbatim(move)


def story(before: Match, move: str, seat: int | None) -> Message | None:
    """What `seat` saw happen. A record has no names, so seat 0 is the message `@0`."""
    game = before.setup.game
    if not game.terminal:
        return None
    event = before.setup.rules.event(before.state, move, seat)
    return game.terminal().narrate(event, [Message(f"@{index}") for index in range(before.players)])


def placeholders(match: Match) -> Words:
    """In the wire's `fr` and `en`, `{@0}` stands for a seat and `{belle}` for a piece."""
    seats = {f"@{seat}": f"{{@{seat}}}" for seat in range(match.players)}
    return {**match.setup.game.placeholders, **seats}
