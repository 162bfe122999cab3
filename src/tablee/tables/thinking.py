"""Where bots' moves and hints come from. They are computed from one seat's view and no more."""

from __future__ import annotations

import asyncio
from random import Random
from typing import Protocol

from tablee.core.bots import BotSpec
from tablee.core.extensions import Hint
from tablee.core.game import View
from tablee.core.registry import find_game
from tablee.tables.buddy import make_seat_bot
from tablee.tables.errors import TableError


class Thinker(Protocol):
    def is_ready(self, game_id: str, bot: BotSpec) -> bool:
        """Until it is, the table waits for that bot, and shows why."""

    async def move(self, game_id: str, bot: BotSpec, view: View) -> str: ...

    async def hint(self, game_id: str, view: View, seed: int) -> Hint: ...


class InlineThinker:
    """Thinks on the event loop, with the light coach: for a few tables and quick bots."""

    def is_ready(self, game_id: str, bot: BotSpec) -> bool:
        return True

    async def move(self, game_id: str, bot: BotSpec, view: View) -> str:
        # Lets the move before this one be answered and shown first.
        await asyncio.sleep(0)
        return choose_move(game_id, bot, view)

    async def hint(self, game_id: str, view: View, seed: int) -> Hint:
        coach = find_game(game_id).light_coach
        if coach is None:
            raise TableError("no-coach")
        return coach().hint(view, seed)


def choose_move(game_id: str, bot: BotSpec, view: View) -> str:
    return make_seat_bot(find_game(game_id), bot)(view, Random())
