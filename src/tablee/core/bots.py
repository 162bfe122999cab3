"""Bots by name: `random`, a game's own levels, and `expert:N`."""

from __future__ import annotations

from random import Random

from tablee.core.errors import SetupError
from tablee.core.extensions import Bot
from tablee.core.extensions import BotSpec as BotSpec
from tablee.core.game import Game, View
from tablee.core.messages import Message, listing, quote
from tablee.core.options import Options

MAX_PLAYOUTS = 1_000_000


def bot_levels(game: Game, options: Options | None = None) -> tuple[str, ...]:
    """With complete options, only those that can play by them."""
    levels = ("random", *(game.bots().LEVELS if game.bots else ()))
    is_limited = options is not None and game.limitation(options)
    return tuple(level for level in levels if not (is_limited and BotSpec(level).is_slow))


def parse_bot(game: Game, name: str, options: Options | None = None) -> BotSpec:
    """With complete options, it also refuses a bot that can't play by them."""
    level, colon, budget = (part.strip() for part in name.lower().partition(":"))
    levels = bot_levels(game)
    if level not in levels or (colon and level != "expert"):
        known = [*levels, "expert:N"] if "expert" in levels else levels
        raise SetupError(Message("core.unknown-bot", name=quote(name), known=listing(known)))
    if options is not None and BotSpec(level).is_slow and (reason := game.limitation(options)):
        raise SetupError(reason)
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
