"""Opening tables, and changing who sits where."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa

from tablee.core.bots import parse_bot
from tablee.core.match import Match, Setup, set_up
from tablee.core.text import Text
from tablee.storage import tables as queries
from tablee.storage.tables import TableRow
from tablee.tables.codes import new_code
from tablee.tables.cache import Hall
from tablee.tables.position import Position, waits_for
from tablee.tables.errors import Refusal, refusal
from tablee.tables.seats import Seat, write_seats
from tablee.tables.table import Table
from tablee.tables.tokens import new_id, new_token, token_hash

_CODE_ATTEMPTS = 20


class Keys(NamedTuple):
    """A table's tokens, which exist in clear only here."""

    seats: list[str | None]
    host: str


class Seating:
    def __init__(self, hall: Hall, most_tables: int) -> None:
        self._hall, self._most_tables = hall, most_tables
        self.table_count = 0

    async def create(
        self,
        setup: Setup,
        seats: Sequence[Seat],
        people: Sequence[bool],
        hints: bool,
        edition: str | None,
    ) -> tuple[Table, Keys]:
        """`people` says which seats get a token now. The others are bots, or stay open."""
        seats = [
            replace(seat, bot=str(parse_bot(setup.game, seat.bot)))
            if seat.bot is not None
            else seat
            for seat in seats
        ]
        keys, seated = _hand_out(seats, people)
        table = await self._open(setup, seated, token_hash(keys.host), hints, edition)
        return table, keys

    async def _open(
        self,
        setup: Setup,
        seats: tuple[Seat, ...],
        host_hash: str,
        hints: bool,
        edition: str | None,
        follows: TableRow | None = None,
    ) -> Table:
        await self._check_room()
        match, now = Match.begin(setup).resolve_chance(), int(time.time())
        row = TableRow(
            id=new_id(),
            code="",
            game=setup.game.id,
            rules=setup.version,
            options=orjson.dumps(dict(setup.options)).decode(),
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
        for _ in range(_CODE_ATTEMPTS):
            row = row._replace(code=new_code())
            try:
                await self._hall.database.write(_add, row, match.moves, follows)
            except sa.exc.IntegrityError:
                continue
            self.table_count += 1
            return self._hall.admit(Position(row, seats, match))
        raise self._full()

    async def _check_room(self) -> None:
        if self.table_count >= self._most_tables:
            self.table_count = await self._hall.database.read(queries.count)
        if self.table_count >= self._most_tables:
            raise self._full()

    def _full(self) -> Refusal:
        reason = Text(
            "Ce serveur garde déjà {most} tables. Son propriétaire doit en effacer.",
            "This server already holds {most} tables. Its owner must erase some.",
        )
        return Refusal(429, "too-many-tables", reason.format(most=self._most_tables))

    async def claim(self, table: Table, index: int, person: Seat) -> str:
        """Take an open seat. A colour that another seat has is not given twice."""
        token = new_token()

        def sit(seat: Seat) -> Seat:
            if not seat.is_open:
                raise refusal("seat-taken")
            is_free = person.colour not in {None, *(other.colour for other in table.position.seats)}
            return Seat(
                name=person.name or seat.name,
                avatar=person.avatar or seat.avatar,
                colour=person.colour if is_free else seat.colour,
                token_hash=token_hash(token),
            )

        await self._hall.change(table, lambda: self._change_seat(table, index, sit))
        return token

    async def free(self, table: Table, host: str | None, index: int) -> None:
        await self._as_host(table, host, index, lambda seat: Seat(colour=seat.colour))

    async def give_to_bot(self, table: Table, host: str | None, index: int, name: str) -> None:
        def seat_bot(seat: Seat) -> Seat:
            return Seat(colour=seat.colour, bot=str(parse_bot(table.match.setup.game, name)))

        await self._as_host(table, host, index, seat_bot)

    async def move(self, table: Table, host: str | None, index: int) -> str:
        """A new token for the seat, to carry to another device. The old one stops working."""
        token = new_token()
        key = token_hash(token)
        await self._as_host(
            table, host, index, lambda seat: replace(seat, bot=None, token_hash=key)
        )
        return token

    async def _as_host(
        self, table: Table, host: str | None, index: int, change: Callable[[Seat], Seat]
    ) -> None:
        async def attempt() -> None:
            if host != table.position.row.host_hash:
                raise refusal("not-host")
            await self._change_seat(table, index, change)

        await self._hall.change(table, attempt)

    async def _change_seat(self, table: Table, index: int, change: Callable[[Seat], Seat]) -> None:
        seats = table.position.seats
        if not 0 <= index < len(seats):
            raise refusal("no-such-seat")
        await self._store(table, (*seats[:index], change(seats[index]), *seats[index + 1 :]))

    async def reopen(self, table: Table) -> Keys:
        """New tokens for the host and for every person. The old ones stop working."""

        async def attempt() -> Keys:
            seats = table.position.seats
            keys, seated = _hand_out(seats, [seat.token_hash is not None for seat in seats])
            await self._store(table, seated, host_hash=token_hash(keys.host))
            return keys

        return await self._hall.change(table, attempt)

    async def _store(self, table: Table, seats: tuple[Seat, ...], **values: Any) -> None:
        row, _, match = table.position
        values |= {
            "seats": write_seats(seats),
            "waits_for": waits_for(match, seats),
            "updated": int(time.time()),
        }
        await self._hall.database.write(queries.change, row, values)
        row = row._replace(version=row.version + 1, **values)
        self._hall.adopt(table, Position(row, seats, match))

    async def rematch(self, table: Table, key: str | None) -> str:
        """The id of the next table: the same people and tokens, each one seat earlier."""

        async def attempt() -> str:
            row, seats, match = table.position
            if not table.position.knows(key):
                raise refusal("no-seat")
            if not match.is_over:
                raise refusal("not-over")
            if row.rematch:
                still_there = await self._hall.database.read(queries.versions, [row.rematch])
                if still_there:
                    return row.rematch
            setup = set_up(row.game, match.players, match.setup.options)
            rotated = (*seats[1:], seats[0])
            new = await self._open(setup, rotated, row.host_hash, row.hints, row.edition, row)
            row = row._replace(version=row.version + 1, rematch=new.id)
            self._hall.adopt(table, Position(row, seats, match))
            return new.id

        return await self._hall.change(table, attempt)


def _add(
    connection: sa.Connection, row: TableRow, opening: Sequence[str], follows: TableRow | None
) -> None:
    if follows:
        queries.change(connection, follows, {"rematch": row.id})
    queries.add(connection, row, opening)


def _hand_out(seats: Sequence[Seat], people: Sequence[bool]) -> tuple[Keys, tuple[Seat, ...]]:
    tokens = [new_token() if is_person else None for is_person in people]
    seated = tuple(
        replace(seat, token_hash=token_hash(token)) if token else seat
        for seat, token in zip(seats, tokens, strict=True)
    )
    return Keys(tokens, new_token()), seated
