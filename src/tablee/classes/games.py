"""Where a class meets its tables: the class says who sits where, and the tables who won."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from tablee.classes.classroom import ClassGame, Classroom, Plan, Result
from tablee.classes.grouping import Lineup
from tablee.core.bots import parse_bot
from tablee.core.errors import SetupError, TableeError
from tablee.core.match import set_up
from tablee.core.registry import find_game
from tablee.tables.errors import TableError
from tablee.tables.seating import Edition
from tablee.tables.seats import Seat
from tablee.tables.service import Tables
from tablee.tables.table import Table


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
        parse_bot(game, plan.bot)
        setup = set_up(game.id, players, {**(edition.options if edition else {}), **plan.options})
        return replace(plan, game=game.id, options=dict(setup.options))

    async def edition_names(self, room: Classroom) -> dict[str | None, str]:
        """Of those that the class has played, and that still exist."""
        names: dict[str | None, str] = {}
        for edition_id in filter(None, {game.plan.edition for game in room.games}):
            with suppress(TableeError):
                names[edition_id] = (await self._find_edition(edition_id)).name
        return names

    async def most_seats(self, plan: Plan) -> int:
        """House rules may allow fewer than the game does."""
        for count in range(find_game(plan.game).seat_counts[-1], plan.table_size, -1):
            with suppress(SetupError):
                await self.settle(plan, count)
                return count
        return plan.table_size

    async def open(self, room: Classroom, lineups: Sequence[Lineup]) -> list[ClassGame]:
        """All the tables or none. The games have yet to be given their ids and their round."""
        plans = {size: await self.settle(room.plan, size) for size in set(map(len, lineups))}
        games: list[ClassGame] = []
        try:
            for lineup in lineups:
                plan = plans[len(lineup)]
                request = {
                    key: getattr(plan, key) for key in ("game", "options", "hints", "edition")
                }
                seats = tuple(_seat(room, plan, pupil) for pupil in lineup)
                table_id = await self._tables.open_seated(request, seats, room.host)
                games.append(ClassGame(0, 0, plan, lineup, table_id))
        except Exception:
            await self.discard(games)
            raise
        return games

    async def discard(self, games: Sequence[ClassGame]) -> None:
        erasing = (self._tables.delete(game.table) for game in games if game.table)
        await asyncio.gather(*erasing, return_exceptions=True)

    async def live(self, room: Classroom) -> Live:
        ids = {game.id: game.table for game in room.tables() if game.table}
        found = await self._tables.overview(list(ids.values())) if ids else {}
        return {game_id: found[table] for game_id, table in ids.items() if table in found}

    async def seat_everyone(self, room: Classroom, live: Live) -> None:
        """Bring this round's seats in line with the class."""
        for game in room.tables():
            for index, now in enumerate(live[game.id].position.seats if game.id in live else ()):
                wanted = _seat(room, game.plan, game.pupils[index])
                if (now.token_hash, now.name) != (wanted.token_hash, wanted.name):
                    with suppress(TableError):  # Erased meanwhile, which `with_results` will see.
                        await self._replace_seat(live[game.id], room.host, index, wanted)

    async def _replace_seat(self, table: Table, host: str, index: int, wanted: Seat) -> None:
        """At the table's rematches too, and there first, while the old token still tells where."""
        row, seats, _ = table.position
        key = seats[index].token_hash
        for later in (await self._tables.overview([row.rematch] if row.rematch else [])).values():
            if (there := later.position.seat_of(key)) is not None:
                await self._replace_seat(later, host, there, wanted)
        # A finished game keeps its players.
        if not (table.match.is_over and (seats[index].bot or wanted.bot)):
            await self._tables.put_seat(table.id, host, index, wanted)


def _seat(room: Classroom, plan: Plan, pupil_id: int | None) -> Seat:
    pupil = None if pupil_id is None else room.pupil(pupil_id)
    seat = Seat(room.name_of(pupil), pupil.avatar) if pupil else Seat()
    if pupil is None or pupil.is_out:
        return replace(seat, bot=str(parse_bot(find_game(plan.game), plan.bot)))
    return replace(seat, token_hash=pupil.key)


def with_results(room: Classroom, live: Live) -> Classroom:
    """Notes the games that have ended, and drops the unfinished ones whose table is gone."""
    playing = [game for game in room.tables() if not game.result]
    gone = {game.id for game in playing if game.id not in live}
    ended = [
        replace(game, result=_result(live[game.id]))
        for game in playing
        if game.id in live and live[game.id].match.is_over
    ]
    if not (gone or ended):
        return room
    return replace(room, games=tuple(g for g in room.games if g.id not in gone)).with_games(*ended)


def _result(table: Table) -> Result:
    _, seats, match = table.position
    roles = match.setup.game.questions.roles
    dealt = tuple(roles.dealt(match.state)) if roles else ()
    return Result(match.scores, match.winners, tuple(seat.bot for seat in seats), dealt)


def progress(table: Table) -> float | None:
    """From 0 to 1, if the game can tell."""
    measure = table.match.setup.game.progress
    return round(measure(table.match.view(None)), 2) if measure else None
