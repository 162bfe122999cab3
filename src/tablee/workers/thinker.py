"""Bots' moves and hints for a server, computed where no table waits for them."""

from __future__ import annotations

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tablee.core.errors import KernelsAbsent
from tablee.core.extensions import BotSpec, Hint
from tablee.core.game import View
from tablee.core.registry import find_game
from tablee.tables.thinking import choose_move
from tablee.workers.pool import WorkerError
from tablee.workers.pools import Pools

LONG_PLAYOUTS = 20_000
"""Bots that ask for more wait in a pool of their own, so that ordinary experts never do."""


class PoolThinker:
    def __init__(self, pools: Pools) -> None:
        self._pools, self._warm_up = pools, pools.warm_up
        self._thread = ThreadPoolExecutor(1, "quick-bots")

    def is_ready(self, game_id: str, bot: BotSpec) -> bool:
        return not bot.is_slow or self._warm_up.readiness("play", game_id) != "compiling"

    async def move(self, game_id: str, bot: BotSpec, view: View) -> str:
        if not bot.is_slow:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, choose_move, game_id, bot, view)
        is_long = (bot.playouts or 0) > LONG_PLAYOUTS
        pool = self._pools.long_bots if is_long else self._pools.play
        return await pool.run(choose_move, game_id, bot, view)

    async def hint(self, game_id: str, view: View, seed: int) -> Hint:
        """From the light coach, which says that it estimates, while the full one can't answer."""
        game = find_game(game_id)
        if not game.light_coach:
            return await self._pools.play.run(find_hint, game_id, view, seed)
        if game.coach and self._warm_up.readiness("play", game_id) == "ready":
            with suppress(WorkerError, KernelsAbsent):
                return await self._pools.play.run(find_hint, game_id, view, seed)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, game.light_coach().hint, view, seed)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def find_hint(game_id: str, view: View, seed: int) -> Hint:
    coach = find_game(game_id).coach
    assert coach
    return coach().hint(view, seed)
