"""Everything that can be asked of classes. Answers are the JSON of docs/http.md."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from tablee.classes import roster, rounds, tallies, views
from tablee.classes.access import is_teacher, member, pupil_of, taught
from tablee.classes.changes import ClassChanges
from tablee.classes.classroom import ClassError, Classroom, Plan, Pupil, Scoring, Tally
from tablee.classes.codes import new_class_code
from tablee.classes.games import ClassTables, FindEdition, progress
from tablee.classes.grouping import Device
from tablee.classes.live import Broadcasts
from tablee.classes.spreadsheet import to_csv
from tablee.classes.store import ClassStore
from tablee.classes.views import Json
from tablee.core.catalogues import Language
from tablee.tables.errors import CodeTaken, TableError
from tablee.tables.seats import clean_name
from tablee.tables.service import Tables
from tablee.tables.tokens import is_id, new_id, new_token, token_hash

MOST_CLASSES = 10_000

Edit = Callable[[Classroom], Classroom]


class Classes:
    """A `key` is the hash of the caller's token, `access.OWNER`, or None."""

    def __init__(self, store: ClassStore, tables: Tables, find_edition: FindEdition) -> None:
        self._store, self._all_tables = store, tables
        self._tables = ClassTables(tables, find_edition)
        self._class_changes = ClassChanges(store, self._tables)
        self.broadcasts = Broadcasts(self._class_changes)

    async def create(self, plan: Plan, scoring: Scoring) -> Json:
        """The teacher's token is given this once."""
        plan = await self._checked(plan)
        if await self._store.count() >= MOST_CLASSES:
            raise ClassError("too-many-classes", most=MOST_CLASSES)
        token, now, host = new_token(), int(time.time()), token_hash(new_token())
        while True:
            code = new_class_code()
            room = Classroom(new_id(), code, token_hash(token), host, plan, now, now, 0, scoring)
            with suppress(CodeTaken):
                await self._store.save(room)
                url = f"/class/{room.id}#teacher={token}"
                return {"id": room.id, "code": code, "token": token, "url": url}

    async def _checked(self, plan: Plan) -> Plan:
        """It keeps only the options asked for, so that each round follows the edition anew."""
        return replace(plan, game=(await self._tables.settle(plan, plan.table_size)).game)

    async def view(self, class_id: str, key: str | None) -> Json:
        room = await self._class_changes.load(class_id)
        if key is None:
            return views.stranger_view(room)
        if is_teacher(room, key):
            return views.teacher_view(*await self._class_changes.look(room), int(time.time()))
        return views.pupil_view(room, pupil_of(room, key))

    async def _as_teacher(self, class_id: str, key: str | None, edit: Edit) -> Classroom:
        return await self._class_changes.change(class_id, lambda room: edit(taught(room, key)))

    async def adjust(self, class_id: str, key: str | None, **settings: Any) -> None:
        """Any of `plan`, `scoring`, `activity` and `is_paused`."""
        if "plan" in settings:
            settings["plan"] = await self._checked(settings["plan"])
        if settings.keys() & {"activity", "is_paused"}:
            settings["resumed"] = int(time.time())
        await self._as_teacher(class_id, key, lambda room: replace(room, **settings))

    async def erase(self, class_id: str, key: str | None) -> None:
        """The owner can erase a damaged class too."""
        try:
            taught(await self._class_changes.load(class_id), key)
        except ClassError as error:
            if error.code != "damaged" or not is_teacher(None, key):
                raise
        await self._all_tables.catch_up(await self._store.delete(class_id))
        self._class_changes.changes(class_id).set()

    async def has_table(self, table_id: str) -> bool:
        return is_id(table_id) and await self._store.has_table(table_id)

    async def summaries(self, limit: int) -> list[Json]:
        found = []
        for class_id in await self._store.newest(limit):
            try:
                facts = views.summary(await self._class_changes.load(class_id))
            except ClassError:
                facts = {"game": "", "pupils": 0, "created": 0}
            found.append({"id": class_id, "damaged": not facts["game"], **facts})
        return found

    async def join(self, code: str, key: str | None) -> Json:
        """A return code also gives new `tokens`, by pupil."""
        class_id = await self._store.find_by_code(code)
        if class_id is None:
            raise TableError("unknown-code")
        tokens: dict[str, str] = {}

        def new_key(pupil: Pupil) -> str:
            return token_hash(tokens.setdefault(str(pupil.id), new_token()))

        def come_back(room: Classroom) -> Classroom:
            now, holder = int(time.time()), room.pupil_with(key)
            return roster.use_return_code(room, code, now, holder, new_key)

        if code != (await self._class_changes.load(class_id)).code:
            await self._class_changes.change(class_id, come_back)
        return {"id": class_id, "kind": "class", "tokens": tokens}

    async def add_pupil(
        self, class_id: str, key: str | None, name: str | None, avatar: str
    ) -> Json:
        """With a pupil's key, the newcomer shares that device."""
        token, name = new_token(), clean_name(name)
        # A device with more pupils than a table can seat would hold up the whole class's round.
        most = (
            await self._tables.most_seats((await self._class_changes.load(class_id)).plan)
            if key
            else 1
        )

        def add(room: Classroom) -> Classroom:
            beside = pupil_of(room, key) if key else None
            return roster.add_pupil(room, name, avatar, token_hash(token), beside, most)

        room = await self._class_changes.change(class_id, add)
        return views.describe_pupil(room, room.pupils[-1]) | {"token": token}

    async def edit_pupil(
        self, class_id: str, key: str | None, pupil_id: int, changes: Mapping[str, Any]
    ) -> None:
        """`name`, or `is_out`: a bot then plays her seat, and she is left out of the rounds."""
        if "name" in changes:
            changes = {**changes, "name": clean_name(changes["name"])}
        await self._as_teacher(
            class_id, key, lambda room: room.with_pupils(replace(room.pupil(pupil_id), **changes))
        )

    async def remove_pupil(self, class_id: str, key: str | None, pupil_id: int) -> None:
        await self._as_teacher(
            class_id, key, lambda room: roster.remove_pupil(room, room.pupil(pupil_id))
        )

    async def give_return_code(self, class_id: str, key: str | None, pupil_id: int) -> Json:
        def give(room: Classroom) -> Classroom:
            pupil = room.pupil(pupil_id)
            return roster.give_return_code(room, pupil, new_class_code(), int(time.time()))

        room = await self._as_teacher(class_id, key, give)
        together = [pupil.id for pupil in room.sharing_with(room.pupil(pupil_id))]
        return {"code": room.return_codes[-1].code, "pupils": together}

    async def start_round(self, class_id: str, key: str | None, number: int) -> int:
        """`number` must be the next, so that a second click starts no second round.

        Gives how many tables it opened.
        """
        room = taught(await self._class_changes.load(class_id), key)
        if not room.devices():
            raise ClassError("nobody-to-seat")
        return await self._open(room, room.devices(), rounds.next_round(number))

    async def seat_latecomers(self, class_id: str, key: str | None) -> int:
        """In bots' seats, or else at new tables. Gives how many tables it opened."""
        before, live = await self._class_changes.look(
            taught(await self._class_changes.load(class_id), key)
        )
        if not before.round or all(before.table_of(p) for d in before.devices() for p in d):
            raise ClassError("nobody-to-seat")
        along = {game_id: progress(table) or 0 for game_id, table in live.items()}
        room = await self._class_changes.change(
            class_id, lambda r: rounds.take_bots_seats(r, along)
        )
        if standing := rounds.standing(room):
            return await self._open(room, standing, rounds.same_round(room.round, standing))
        if room.games == before.games:
            raise ClassError("table-full")
        return 0

    async def _open(self, room: Classroom, devices: Sequence[Device], begin: Edit) -> int:
        """The tables come first, so that no pupil is sent to one that isn't there yet."""
        begin(room)
        most_seats = await self._tables.most_seats(room.plan)
        games = await self._tables.open(room, rounds.lineups(room, devices, most_seats, Random()))
        try:
            await self._class_changes.change(
                room.id, lambda now: rounds.add_tables(begin(now), games)
            )
        except ClassError:
            await self._tables.discard(games)
            raise
        # Whoever left or changed devices while the tables were opening.
        await self._class_changes.change(room.id, lambda now: now)
        return len(games)

    async def add_paper_game(
        self, class_id: str, key: str | None, players: Sequence[rounds.PaperPlayer]
    ) -> None:
        room = taught(await self._class_changes.load(class_id), key)
        plan = await self._tables.settle(room.plan, len(players))
        players = [player._replace(name=clean_name(player.name)) for player in players]
        await self._class_changes.change(
            class_id, lambda now: rounds.add_paper_game(now, plan, players)
        )

    async def remove_paper_game(self, class_id: str, key: str | None, game_id: int) -> None:
        await self._as_teacher(class_id, key, lambda room: rounds.remove_paper_game(room, game_id))

    async def results(self, class_id: str, key: str | None, language: Language) -> bytes:
        room, _ = await self._class_changes.look(
            taught(await self._class_changes.load(class_id), key)
        )
        return to_csv(room, await self._tables.edition_names(room), language)

    async def finished_games(self, class_id: str, key: str | None) -> list[Json]:
        room, _ = await self._class_changes.look(
            member(await self._class_changes.load(class_id), key)
        )
        return views.finished_games(room)

    async def tally(self, class_id: str, key: str | None, experiment: str, counts: Tally) -> None:
        def count(room: Classroom) -> Classroom:
            device = None if is_teacher(room, key) else pupil_of(room, key).device
            return tallies.with_tally(room, experiment, device or tallies.TEACHER_DEVICE, counts)

        await self._class_changes.change(class_id, count)

    async def clear_tallies(self, class_id: str, key: str | None, experiment: str) -> None:
        await self._as_teacher(class_id, key, lambda r: tallies.without_tallies(r, experiment))
