"""The robot that is a child's size, `buddy:N`, and the rule that matches it to her.

It gets its seat's view like any bot, and its size is part of its seat, so a game never changes it.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import partial
from typing import Any

from tablee.core.bots import BotSpec, make_bot, parse_bot
from tablee.core.extensions import Bot
from tablee.core.game import Game
from tablee.core.match import Match
from tablee.core.options import Options

BUDDY = "buddy"
FULL_SIZE = 100

MEMORY = 4
"""About how many of her latest games tell her skill."""
STEP, MOST_LEAN = 3, 30
"""What each win or loss against it adds, and at most, for what her moves don't tell."""


@dataclass(frozen=True, slots=True)
class Growth:
    """All that her device keeps of how she plays one game. `size` is that of her next robot."""

    games: int = 0
    skill: int = 0
    lean: int = 0
    size: int = 0


def parse_seat_bot(game: Game, name: str, options: Options | None = None) -> BotSpec:
    """Any of the game's levels, or `buddy:N`. Raises `SetupError`."""
    found = re.fullmatch(rf"{BUDDY}:([0-9]{{1,3}})", name)
    if found and game.childhood and int(found[1]) <= FULL_SIZE:
        return BotSpec(BUDDY, int(found[1]))
    return parse_bot(game, name, options)


def make_seat_bot(game: Game, spec: BotSpec) -> Bot:
    if spec.level == BUDDY and game.childhood:
        return partial(game.childhood().play, size=(spec.playouts or 0) / FULL_SIZE)
    return make_bot(game, spec)


def grow(before: Growth, match: Match, seat: int, buddies: list[int]) -> Growth:
    """After a finished game. How she chose says more than who won, which is mostly luck."""
    childhood = match.setup.game.childhood
    shown = childhood().size_shown(choices_of(match, seat)) if childhood else None
    if shown is None:
        return before
    games = before.games + 1
    skill = round(before.skill + (FULL_SIZE * shown - before.skill) / min(games, MEMORY))
    lean = before.lean
    # Its first two games are gentle on purpose, so winning them says nothing.
    if buddies and games > 2:
        lean += STEP * ((seat in match.winners) - any(one in match.winners for one in buddies))
    lean = max(-MOST_LEAN, -skill, min(lean, MOST_LEAN, FULL_SIZE - skill))
    return Growth(games, skill, lean, (skill + lean) // (2 if games == 1 else 1))


def choices_of(match: Match, seat: int) -> list[tuple[Any, str]]:
    rules, state = match.setup.rules, Match.begin(match.setup).state
    choices = []
    for move in match.moves:
        if state.to_act == seat:
            choices.append((rules.view(state, seat), move))
        state = rules.play(state, move)
    return choices
