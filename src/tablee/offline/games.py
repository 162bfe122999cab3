"""What a game has to offer where there is only the standard library."""

from __future__ import annotations

from typing import Any

from tablee.core.bots import BotSpec, parse_bot
from tablee.core.errors import SetupError
from tablee.core.messages import Message
from tablee.core.registry import find_game


def as_offered(description: dict[str, Any]) -> dict[str, Any]:
    bots = [level for level in description["bots"] if not BotSpec(level).is_slow]
    has_coach = find_game(description["id"]).light_coach is not None
    return description | {"bots": bots, "has_coach": has_coach}


def check_bot(game: str, bot: str | None) -> None:
    """A weaker bot must never play under the expert's name."""
    if bot and parse_bot(find_game(game), bot).is_slow:
        raise SetupError(Message("offline.no-expert"))
