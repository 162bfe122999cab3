"""Opening tables, and changing who sits where."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from tablee.core.match import Match, Setup, set_up
from tablee.core.registry import find_game
from tablee.tables.buddy import BUDDY, parse_seat_bot
from tablee.tables.cache import TableCache
from tablee.tables.copies import with_secret
from tablee.tables.errors import CodeTaken, TableError
from tablee.tables.seats import (
    Seat,
    Seats,
    changed,
    claimed,
    given_to,
    new_seat,
    with_animals,
    without_doubles,
    write_seats,
)
from tablee.tables.store import Store, TableRow
from tablee.tables.table import Position, Table, waits_for
from tablee.tables.tokens import new_code, new_id, new_token, token_hash

Change = Callable[[Seat, Seats], Seat]
"""From a seat and the others, to what it becomes."""

_CODE_ATTEMPTS = 20


class Edition(Protocol):
    """Its house rules are copied to a new table, so that changing them later breaks no game."""

    @property
    def game(self) -> str: ...
    @property
    def options(self) -> Mapping[str, Any]: ...


class Keys(NamedTuple):
    """A table's tokens, which exist in clear only here."""

    seats: list[str | None]
    host: str

    def url(self, table_id: str) -> str:
        """They ride in the fragment, which browsers send to no server."""
        return f"/t/{table_id}#seats={','.join(filter(None, self.seats))}&host={self.host}"


