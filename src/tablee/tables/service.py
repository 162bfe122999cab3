"""Everything that can be asked of tables. Requests and answers are the JSON of docs/dev/http.md."""

from __future__ import annotations

import json
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from tablee.core.extensions import Places
from tablee.core.match import set_up
from tablee.tables.buddy import Growth, grow
from tablee.tables.cache import TableCache
from tablee.tables.errors import TableError
from tablee.tables.moments import BestMoment, best_moment
from tablee.tables.seating import Edition, Seating
from tablee.tables.seats import Seats, read_seats
from tablee.tables.store import Notice, Store, TableRow
from tablee.tables.table import Encode, Table, Watcher, encode_json
from tablee.tables.thinking import Thinker
from tablee.tables.tokens import is_id, read_code, read_table_id, token_hash
from tablee.tables.turns import Turns

Json = dict[str, Any]

MAX_TABLES = 100_000
MAX_WATCHERS = 250
REACTIONS = ("bravo", "laugh", "wow", "oops", "heart")


class Tables:
    """A `key` is the hash of the caller's token, or None for a spectator.

    Peers may share the store. Each then `announce`s notices that the others `hear`, or at least
    calls `sweep` every few seconds.
    """

    def __init__(
        self,
        store: Store,
        thinker: Thinker,
        *,
        encode: Encode = encode_json,
        announce: Callable[[Notice], None] = lambda notice: None,
        most_tables: int = MAX_TABLES,
        most_watchers: int = MAX_WATCHERS,
    ) -> None:
        self._store, self._announce, self._most_watchers = store, announce, most_watchers
        self._cache = TableCache(store, encode, announce)
        self.presence = self._cache.presence
        self._turns = Turns(self._cache, store, thinker)
        self._seating = Seating(self._cache, store, most_tables)
        self._bots_waiting: dict[str, int] | None = None

    async def close(self) -> None:
        await self._turns.close()

    async def create(self, request: Mapping[str, Any], edition: Edition | None = None) -> Json:
        """`edition` is the one that the request names. The tokens are given this once."""
        table, keys = await self._seating.create(request, edition)
        self._turns.wake(table)
        return {
            "id": table.id,
            "tokens": keys.seats,
            "host_token": keys.host,
            "url": keys.url(table.id),
            "code": table.position.row.code,
        }

    async def state(self, table_id: str, key: str | None) -> bytes:
        table = await self._find_as(table_id, key)
        return table.state(table.position.seat_of(key))

    async def play(self, table_id: str, key: str | None, seq: object, move: object) -> bytes:
        """The mover's new state, once the move is stored."""
        table = await self._cache.find(table_id)
        return table.state(await self._turns.play(table, key, seq, move))

    async def hint(self, table_id: str, key: str | None) -> Json:
        table = await self._find_fresh(table_id)
        seq, hint = await self._turns.hint(table, key)
        return {
            "seq": seq,
            "move": hint.move,
            "code": hint.code,
            "reason": hint.reason.to_json(table.match.setup.game.placeholders),
            "pieces": list(hint.pieces),
            "exact": hint.exact,
        }

    async def record(self, table_id: str) -> Json:
        """Refused while it holds something that a seat may not know."""
        match = (await self._find_fresh(table_id)).match
        if match.setup.game.has_secrets and not match.is_over:
            raise TableError("hidden-cards")
        return match.record().to_json()

    async def moment(self, table_id: str, seat: int) -> BestMoment | None:
        table = await self._finished(table_id, seat)
        return best_moment(table.match, seat, table.copies)

    async def copies(self, table_id: str) -> list[Places]:
        table = await self._finished(table_id)
        return table.copies.history() if table.copies else []

    async def growth(self, table_id: str, seat: int, before: Growth) -> Growth:
        """Nothing of it is stored here: it is her device's to keep."""
        _, seats, match = (await self._finished(table_id, seat)).position
        buddies = [index for index, one in enumerate(seats) if one.is_buddy]
        return grow(before, match, seat, buddies)

    async def rematch(self, table_id: str, key: str | None, buddy_size: int | None = None) -> Json:
        next_id = await self._seating.rematch(await self._cache.find(table_id), key, buddy_size)
        self._turns.wake(await self._cache.find(next_id))
        return {"id": next_id}

    async def join(self, typed: str) -> Json:
        """By a code, or by a text that holds a code or a table's link."""
        linked = read_table_id(typed)
        stored = await self._store.load(linked) if linked else None
        found = await self._store.find_by_code(stored.row.code if stored else read_code(typed))
        if found is None:
            raise TableError("unknown-code")
        return {"id": found}

    async def claim(self, table_id: str, seat: int, person: Mapping[str, Any]) -> Json:
        return {"token": await self._seating.claim(await self._cache.find(table_id), seat, person)}

    async def change_seat(
        self, table_id: str, key: str | None, seat: int, change: Mapping[str, Any]
    ) -> Json:
        table = await self._cache.find(table_id)
        token = await self._seating.change(table, key, seat, change)
        self._turns.wake(table)
        return {"token": token}

    async def renew(self, table_id: str, key: str | None) -> Json:
        return {"token": await self._seating.renew(await self._cache.find(table_id), key)}

    async def recognise(self, table_id: str, tokens: Sequence[str]) -> Json:
        """Which of a device's tokens work here: those of an earlier game do at its rematches."""
        position = (await self._find_fresh(table_id)).position
        keys = {token: token_hash(token) for token in tokens}
        seats = {position.seat_of(key): token for token, key in keys.items()}
        hosts = [token for token, key in keys.items() if position.row.is_host(key)]
        return {
            "tokens": [seats.get(seat) for seat in range(len(position.seats))],
            "host_token": hosts[0] if hosts else None,
        }

    async def reopen(self, table_id: str, keep: bool = False) -> Json:
        """A link for the owner. Unless she asks to `keep` them, all other tokens stop working."""
        table = await self._find_fresh(table_id)
        keys = await (self._seating.lend if keep else self._seating.reopen)(table)
        return {"url": keys.url(table_id)}

    async def delete_as_host(self, table_id: str, key: str | None) -> None:
        """Works on a damaged table too."""
        if not (await self._cache.load(table_id)).row.is_host(key):
            raise TableError("not-host")
        await self.delete(table_id)

    async def delete(self, table_id: str) -> None:
        if not (is_id(table_id) and await self._store.delete(table_id)):
            raise TableError("no-table")
        self._cache.remove(table_id)

    async def overview(self, ids: Sequence[str]) -> dict[str, Table]:
        """Those of these tables that can be opened, as stored now. They are only to be read."""
        await self.catch_up(ids)
        found = {}
        for table_id in ids:
            with suppress(TableError):
                found[table_id] = await self._cache.find(table_id)
        return found

    async def check_room(self, count: int) -> None:
        """Refuses if that many more tables would be too many."""
        await self._seating.check_room(count)

    async def follow(self, ids: Sequence[str]) -> None:
        """These were opened, changed or erased in the store: show it, and wake their bots."""
        for table in (await self.overview(ids)).values():
            self._turns.wake(table)
        await self._seating.recount()

    async def summaries(self, limit: int, offset: int) -> list[Json]:
        """The latest first. None is replayed, so damaged moves show once a table was opened."""
        rows = await self._store.newest(limit, offset)
        return [_summary(row, row.id in self._cache.damaged) for row in rows]

    @asynccontextmanager
    async def watching(
        self, table_id: str, watcher: Watcher, since: int | None
    ) -> AsyncIterator[Table]:
        """The watcher gets the state and the events from `since` on, then every change."""
        table = await self._find_as(table_id, watcher.key)
        table.seat(watcher)
        # Spectators are counted apart, so that a crowd can't keep a player out.
        alike = sum(bool(other.seats) == bool(watcher.seats) for other in table.watchers)
        if alike >= self._most_watchers:
            raise TableError("too-many-sockets", most=self._most_watchers)
        self._cache.presence.arrive(table, watcher)
        is_behind = since is not None and since < table.position.row.seq
        events = table.match.events(watcher.seat, since or 0) if is_behind else []
        table.tell(watcher, events, with_held=True)
        table.watchers.append(watcher)
        try:
            yield table
        finally:
            table.watchers.remove(watcher)
            self._cache.presence.leave(table, watcher)

    async def play_watched(self, table: Table, watcher: Watcher, seq: object, move: object) -> None:
        await self._turns.play(table, watcher.key, seq, move)

    def react(self, table: Table, watcher: Watcher, reaction: object) -> None:
        if not watcher.seats:
            raise TableError("no-seat")
        if not isinstance(reaction, str) or reaction not in REACTIONS:
            raise TableError("unknown-reaction", known=", ".join(REACTIONS))
        seat = watcher.seats[0]
        table.show_reaction(seat, reaction)
        self._announce({"kind": "reaction", "table": table.id, "seat": seat, "reaction": reaction})

    async def hear(self, notice: Notice) -> None:
        """`listening` says that notices may have been missed until now."""
        kind, known = notice["kind"], self._cache.tables
        if kind == "listening":
            self._cache.presence.start_over()
        else:
            self._cache.presence.hear(notice)
        if kind in ("listening", "erased"):
            await self.catch_up()
        elif kind == "changed":
            await self.catch_up(i for i in notice["tables"] if i in known and known[i].watchers)
        elif kind == "reaction" and (table := known.get(notice["table"])):
            table.show_reaction(notice["seat"], notice["reaction"])

    async def catch_up(self, ids: Iterable[str] | None = None) -> None:
        """Follow what others did to the store, at these tables or at all that are in memory."""
        await self._cache.catch_up(self._cache.tables if ids is None else ids)

    async def sweep(self) -> None:
        """Make up for lost notices, and take up the bots' turns that nobody else has played."""
        self._cache.presence.beat()
        self._cache.forget_idle()
        await self.catch_up([table.id for table in self._cache.tables.values() if table.watchers])
        before, waiting = self._bots_waiting, await self._store.waiting_for_bots()
        self._bots_waiting = waiting
        for table_id, version in waiting.items():
            is_stuck = before is None or before.get(table_id) == version
            known = self._cache.tables.get(table_id)
            if is_stuck and table_id not in self._cache.damaged and not (known and known.thinking):
                with suppress(TableError):
                    await self._find_fresh(table_id)

    async def recount(self) -> None:
        await self._seating.recount()

    async def _find_fresh(self, table_id: str) -> Table:
        table = await self._cache.find(table_id)
        await self._cache.refresh(table)
        if table.ending:
            raise TableError(table.ending)
        self._turns.wake(table)
        return table

    async def _finished(self, table_id: str, seat: int = 0) -> Table:
        table = await self._find_fresh(table_id)
        if not table.match.is_over:
            raise TableError("not-over")
        if not 0 <= seat < table.match.players:
            raise TableError("no-such-seat")
        return table

    async def _find_as(self, table_id: str, key: str | None) -> Table:
        table = await self._find_fresh(table_id)
        if key is not None and not table.position.knows(key):
            raise TableError("no-seat")
        return table


def _summary(row: TableRow, is_damaged: bool) -> Json:
    seats: Seats = ()
    try:
        seats = read_seats(row.seats)
        set_up(row.game, len(seats), dict(json.loads(row.options)), row.rules)
    except (ValueError, TypeError):
        is_damaged = True
    return {
        "id": row.id,
        "game": str(row.game),
        "seats": [seat.describe() for seat in seats],
        "created": row.created if type(row.created) is int else 0,
        "updated": row.updated if type(row.updated) is int else 0,
        "finished": row.waits_for == "nobody",
        "damaged": is_damaged,
    }
