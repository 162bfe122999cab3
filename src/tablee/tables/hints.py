"""Hints, from the asking seat's view alone."""

from __future__ import annotations

import asyncio
import logging

from tablee.core.extensions import Hint
from tablee.core.game import View
from tablee.tables.errors import refusal
from tablee.tables.table import Table
from tablee.tables.thinking import find_hint
from tablee.tables.turns import check_turn
from tablee.workers import Pool, WorkerFailed

log = logging.getLogger(__name__)


async def hint_for(table: Table, key: str | None, pool: Pool) -> tuple[int, Hint]:
    """The hint, and the `seq` that it is for. A child who taps ten times costs one search."""
    row, _, match = position = table.position
    seat = position.seat_of(key)
    if seat is None:
        raise refusal("no-seat")
    if not row.hints:
        raise refusal("hints-off")
    if not match.setup.game.coach:
        raise refusal("no-coach")
    check_turn(position, seat)
    if table.hint is None or table.hint[0] != row.seq:
        table.hint = row.seq, asyncio.create_task(_ask(pool, row.game, match.view(seat), row.seq))
    asked = table.hint
    try:
        return row.seq, await asyncio.shield(asked[1])
    except Exception:
        if table.hint is asked:
            table.hint = None
        raise


async def _ask(pool: Pool, game_id: str, view: View, seed: int) -> Hint:
    hint = await pool.run(find_hint, game_id, view, seed)
    # No hint is better than a wrong one, so nothing stands in for the coach.
    if hint.move not in view.legal:
        log.error("The coach of %s advised a move that is not legal.", game_id)
        raise WorkerFailed
    return hint
