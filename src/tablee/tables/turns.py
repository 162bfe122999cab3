"""Turns, people's and bots': a move is judged, stored with what chance does next, then shown."""

from __future__ import annotations

import asyncio
import logging
import secrets
import time
from dataclasses import replace
from functools import partial
from typing import Any

from tablee.core.bots import BotSpec, bot_levels
from tablee.core.errors import TableeError
from tablee.core.extensions import Hint
from tablee.core.game import View
from tablee.tables.buddy import parse_seat_bot
from tablee.tables.cache import TableCache
from tablee.tables.copies import unmarked
from tablee.tables.errors import StorageError, TableError
from tablee.tables.store import Store
from tablee.tables.table import Position, Table, waits_for
from tablee.tables.thinking import Thinker

READY_POLL_SECONDS = 0.2

log = logging.getLogger(__name__)


class Turns:
    """Two peers may think about one bot's turn, but the table's version lets only one play it."""

    def __init__(self, cache: TableCache, store: Store, thinker: Thinker) -> None:
        self._cache, self._store, self._thinker = cache, store, thinker
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False

    async def play(self, table: Table, key: str | None, seq: object, move: Any) -> int:
        """Play for the holder of a token, and return their seat once the move is stored."""

        async def attempt() -> int:
            seat = table.position.seat_of(key)
            if seat is None:
                raise TableError("no-seat")
            if type(seq) is not int:
                raise TableError("bad-seq")
            if seq != table.position.row.seq:
                raise TableError("stale")
            _check_turn(table.position, seat)
            await self._store_move(table, move)
            return seat

        try:
            return await self._cache.change(table, attempt)
        finally:
            self.wake(table)

    async def _store_move(self, table: Table, move: str) -> None:
        row, seats, before = table.position
        copies = table.copies if isinstance(move, str) else None
        moved = before.play(unmarked(move) if copies else move)
        match = moved.resolve_chance()
        lines = match.moves[row.seq :]
        if copies and "#" in move:
            # A copy that she can't see is ignored, so that naming it tells her nothing.
            line, seat = f"{lines[0]}#{move.partition('#')[2]}", before.to_act
            if isinstance(seat, int) and copies.holds(seat, line.rpartition(" ")[2]):
                lines = (line, *lines[1:])
        row = row._replace(
            version=row.version + 1,
            seq=len(match.moves),
            waits_for=waits_for(match, seats),
            updated=int(time.time()),
        )
        await self._store.add_moves(row, lines)
        if copies:
            copies.lines += lines
        table.advance(moved, Position(row, seats, match))

    def wake(self, table: Table) -> None:
        """If a bot has the move, the bots play on by themselves, with or without a page open."""
        if table.position.row.waits_for == "bot" and not (table.thinking or self._is_closed):
            table.thinking = asyncio.create_task(self._play_bots(table))
            self._tasks.add(table.thinking)
            table.thinking.add_done_callback(self._tasks.discard)

    async def _play_bots(self, table: Table) -> None:
        try:
            while (position := table.position).row.waits_for == "bot" and not table.ending:
                match, seat = position.match, position.match.to_act
                assert isinstance(seat, int)
                bot = parse_seat_bot(match.setup.game, position.seats[seat].bot or "random")
                if not self._thinker.is_ready(position.row.game, bot):
                    table.show_warming_up(seat)
                    await asyncio.sleep(READY_POLL_SECONDS)
                    continue
                table.show_warming_up(None)
                move = await self._choose(position, bot, match.view(seat))
                await self._cache.change(table, partial(self._settle, table, position, seat, move))
        except (TableError, StorageError):
            pass  # The table is gone, or will be woken when the store is back.
        except Exception:
            log.exception("A bot could not play at the table %s.", table.id)
        finally:
            table.thinking = None
            table.show_warming_up(None)

    async def _choose(self, position: Position, bot: BotSpec, view: View) -> str | None:
        """None once the bot has failed twice."""
        if len(view.legal) == 1 or bot.level == "random":
            return secrets.choice(view.legal)
        for _ in range(2):
            trace: Exception | None = None
            try:
                move = await self._thinker.move(position.row.game, bot, view)
                if move in view.legal:
                    return move
                trouble = "chose a move that is not legal"
            except Exception as error:
                # A thinker that refuses has already logged why.
                trouble, trace = "failed", None if isinstance(error, TableeError) else error
            log.error(
                "The bot %s %s at the table %s.", bot, trouble, position.row.id, exc_info=trace
            )
        return None

    async def _settle(self, table: Table, seen: Position, seat: int, move: str | None) -> None:
        """With no move, the next bot down takes the seat, under its own name and face."""
        _, seats, match = table.position
        # The turn that the bot thought about may have been played, or taken over.
        if match.moves != seen.match.moves or seats[seat].bot != seen.seats[seat].bot:
            return
        if move is not None:
            await self._store_move(table, move)
            return
        game = match.setup.game
        levels, failed = bot_levels(game), parse_seat_bot(game, seats[seat].bot or "")
        rank = levels.index(failed.level) - 1 if failed.level in levels else 0
        simpler = replace(seats[seat], bot=levels[rank])
        await self._cache.save(table, (*seats[:seat], simpler, *seats[seat + 1 :]))

    async def hint(self, table: Table, key: str | None) -> tuple[int, Hint]:
        """The hint, and the `seq` that it is for. A child who taps ten times costs one search."""
        row, _, match = position = table.position
        seat, game = position.seat_of(key), match.setup.game
        if seat is None:
            raise TableError("no-seat")
        if not row.hints:
            raise TableError("hints-off")
        if not (game.coach or game.light_coach):
            raise TableError("no-coach")
        _check_turn(position, seat)
        if table.hint is None or table.hint[0] != row.seq:
            search = self._find_hint(row.game, match.view(seat), row.seq)
            table.hint = row.seq, asyncio.create_task(search)
        asked = table.hint
        try:
            return row.seq, await asyncio.shield(asked[1])
        except Exception:
            if table.hint is asked:
                table.hint = None
            raise

    async def _find_hint(self, game_id: str, view: View, seed: int) -> Hint:
        hint = await self._thinker.hint(game_id, view, seed)
        # No hint is better than a wrong one, so nothing stands in for the coach.
        if hint.move not in view.legal:
            log.error("The coach of %s advised a move that is not legal.", game_id)
            raise TableError("worker-failed")
        return hint

    async def close(self) -> None:
        self._is_closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


def _check_turn(position: Position, seat: int) -> None:
    if position.match.to_act != seat:
        raise TableError("over" if position.match.is_over else "not-your-turn")
