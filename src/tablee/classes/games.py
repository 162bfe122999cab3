"""Where a class meets its tables: the class says who sits where, and the tables who won."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from tablee.classes.classroom import ClassGame, Classroom, Plan, Result
from tablee.classes.names import label
from tablee.classes.rounds import Plans
from tablee.classes.store import TableWrites
from tablee.core.bots import bot_levels, parse_bot
from tablee.core.errors import SetupError, TableeError
from tablee.core.match import set_up
from tablee.core.registry import find_game
from tablee.tables.errors import TableError
from tablee.tables.seating import Edition, opening
from tablee.tables.seats import Seat, Seats, write_seats
from tablee.tables.service import Tables
from tablee.tables.store import TableRow
from tablee.tables.table import Position, Table, waits_for


class NamedEdition(Edition, Protocol):
    @property
    def name(self) -> str: ...


FindEdition = Callable[[str], Awaitable[NamedEdition]]
Live = Mapping[int, Table]
"""This round's tables, by game."""


class ClassTables:
    def __init__(self, tables: Tables, find_edition: FindEdition) -> None:
        self._tables, self._find_edition = tables, find_edition

    async def settle(self, plan: Plan, players: int) -> Plan:
        """The plan with a value for every option, or the reason why it can't be played."""
        game = find_game(plan.game)
        edition = await self._find_edition(plan.edition) if plan.edition else None
        if edition and edition.game != game.id:
            raise TableError("wrong-edition", game=edition.game)
        setup = set_up(game.id, players, {**(edition.options if edition else {}), **plan.options})
        # The edition may have gained rules that the chosen bot can't play by.
        levels = bot_levels(game, setup.options)
        bot = plan.bot if parse_bot(game, plan.bot).level in levels else levels[-1]
        return replace(plan, game=game.id, options=dict(setup.options), bot=bot)

    async def plans(self, plan: Plan) -> Plans:
        """House rules may allow fewer sizes than the game does."""
        plans = {}
        for size in find_game(plan.game).seat_counts:
            with suppress(SetupError):
                plans[size] = await self.settle(plan, size)
        return plans or {plan.table_size: await self.settle(plan, plan.table_size)}

    async def checked(self, plan: Plan) -> Plan:
        """It keeps only the options asked for, so that each round follows the edition anew."""
        settled = next(iter((await self.plans(plan)).values()))
        parse_bot(find_game(plan.game), plan.bot, settled.options)
        return replace(plan, game=settled.game)

    async def edition_names(self, room: Classroom) -> dict[str | None, str]:
        """Of those that the class has played, and that still exist."""
        names: dict[str | None, str] = {}
        for edition_id in filter(None, {game.plan.edition for game in room.games}):
            with suppress(TableeError):
                names[edition_id] = (await self._find_edition(edition_id)).name
        return names

    async def live(self, room: Classroom) -> Live:
        ids = {game.id: game.table for game in room.tables() if game.table}
        found = await self._tables.overview(list(ids.values())) if ids else {}
        return {game_id: found[table] for game_id, table in ids.items() if table in found}

    async def writes(self, before: Classroom, room: Classroom) -> TableWrites:
        """What must be stored with `room` for its tables to be as it says."""
        had, has = ({game.table for game in r.games if game.table} for r in (before, room))
        new = [_dealt(room, game) for game in room.tables() if game.table not in had]
        if new:
            await self._tables.check_room(len(new))
        live = await self.live(room)
        reseated = [
            row
            for game in room.tables()
            if game.id in live
            for row in _reseated(await self._with_rematches(live[game.id]), _seats(room, game))
        ]
        opened = [(position.row, position.match.moves) for position in new]
        return TableWrites(opened, reseated, sorted(had - has))

    async def _with_rematches(self, table: Table) -> list[Position]:
        positions = [table.position]
        while (later := positions[-1].row.rematch) and later not in (p.row.id for p in positions):
            if not (found := await self._tables.overview([later])):
                break
            positions.append(found[later].position)
        return positions

    async def show(self, writes: TableWrites) -> None:
        if writes.ids:
            await self._tables.follow(writes.ids)


def _dealt(room: Classroom, game: ClassGame) -> Position:
    plan, seats = game.plan, _seats(room, game)
    setup = set_up(plan.game, len(seats), plan.options)
    position = opening(setup, seats, room.host, plan.hints, plan.edition)
    return position._replace(row=position.row._replace(id=str(game.table)))


def _seats(room: Classroom, game: ClassGame) -> Seats:
    """A bot stands in for a pupil who is away. But a table whose pupils are all away waits."""
    pupils = [room.pupil(pupil) if pupil else None for pupil in game.pupils]
    is_deserted = not any(pupil and pupil.is_here for pupil in pupils)
    bot = str(parse_bot(find_game(game.plan.game), game.plan.bot))
    seats = []
    for pupil, animal in zip(pupils, game.animals, strict=True):
        seat = Seat(label(room, pupil) if pupil and not pupil.is_removed else None, animal)
        if pupil and pupil.is_here:
            seat = replace(seat, token_hash=room.device(pupil.device).key_of(pupil.id))
        elif animal and is_deserted:
            seat = replace(seat, token_hash=f"{room.host}.{animal}")
        else:
            seat = replace(seat, bot=bot)
        seats.append(seat)
    return tuple(seats)


def _reseated(positions: list[Position], wanted: Seats) -> Iterator[TableRow]:
    """A table and its rematches, where seats have turned and are known by their animals."""
    by_animal = {seat.avatar: seat for seat in wanted if seat.avatar}
    for index, (row, seats, match) in enumerate(positions):
        theirs = [by_animal.get(seat.avatar or "", seat) for seat in seats] if index else wanted
        changed = tuple(_changed(*pair, match.is_over) for pair in zip(seats, theirs, strict=True))
        if changed != seats:
            yield row._replace(
                seats=write_seats(changed),
                waits_for=waits_for(match, changed),
                version=row.version + 1,
            )


def _changed(seat: Seat, wanted: Seat, is_over: bool) -> Seat:
    """A finished game keeps its players. The owner's spare token lasts as long as the pupil's."""
    if is_over and (seat.bot or wanted.bot):
        return seat
    spare = seat.spare_hash if seat.token_hash == wanted.token_hash else None
    return replace(wanted, spare_hash=spare)


def with_results(room: Classroom, live: Live) -> Classroom:
    """Notes the games that have ended, and drops the unfinished ones whose table is gone."""
    playing = [game for game in room.tables() if not game.result]
    gone = [game.id for game in playing if game.id not in live]
    ended = [
        replace(game, result=_result(live[game.id]))
        for game in playing
        if game.id in live and live[game.id].match.is_over
    ]
    return room.with_records(*ended).without(games=gone) if gone or ended else room


def _result(table: Table) -> Result:
    _, seats, match = table.position
    roles = match.setup.game.questions.roles
    dealt = tuple(roles.dealt(match.state)) if roles else ()
    return Result(match.scores, match.winners, tuple(seat.bot for seat in seats), dealt)


def progress(table: Table) -> float | None:
    """From 0 to 1, if the game can tell."""
    measure = table.match.setup.game.progress
    return round(measure(table.match.view(None)), 2) if measure else None