class Seating:
    def __init__(self, cache: TableCache, store: Store, most_tables: int) -> None:
        self._cache, self._store, self._most_tables = cache, store, most_tables
        self._count = 0

    async def create(
        self, request: Mapping[str, Any], edition: Edition | None
    ) -> tuple[Table, Keys]:
        game, wishes = find_game(request["game"]), request["seats"]
        tokens = [new_token() for _ in wishes]
        seats = tuple(new_seat(game, *asked) for asked in zip(wishes, tokens, strict=True))
        keys = Keys(_held(seats, tokens), new_token())
        return await self.open(request, seats, token_hash(keys.host), edition), keys

    async def open(
        self, request: Mapping[str, Any], seats: Seats, host_hash: str, edition: Edition | None
    ) -> Table:
        game = find_game(request["game"])
        if edition and edition.game != game.id:
            raise TableError("wrong-edition", game=edition.game)
        options = {**(edition.options if edition else {}), **(request.get("options") or {})}
        setup = set_up(game.id, len(seats), options)
        _check_bots(setup, seats)
        hints, edition_id = request.get("hints", True), request.get("edition")
        return await self._open(setup, without_doubles(seats), host_hash, hints, edition_id)

    async def _open(
        self,
        setup: Setup,
        seats: Seats,
        host_hash: str,
        hints: bool,
        edition: str | None,
        follows: Table | None = None,
    ) -> Table:
        await self.check_room(1)
        row, _, match = opening(setup, seats, host_hash, hints, edition)
        if follows:
            row = row._replace(spare_host_hash=follows.position.row.spare_host_hash)
        lines = with_secret(match.moves) if edition and setup.game.whereabouts else match.moves
        ended = follows.position.row if follows else None
        ended = ended and ended._replace(version=ended.version + 1, rematch=row.id)
        for _ in range(_CODE_ATTEMPTS):
            row = row._replace(code=new_code())
            try:
                await self._store.add(row, lines, ended)
            except CodeTaken:
                continue
            self._count += 1
            if follows and ended:
                self._cache.adopt(follows, follows.position._replace(row=ended))
            return self._cache.admit(Position(row, seats, match), lines)
        raise TableError("too-many-tables", most=self._most_tables)

    async def check_room(self, count: int) -> None:
        most = self._most_tables
        if self._count + count > most and await self.recount() + count > most:
            raise TableError("too-many-tables", most=most)

    async def recount(self) -> int:
        """Peers open and erase tables too."""
        self._count = await self._store.count()
        return self._count

    async def rematch(self, table: Table, key: str | None, buddy_size: int | None) -> str:
        """The id of the next table: the same people and tokens, each one seat earlier."""

        async def attempt() -> str:
            row, seats, match = table.position
            if not table.position.knows(key):
                raise TableError("no-seat")
            if not match.is_over:
                raise TableError("not-over")
            if row.rematch and await self._store.versions([row.rematch]):
                return row.rematch
            setup = set_up(row.game, match.players, match.setup.options)
            if buddy_size is not None:
                grown = str(parse_seat_bot(setup.game, f"{BUDDY}:{buddy_size}"))
                seats = tuple(replace(one, bot=grown) if one.is_buddy else one for one in seats)
            first, *others = with_animals(seats)
            rotated = (*others, first)
            new = await self._open(setup, rotated, row.host_hash, row.hints, row.edition, table)
            return new.id

        return await self._cache.change(table, attempt)

    async def claim(self, table: Table, index: int, person: Mapping[str, Any]) -> str:
        token = new_token()

        def sit(seat: Seat, others: Seats) -> Seat:
            return claimed(seat, others, person, token)

        await self._cache.change(table, lambda: self._change_seat(table, index, sit))
        return token

    async def change(
        self, table: Table, key: str | None, index: int, change: Mapping[str, Any]
    ) -> str | None:
        token, game = new_token(), table.match.setup.game
        await self.as_host(table, key, index, lambda seat, _: changed(seat, game, change, token))
        return token if change.get("move") else None

    async def as_host(self, table: Table, key: str | None, index: int, change: Change) -> None:
        async def attempt() -> None:
            if not table.position.row.is_host(key):
                raise TableError("not-host")
            await self._change_seat(table, index, change)

        await self._cache.change(table, attempt)

    async def renew(self, table: Table, key: str | None) -> str:
        """A new token for the seat of this one, so that the link that brought it works no more."""
        token = new_token()

        async def attempt() -> None:
            index = table.position.seat_of(key)
            if index is None:
                raise TableError("no-seat")
            await self._change_seat(table, index, lambda seat, _: given_to(seat, token))

        await self._cache.change(table, attempt)
        return token

    async def _change_seat(self, table: Table, index: int, change: Change) -> None:
        seats = with_animals(table.position.seats)
        if not 0 <= index < len(seats):
            raise TableError("no-such-seat")
        before, after = seats[:index], seats[index + 1 :]
        seat = change(seats[index], before + after)
        _check_bots(table.match.setup, (seat,))
        await self._cache.save(table, (*before, seat, *after))

    async def reopen(self, table: Table) -> Keys:
        """New tokens for the host and for every person. The old ones stop working."""

        async def attempt() -> Keys:
            seats = table.position.seats
            keys = Keys(_held(seats, [new_token() for _ in seats]), new_token())
            seated = tuple(
                given_to(seat, token) if token else seat
                for seat, token in zip(seats, keys.seats, strict=True)
            )
            host_hash = token_hash(keys.host)
            await self._cache.save(table, seated, host_hash=host_hash, spare_host_hash=None)
            return keys

        return await self._cache.change(table, attempt)

    async def lend(self, table: Table) -> Keys:
        """Spare tokens for the host and for those who are away, at the rematches too.

        Everyone's own goes on working. Earlier spares of the same people do not.
        """
        seats, host = table.position.seats, new_token()
        away = [seat for index, seat in enumerate(seats) if index not in table.connected]
        spares = {seat.token_hash: new_token() for seat in away if seat.token_hash}

        async def attempt(at: Table) -> str | None:
            seated = tuple(
                replace(seat, spare_hash=token_hash(spares[seat.token_hash]))
                if seat.token_hash in spares
                else seat
                for seat in at.position.seats
            )
            await self._cache.save(at, seated, spare_host_hash=token_hash(host))
            return at.position.row.rematch

        rematch = await self._cache.change(table, partial(attempt, table))
        with suppress(TableError):
            while rematch:
                later = await self._cache.find(rematch)
                rematch = await self._cache.change(later, partial(attempt, later))
        return Keys(list(spares.values()), host)


def opening(
    setup: Setup, seats: Seats, host_hash: str, hints: bool, edition: str | None
) -> Position:
    """A new table, dealt and not yet stored."""
    match, now = Match.begin(setup).resolve_chance(), int(time.time())
    row = TableRow(
        id=new_id(),
        code=new_code(),
        game=setup.game.id,
        rules=setup.version,
        options=json.dumps(dict(setup.options)),
        seats=write_seats(seats),
        host_hash=host_hash,
        hints=hints,
        edition=edition,
        rematch=None,
        created=now,
        updated=now,
        version=0,
        seq=len(match.moves),
        waits_for=waits_for(match, seats),
    )
    return Position(row, seats, match)


def _check_bots(setup: Setup, seats: Seats) -> None:
    """The expert doesn't know every invented rule, and no weaker bot may play under its name."""
    for bot in (seat.bot for seat in seats if seat.bot):
        parse_seat_bot(setup.game, bot, setup.options)


def _held(seats: Seats, tokens: list[str]) -> list[str | None]:
    return [token if seat.token_hash else None for seat, token in zip(seats, tokens, strict=True)]
