"""Bots by name: `random`, a game's own levels, and `expert:N`."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from tablee.core.errors import SetupError
from tablee.core.extensions import Bot, BotsRoom
from tablee.core.game import Game, View
from tablee.core.text import Text, listing, quote

MAX_PLAYOUTS = 1_000_000


class BotSpec(NamedTuple):
    level: str
    playouts: int | None = None

    def __str__(self) -> str:
        return self.level if self.playouts is None else f"{self.level}:{self.playouts}"

    @property
    def is_slow(self) -> bool:
        """Whether it may compile or search, which a server must do in another process."""
        return self.level == "expert"


def bot_levels(game: Game) -> tuple[str, ...]:
    if not game.has_room("bots"):
        return ("random",)
    room: BotsRoom = game.room("bots")
    return ("random", *room.LEVELS)


def parse_bot(game: Game, name: str) -> BotSpec:
    level, colon, budget = (part.strip() for part in name.lower().partition(":"))
    levels = bot_levels(game)
    if level not in levels or (colon and level != "expert"):
        known = [*levels, "expert:N"] if "expert" in levels else levels
        raise SetupError(
            Text(
                "Robot inconnu\u00a0: {name}. Robots possibles\u00a0: {known}.",
                "Unknown bot {name}. Choose from: {known}.",
            ).format(name=quote(name), known=listing(known))
        )
    if not colon:
        return BotSpec(level)
    if not (budget.isdecimal() and len(budget) < 10 and 1 <= int(budget) <= MAX_PLAYOUTS):
        raise SetupError(
            Text(
                "Dans {name}, le nombre de simulations doit aller de 1 à {most}.",
                "In {name}, the number of playouts must be from 1 to {most}.",
            ).format(name=quote(name), most=MAX_PLAYOUTS)
        )
    return BotSpec(level, int(budget))


def random_bot(view: View, rng: Random) -> str:
    return rng.choice(view.legal)


def make_bot(game: Game, spec: BotSpec) -> Bot:
    if spec.level == "random":
        return random_bot
    room: BotsRoom = game.room("bots")
    return room.make(spec.level, spec.playouts)
