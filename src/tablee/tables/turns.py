"""The turn loop: a move is judged, stored with what chance does next, and only then shown."""

from __future__ import annotations

import time
from typing import Any

from tablee.storage.group_commit import GroupCommit
from tablee.storage.tables import Step
from tablee.tables.cache import Hall
from tablee.tables.position import Position, waits_for
from tablee.tables.errors import refusal
from tablee.tables.table import Table


class Turns:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._commits = GroupCommit(hall.database)

    async def play(self, table: Table, key: str | None, seq: object, move: Any) -> int:
        """Play for the holder of a token, and return their seat once the move is on disk."""

        async def attempt() -> int:
            seat = table.position.seat_of(key)
            if seat is None:
                raise refusal("no-seat")
            if type(seq) is not int:
                raise refusal("bad-seq")
            if seq != table.position.row.seq:
                raise refusal("stale")
            check_turn(table.position, seat)
            await self._store(table, move)
            return seat

        return await self._hall.change(table, attempt)

    async def play_for_bot(self, table: Table, seen: Position, move: str) -> None:
        """Does nothing if the turn that the bot thought about has been played or taken over."""

        async def attempt() -> None:
            row = table.position.row
            if table.match.moves == seen.match.moves and row.waits_for == "bot":
                await self._store(table, move)

        await self._hall.change(table, attempt)

    async def _store(self, table: Table, move: str) -> None:
        row, seats, before = table.position
        match = before.play(move).resolve_chance()
        waiting, now = waits_for(match, seats), int(time.time())
        lines = match.moves[row.seq :]
        await self._commits.store(Step(row.id, row.version, row.seq, lines, waiting, now))
        row = row._replace(
            version=row.version + 1, seq=len(match.moves), waits_for=waiting, updated=now
        )
        table.advance(Position(row, seats, match))
        self._hall.wake(table)


def check_turn(position: Position, seat: int) -> None:
    if position.match.to_act != seat:
        raise refusal("over" if position.match.is_over else "not-your-turn")
