"""Bots' turns. They belong to the server, and go on with no page open."""

from __future__ import annotations

import asyncio
import logging
import secrets
from concurrent.futures import ThreadPoolExecutor

from tablee.core.bots import BotSpec, parse_bot
from tablee.core.game import View
from tablee.storage.errors import StorageError
from tablee.tables.position import Position
from tablee.tables.errors import Refusal
from tablee.tables.table import Table
from tablee.tables.thinking import choose_move
from tablee.tables.turns import Turns
from tablee.workers import Pools, WorkerError

LONG_PLAYOUTS = 20_000
"""Bots that ask for more wait in a pool of their own, so that ordinary experts never do."""

log = logging.getLogger(__name__)


class Bots:
    """Two processes may think about one turn, but the table's version lets only one play it."""

    def __init__(self, turns: Turns, pools: Pools) -> None:
        self._turns, self._pools = turns, pools
        self._thread = ThreadPoolExecutor(1, "quick-bots")
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False

    def wake(self, table: Table) -> None:
        if table.position.row.waits_for == "bot" and not (table.thinking or self._is_closed):
            table.thinking = asyncio.create_task(self._play_turns(table))
            self._tasks.add(table.thinking)
            table.thinking.add_done_callback(self._tasks.discard)

    async def _play_turns(self, table: Table) -> None:
        try:
            while (position := table.position).row.waits_for == "bot":
                await self._turns.play_for_bot(table, position, await self._choose(position))
        except (Refusal, StorageError):
            pass  # The table is gone, or the upkeep will wake it when the database is back.
        except Exception:
            log.exception("A bot could not play at the table %s.", table.id)
        finally:
            table.thinking = None

    async def _choose(self, position: Position) -> str:
        match, game = position.match, position.match.setup.game
        seat = match.to_act
        assert isinstance(seat, int)
        view, spec = match.view(seat), parse_bot(game, position.seats[seat].bot or "random")
        if len(view.legal) == 1:
            return view.legal[0]
        stand_ins = [BotSpec("medium")] if spec.is_slow else []
        for bot in (spec, *stand_ins):
            trace: Exception | None = None
            try:
                move = await self._think(game.id, bot, view)
                if move in view.legal:
                    return move
                trouble = "chose a move that is not legal"
            except Exception as error:
                # A pool has already logged its worker's trace.
                trouble, trace = "failed", None if isinstance(error, WorkerError) else error
            words = "The bot %s %s at the table %s. A simpler one plays this move."
            log.error(words, bot, trouble, position.row.id, exc_info=trace)
        return secrets.choice(view.legal)

    async def _think(self, game_id: str, spec: BotSpec, view: View) -> str:
        if not spec.is_slow:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, choose_move, game_id, spec, view)
        is_long = (spec.playouts or 0) > LONG_PLAYOUTS
        pool = self._pools.long_bots if is_long else self._pools.bots
        return await pool.run(choose_move, game_id, spec, view)

    async def close(self) -> None:
        self._is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._thread.shutdown(cancel_futures=True)
