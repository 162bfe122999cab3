"""All the tables of one server process, put together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa

from tablee.core.match import Match
from tablee.core.text import Text
from tablee.storage import owner
from tablee.storage import tables as queries
from tablee.storage.database import Database
from tablee.storage.tables import Stored
from tablee.tables.bots import Bots
from tablee.tables.codes import read_code
from tablee.tables.cache import Hall
from tablee.server.limits import Limits
from tablee.tables.position import Damaged, load_position
from tablee.tables.errors import Refusal, refusal
from tablee.tables.seating import Seating
from tablee.tables.seats import Seat, read_seats
from tablee.tables.table import Table
from tablee.tables.tokens import is_id
from tablee.tables.turns import Turns
from tablee.server.upkeep import Upkeep
from tablee.tables.watcher import Watcher
from tablee.workers import Pools

REACTIONS = ("bravo", "laugh", "wow", "oops", "heart")


class Tables:
    """A `key` is the hash of the caller's token, or None for a spectator."""

    def __init__(self, database: Database, pools: Pools, limits: Limits, keep_days: float) -> None:
        self._database, self._limits = database, limits
        self.hall = Hall(database)
        self.turns = Turns(self.hall)
        self.seating = Seating(self.hall, limits.tables)
        self._bots = Bots(self.turns, pools)
        self.hall.wake = self._bots.wake
        self.upkeep = Upkeep(self.hall, self._bots, self.seating, pools, keep_days)

    def start(self) -> None:
        self.upkeep.start()

    async def close(self) -> None:
        await self.upkeep.close()
        await self._bots.close()

    async def state(self, table_id: str, key: str | None) -> bytes:
        table = await self.hall.find_fresh(table_id)
        if key is not None and not table.position.knows(key):
            raise refusal("no-seat")
        return table.state(table.position.seat_of(key))

    async def public_match(self, table_id: str) -> Match:
        """The whole match, refused while it holds something that a seat may not know."""
        match = (await self.hall.find_fresh(table_id)).match
        if match.setup.game.has_secrets and not match.is_over:
            raise refusal("hidden-cards")
        return match

    async def find_by_code(self, typed: str) -> str | None:
        return await self._database.read(queries.find_by_code, read_code(typed))

    @contextmanager
    def watching(self, table: Table, watcher: Watcher, since: int | None) -> Iterator[None]:
        """The watcher gets the state and the events from `since` on, then every change."""
        if watcher.key is not None and not table.position.knows(watcher.key):
            raise refusal("no-seat")
        table.seat(watcher)
        self._check_room(table, watcher)
        self.hall.presence.arrive(table, watcher)
        is_behind = since is not None and since < table.position.row.seq
        events = table.match.events(watcher.seat, since or 0) if is_behind else []
        table.tell(watcher, events, with_held=True)
        table.watchers.append(watcher)
        try:
            yield
        finally:
            table.watchers.remove(watcher)
            self.hall.presence.leave(table, watcher)

    def _check_room(self, table: Table, watcher: Watcher) -> None:
        """Spectators are counted apart, so that a crowd can't keep a player out."""
        most = self._limits.sockets_per_table
        if sum(bool(other.seats) == bool(watcher.seats) for other in table.watchers) >= most:
            reason = Text(
                "Trop d’écrans suivent cette table (au plus {most}).",
                "Too many screens follow this table (at most {most}).",
            )
            raise Refusal(429, "too-many-sockets", reason.format(most=most))

    def react(self, table: Table, watcher: Watcher, reaction: object) -> None:
        if not watcher.seats:
            raise refusal("no-seat")
        if not isinstance(reaction, str) or reaction not in REACTIONS:
            reason = Text("Réactions possibles\u00a0: {known}.", "A reaction is one of: {known}.")
            raise Refusal(422, "unknown-reaction", reason.format(known=", ".join(REACTIONS)))
        seat = watcher.seats[0]
        table.show_reaction(seat, reaction)
        self.hall.relay.say(
            {"kind": "reaction", "table": table.id, "seat": seat, "reaction": reaction}
        )

    async def delete_as_host(self, table_id: str, key: str | None) -> None:
        """Works on a damaged table too."""
        if (await self.hall.load(table_id)).row.host_hash != key:
            raise refusal("not-host")
        await self.delete(table_id)

    async def delete(self, table_id: str) -> None:
        if not is_id(table_id) or not await self.upkeep.erase([table_id]):
            raise refusal("no-table")

    async def erase_everything(self) -> None:
        await self._database.write(owner.erase_everything)
        for table_id in list(self.hall.tables):
            self.hall.remove(table_id)
        await self._database.scrub()

    async def summaries(self, limit: int, offset: int) -> list[dict[str, Any]]:
        """The most recently played first."""
        ids = await self._database.read(queries.newest, limit, offset)
        found = []
        # In small helpings, since replaying them all at once would slow the games in progress.
        for start in range(0, len(ids), 5):
            found += await self._database.read(_summaries, ids[start : start + 5])
        return found


def _summaries(connection: sa.Connection, ids: Sequence[str]) -> list[dict[str, Any]]:
    loaded = (queries.load(connection, table_id) for table_id in ids)
    return [_summary(stored) for stored in loaded if isinstance(stored, Stored)]


def _summary(stored: Stored) -> dict[str, Any]:
    row = stored.row
    seats: tuple[Seat, ...] = ()
    is_damaged = True
    with suppress(Damaged, ValueError, TypeError, AttributeError):
        seats = read_seats(row.seats)
        load_position(stored)
        is_damaged = False
    return {
        "id": row.id,
        "game": str(row.game),
        "seats": [seat.describe() for seat in seats],
        "created": row.created if type(row.created) is int else 0,
        "updated": row.updated if type(row.updated) is int else 0,
        "finished": row.waits_for == "nobody",
        "damaged": is_damaged,
    }
