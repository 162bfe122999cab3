"""The games, with the bots and the coach that this door can offer."""

from __future__ import annotations

from collections.abc import Set

from tablee.api.house import Call
from tablee.api.routes import Routes
from tablee.core.bots import BotSpec
from tablee.core.capabilities import Capability
from tablee.core.descriptions import GameBody, describe_game, describe_game_with
from tablee.core.errors import SetupError
from tablee.core.messages import Message
from tablee.core.registry import find_game, installed_games
from tablee.tables.buddy import parse_seat_bot

routes = Routes("server")


def as_offered(capabilities: Set[Capability], description: GameBody) -> GameBody:
    if "kernels" in capabilities:
        return description
    bots = [level for level in description["bots"] if not BotSpec(level).is_slow]
    has_coach = find_game(description["id"]).light_coach is not None
    return description | {"bots": bots, "has_coach": has_coach}


def check_bot(capabilities: Set[Capability], game: str, bot: str | None) -> None:
    """A weaker bot must never play under the expert's name."""
    if bot and "kernels" not in capabilities and parse_seat_bot(find_game(game), bot).is_slow:
        raise SetupError(Message("offline.no-expert"))


@routes.add("GET /api/games")
async def list_games(call: Call) -> list[GameBody]:
    """The installed games, with their seat counts, options, bots and pieces."""
    games = installed_games().values()
    return [as_offered(call.house.capabilities, describe_game(game)) for game in games]


@routes.add("GET /api/games/{game}")
async def describe_one_game(call: Call, game: str, options: str = "{}") -> GameBody:
    """With the seat counts that those options (JSON) allow, and what each piece then does."""
    return as_offered(call.house.capabilities, describe_game_with(game, options))
