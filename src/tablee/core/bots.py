"""Bots by name: `random`, a game's own levels, and `expert:N`."""

from __future__ import annotations

from random import Random

from tablee.core.errors import SetupError
from tablee.core.extensions import Bot
from tablee.core.extensions import BotSpec as BotSpec
from tablee.core.game import Game, View
from tablee.core.messages import Message, listing, quote

MAX_PLAYOUTS = 1_000_000


def bot_levels(game: Game) -> tuple[str, ...]:
    return ("random", *(game.bots().LEVELS if game.bots else ()))


def parse_bot(game: Game, name: str) -> BotSpec:
    level, colon, budget = (part.strip() for part in name.lower().partition(":"))
    levels = bot_levels(game)
    if level not in levels or (colon and level != "expert"):
        known = [*levels, "expert:N"] if "expert" in levels else levels
        raise SetupError(Message("core.unknown-bot", name=quote(name), known=listing(known)))
    if not colon:
        return BotSpec(level)
    if not (budget.isdecimal() and len(budget) < 10 and 1 <= int(budget) <= MAX_PLAYOUTS):
        raise SetupError(Message("core.playouts", name=quote(name), most=MAX_PLAYOUTS))
    return BotSpec(level, int(budget))


def random_bot(view: View, rng: Random) -> str:
    return rng.choice(view.legal)


def make_bot(game: Game, spec: BotSpec) -> Bot:
    if spec.level == "random" or not game.bots:
        return random_bot
    return game.bots().make(spec.level, spec.playouts)
