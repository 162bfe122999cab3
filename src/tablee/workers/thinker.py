"""Bots' moves and hints for a server, computed where no table waits for them."""

from __future__ import annotations

import asyncio
from concurrent.futures import ThreadPoolExecutor

from tablee.core.extensions import BotSpec, Hint
from tablee.core.game import View
from tablee.core.registry import find_game
from tablee.tables.thinking import choose_move
from tablee.workers.pool import Pools

LONG_PLAYOUTS = 20_000
"""Bots that ask for more wait in a pool of their own, so that ordinary experts never do."""


class PoolThinker:
    def __init__(self, pools: Pools) -> None:
        self._pools = pools
        self._thread = ThreadPoolExecutor(1, "quick-bots")

    async def move(self, game_id: str, bot: BotSpec, view: View) -> str:
        if not bot.is_slow:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, choose_move, game_id, bot, view)
        is_long = (bot.playouts or 0) > LONG_PLAYOUTS
        pool = self._pools.long_bots if is_long else self._pools.bots
        return await pool.run(choose_move, game_id, bot, view)

    async def hint(self, game_id: str, view: View, seed: int) -> Hint:
        return await self._pools.hints.run(find_hint, game_id, view, seed)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def find_hint(game_id: str, view: View, seed: int) -> Hint:
    game = find_game(game_id)
    coach = game.coach or game.light_coach
    assert coach
    return coach().hint(view, seed)
