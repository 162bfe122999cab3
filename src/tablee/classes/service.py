"""Everything that can be asked of classes."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from tablee.classes import paper, roster, rounds, tallies, undo, views
from tablee.classes.access import device_of, is_teacher, pupils_device, taught
from tablee.classes.changes import ClassChanges, Edit
from tablee.classes.classroom import (
    TEACHER_DEVICE,
    ClassError,
    Classroom,
    Plan,
    Pupil,
    Scoring,
    Tally,
)
from tablee.classes.codes import new_class_code
from tablee.classes.games import ClassTables, FindEdition, progress
from tablee.classes.live import Broadcasts
from tablee.classes.store import ClassStore, TableWrites
from tablee.classes.views import Json
from tablee.tables.errors import CodeTaken, TableError
from tablee.tables.seats import clean_name
from tablee.tables.service import Tables
from tablee.tables.tokens import is_id, new_id, new_token, token_hash

MOST_CLASSES = 10_000


class Classes:
    """A `key` is the hash of the caller's token, `access.OWNER`, or None."""

    def __init__(self, store: ClassStore, tables: Tables, find_edition: FindEdition) -> None:
        self._store, self._all_tables = store, tables
        self._tables = ClassTables(tables, find_edition)
        self._class_changes = changes = ClassChanges(store, self._tables)
        self._load, self._change = changes.load, changes.change
        self.broadcasts = Broadcasts(changes, tables.presence)

    async def create(self, plan: Plan, scoring: Scoring, mixes: bool) -> Json:
        """The teacher's token is given this once."""
        plan = await self._tables.checked(plan)
        if await self._store.count() >= MOST_CLASSES:
            raise ClassError("too-many-classes", most=MOST_CLASSES)
        token, now, host = new_token(), int(time.time()), token_hash(new_token())
        while True:
            code, teacher = new_class_code(), token_hash(token)
            room = Classroom(new_id(), code, teacher, host, plan, now, now, 0, scoring, mixes)
            with suppress(CodeTaken):
                await self._store.save(room, TableWrites())
                url = f"/class/{room.id}#teacher={token}"
                return {"id": room.id, "code": code, "token": token, "url": url}

    async def view(
        self, class_id: str, key: str | None
    ) -> views.ClassTaught | views.ClassOnDevice | views.ClassOutside:
        room = await self._load(class_id)
        if key is None:
            return views.stranger_view(room)
        if (device := device_of(room, key)) != TEACHER_DEVICE:
            return views.device_view(room, device)
        room, live = await self._class_changes.look(room)
        return views.teacher_view(room, live, self.broadcasts.online(class_id), int(time.time()))

    async def _teach(
        self, class_id: str, key: str | None, what: str, edit: Edit, pupil: int | None = None
    ) -> Classroom:
        """A change of the teacher's, which she can undo."""
        return await self._change(
            class_id, lambda room: undo.noted(room, edit(taught(room, key)), what, pupil)
        )

    async def undo(self, class_id: str, key: str | None, step: int) -> None:
        await self._change(class_id, lambda room: undo.undone(taught(room, key), step))

    async def adjust(self, class_id: str, key: str | None, **settings: Any) -> None:
        """Any of `plan`, `scoring`, `mixes`, `activity` and `is_paused`."""
        if "plan" in settings:
            settings["plan"] = await self._tables.checked(settings["plan"])
        if settings.keys() & {"activity", "is_paused"}:
            settings["resumed"] = int(time.time())
            await self._change(class_id, lambda room: replace(taught(room, key), **settings))
        else:
            await self._teach(class_id, key, "settings", lambda room: replace(room, **settings))

    async def erase(self, class_id: str, key: str | None) -> None:
        """The owner can erase a damaged class too."""
        try:
            taught(await self._load(class_id), key)
        except ClassError as error:
            if error.code != "damaged" or not is_teacher(None, key):
                raise
        await self._all_tables.catch_up(await self._store.delete(class_id))
        self._class_changes.changes(class_id).set()

    async def has_table(self, table_id: str) -> bool:
        return is_id(table_id) and await self._store.has_table(table_id)

    async def summaries(self, limit: int) -> list[views.ClassSummary]:
        found: list[views.ClassSummary] = []
        for class_id in await self._store.newest(limit):
            game, pupils, created = "", 0, 0
            with suppress(ClassError):
                room = await self._load(class_id)
                game, pupils, created = room.plan.game, len(room.roll), room.created
            found.append(
                views.ClassSummary(
                    id=class_id, game=game, pupils=pupils, created=created, damaged=not game
                )
            )
        return found

    async def join(self, code: str, key: str | None) -> Json:
        """A return code also gives new `tokens`, by pupil."""
        class_id = await self._store.find_by_code(code)
        if class_id is None:
            raise TableError("unknown-code")
        if code == (await self._load(class_id)).code:
            return {"id": class_id, "kind": "class", "tokens": {}}
        token, now = new_token(), int(time.time())

        def come_back(room: Classroom) -> Classroom:
            holder = pupils_device(room, key)
            return roster.use_return_code(room, code, now, holder, token_hash(token))

        room = await self._change(class_id, come_back)
        pupils = room.pupils_on(device_of(room, token_hash(token)))
        tokens = {str(pupil.id): f"{token}.{pupil.id}" for pupil in pupils}
        return {"id": class_id, "kind": "class", "tokens": tokens}

    async def missing(self, class_id: str) -> list[views.PupilFace]:
        room = await self._load(class_id)
        online = self.broadcasts.online(class_id)
        return [views.face(room, pupil) for pupil in roster.missing(room, online)]

    async def add_pupil(
        self, class_id: str, token: str | None, name: str | None, avatar: str
    ) -> Json:
        def add(room: Classroom, _device: int) -> tuple[Classroom, Pupil]:
            room = roster.add_pupil(room, clean_name(name), avatar)
            return room, room.pupils[-1]

        return await self._take_in(class_id, token, add)

    async def welcome_back(self, class_id: str, token: str | None, pupil_id: int) -> Json:
        """One of the device's own pupils, or one of those who are missing."""

        def find(room: Classroom, device: int) -> tuple[Classroom, Pupil]:
            free = room.pupils_on(device) + roster.missing(room, self.broadcasts.online(class_id))
            if pupil_id not in (pupil.id for pupil in free):
                raise ClassError("not-missing")
            return room, replace(room.pupil(pupil_id), came_from=None)

        return await self._take_in(class_id, token, find)

    async def _take_in(
        self,
        class_id: str,
        token: str | None,
        who: Callable[[Classroom, int], tuple[Classroom, Pupil]],
    ) -> Json:
        """On the device of `token`, or else on a new one. Gives the pupil, with her token."""
        root, pupil_id = token.partition(".")[0] if token else new_token(), 0
        most = await self._most_on_a_device(class_id) if token else 1

        def take_in(room: Classroom) -> Classroom:
            nonlocal pupil_id
            room = room if token else roster.add_device(room, token_hash(root))
            if (device_id := pupils_device(room, token_hash(token or root))) is None:
                raise ClassError("not-in-class")
            room, pupil = who(room, device_id)
            self.broadcasts.expect(class_id, device_id)
            pupil_id, device = pupil.id, room.device(device_id)
            if device.key_of(pupil_id) != (key := token_hash(f"{root}.{pupil_id}")):
                room = room.with_records(
                    replace(device, own_keys={**device.own_keys, pupil_id: key})
                )
            return roster.move(room, pupil, device_id, most, self.broadcasts.online(class_id))

        room = await self._change(class_id, take_in)
        return {**views.describe_pupil(room, room.pupil(pupil_id)), "token": f"{root}.{pupil_id}"}

    async def _most_on_a_device(self, class_id: str) -> int:
        """A device with more pupils than a table can seat would hold up the whole class's round."""
        return max(await self._tables.plans((await self._load(class_id)).plan))

    async def step_out(self, class_id: str, key: str | None, pupil_id: int) -> None:
        """A device says that one of its pupils is not there."""

        def leave(room: Classroom) -> Classroom:
            if (pupil := room.pupil(pupil_id)) not in room.pupils_on(device_of(room, key)):
                raise ClassError("no-pupil")
            return room.with_records(replace(pupil, is_out=True))

        await self._change(class_id, leave)

    async def edit_pupil(
        self, class_id: str, key: str | None, pupil_id: int, asked: roster.PupilChange
    ) -> None:
        most = await self._most_on_a_device(class_id) if asked.get("device") else None
        online = self.broadcasts.online(class_id)

        def edit(room: Classroom) -> Classroom:
            return roster.edited(room, pupil_id, asked, most or roster.MOST_ON_A_DEVICE, online)

        await self._teach(class_id, key, "pupil", edit, pupil_id)

    async def remove_pupil(self, class_id: str, key: str | None, pupil_id: int) -> None:
        await self._teach(
            class_id, key, "removal", lambda r: roster.remove(r, r.pupil(pupil_id)), pupil_id
        )

    async def erase_pupil(self, class_id: str, key: str | None, pupil_id: int) -> None:
        """For good, so the steps that remember her go too."""

        def erase(room: Classroom) -> Classroom:
            room = roster.remove(taught(room, key), room.pupil(pupil_id))
            return replace(room.without(pupils=[pupil_id]), steps=())

        await self._change(class_id, erase)

    async def give_return_code(self, class_id: str, key: str | None, pupil_id: int) -> Json:
        def give(room: Classroom) -> Classroom:
            pupil = taught(room, key).pupil(pupil_id)
            return roster.give_return_code(room, pupil, new_class_code(), int(time.time()))

        room = await self._change(class_id, give)
        together = [pupil.id for pupil in room.pupils_on(room.pupil(pupil_id).device)]
        return {"code": room.return_codes[-1].code, "pupils": together or [pupil_id]}

    async def start_round(
        self, class_id: str, key: str | None, number: int, absent: Collection[int]
    ) -> int:
        """`number` must be the next, so that a second click starts no second round.

        Gives how many tables it opened.
        """
        plans = await self._tables.plans(taught(await self._load(class_id), key).plan)

        def begin(room: Classroom) -> Classroom:
            room = rounds.tidied(room, self.broadcasts.online(class_id))
            return undo.noted(room, rounds.begin(room, number, absent, plans, Random()), "round")

        return len((await self._change(class_id, begin)).tables())

    async def seat_latecomers(self, class_id: str, key: str | None) -> int:
        """Gives how many tables it opened."""
        before, live = await self._class_changes.look(taught(await self._load(class_id), key))
        along = {game_id: progress(table) or 0 for game_id, table in live.items()}
        plans = await self._tables.plans(before.plan_of(before.round))
        room = await self._teach(
            class_id, key, "latecomers", lambda r: rounds.seat_latecomers(r, along, plans, Random())
        )
        return sum(game.id > before.last_id for game in room.tables())

    async def enter_paper_game(
        self,
        class_id: str,
        key: str | None,
        players: Sequence[paper.PaperPlayer],
        number: int | None,
        instead: int | None = None,
    ) -> None:
        room = taught(await self._load(class_id), key)
        usual = max(room.round, 1) if instead is None else paper.find(room, instead).round
        round_ = usual if number is None else number
        plan = await self._tables.settle(room.plan_of(round_), len(players))
        players = [player._replace(name=clean_name(player.name)) for player in players]
        await self._teach(
            class_id, key, "result", lambda now: paper.enter(now, round_, plan, players, instead)
        )

    async def remove_paper_game(self, class_id: str, key: str | None, game_id: int) -> None:
        await self._teach(
            class_id, key, "result", lambda r: r.without(games=[paper.find(r, game_id).id])
        )

    async def count_game(self, class_id: str, key: str | None, game_id: int, counts: bool) -> None:
        def decide(room: Classroom) -> Classroom:
            for game in room.games:
                if game.id == game_id and game.result:
                    return room.with_records(replace(game, counts=counts))
            raise ClassError("no-result")

        await self._teach(class_id, key, "result", decide)

    async def results(
        self, class_id: str, key: str | None
    ) -> tuple[Classroom, list[views.ClassResult]]:
        room, _ = await self._class_changes.look(taught(await self._load(class_id), key))
        return room, views.results(room, await self._tables.edition_names(room))

    async def finished_games(self, class_id: str, key: str | None) -> list[Json]:
        device_of(room := await self._load(class_id), key)
        return views.finished_games((await self._class_changes.look(room))[0])

    async def tally(
        self, class_id: str, key: str | None, experiment: str, counts: Tally, series: int | None
    ) -> None:
        await self._change(
            class_id, lambda r: tallies.with_tally(r, experiment, device_of(r, key), counts, series)
        )

    async def clear_tallies(self, class_id: str, key: str | None, experiment: str) -> None:
        await self._teach(class_id, key, "tallies", lambda room: tallies.cleared(room, experiment))
