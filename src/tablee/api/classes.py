"""A class: its teacher's controls, its pupils' arrival, and its socket."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, TypedDict

from tablee.api.house import Allowance, Call, House, Reply
from tablee.api.routes import Given, Routes, owner_only
from tablee.api.schemas import BotName, GameName, HouseRules, Json, KnownLanguage, ShortId
from tablee.api.shapes import Matching, Within
from tablee.classes import spreadsheet, views
from tablee.classes.access import OWNER
from tablee.classes.classroom import Activity, Plan, Scoring
from tablee.classes.paper import PaperPlayer
from tablee.classes.roster import PupilChange
from tablee.statuses import Refusal
from tablee.tables.conversation import Line
from tablee.tables.tokens import token_hash

routes = Routes("classes", needs="classes")

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Label = Annotated[str, Matching(r"^[A-Za-z0-9_:.-]{1,64}$")]


@dataclass
class PlanBody:
    game: GameName
    options: HouseRules = field(default_factory=dict)
    edition: ShortId | None = None
    hints: bool = True
    table_size: Annotated[int, Within(2, 4)] = 3
    bot: BotName = "easy"

    def plan(self) -> Plan:
        return Plan(self.game, self.options, self.edition, self.hints, self.table_size, self.bot)


@dataclass
class NewClass(PlanBody):
    scoring: Scoring = "standings"
    mixes: Annotated[bool, "Whether pupils who share devices swap them between rounds."] = False


class CreatedClass(TypedDict):
    id: str
    code: str
    token: str
    url: str


@dataclass
class ClassChange:
    plan: PlanBody | None = None
    scoring: Scoring | None = None
    mixes: bool | None = None
    activity: Activity | None = None
    paused: bool | None = None


@dataclass
class NewPupil:
    avatar: ShortId
    name: str | None = None


@dataclass
class NewRound:
    round: Annotated[int, "The next one's number, from 1."]
    absent: Annotated[list[int], Within(most=200), "Pupils to mark as out."] = field(
        default_factory=list
    )


@dataclass
class Undoing:
    step: Annotated[int, "The id of the state's `undo`."]


@dataclass
class Counting:
    counts: bool


@dataclass
class PaperSeat:
    """A pupil's id, or a name, which adds a pupil unless one answers to it."""

    score: Annotated[int, Within(-9999, 9999)]
    pupil: int | None = None
    name: str | None = None
    won: Annotated[bool, "If nobody has won, the rules decide."] = False


@dataclass
class PaperGame:
    players: Annotated[list[PaperSeat], Within(most=16)]
    round: Annotated[int | None, "By default the present one."] = None

    def entries(self) -> list[PaperPlayer]:
        return [PaperPlayer(seat.pupil, seat.name, seat.score, seat.won) for seat in self.players]


@dataclass
class DeviceTally:
    counts: Annotated[dict[Label, Annotated[int, Within(0, 100_000)]], Within(most=64)]
    series: Annotated[int | None, "As the state gave it. An outdated one is ignored."] = None


async def _key_of(house: House, token: str) -> str:
    return OWNER if await house.is_owner(token) else token_hash(token)


async def _class_key(call: Call) -> str | None:
    return None if call.token is None else await _key_of(call.house, call.token)


ClassKey = Annotated[str | None, Given(_class_key)]


@routes.add("POST /api/classes", status=201, rate=Allowance(200, seconds=3600), gives=CreatedClass)
async def create_class(call: Call, body: NewClass) -> Json:
    """The teacher's token is given this once."""
    return await call.house.classes.create(body.plan(), body.scoring, body.mixes)


@routes.add("GET /api/classes/{id}")
async def read_class(
    call: Call, id: str, key: ClassKey
) -> views.ClassTaught | views.ClassOnDevice | views.ClassOutside:
    """All of it for the teacher, a pupil's own device for a pupil, and the game for anyone."""
    return await call.house.classes.view(id, key)


@routes.add("WS /api/classes/{id}/live")
async def follow_class(call: Call, line: Line, id: str) -> None:
    await call.house.classes.broadcasts.converse(id, line, partial(_key_of, call.house))


@routes.add("PATCH /api/classes/{id}", status=204)
async def change_class(call: Call, id: str, key: ClassKey, body: ClassChange) -> None:
    """For the teacher. A new plan applies from the next round."""
    settings = {
        "plan": body.plan.plan() if body.plan else None,
        "scoring": body.scoring,
        "mixes": body.mixes,
        "activity": body.activity,
        "is_paused": body.paused,
    }
    await call.house.classes.adjust(id, key, **{k: v for k, v in settings.items() if v is not None})


@routes.add("DELETE /api/classes/{id}", status=204)
async def erase_class(call: Call, id: str, key: ClassKey) -> None:
    """For the teacher: the class and all its tables."""
    await call.house.classes.erase(id, key)


@routes.add("POST /api/classes/{id}/undo", status=204)
async def undo_step(call: Call, id: str, key: ClassKey, body: Undoing) -> None:
    """For the teacher: takes back her latest change."""
    await call.house.classes.undo(id, key, body.step)


@routes.add("POST /api/classes/{id}/pupils", status=201)
async def join_class(call: Call, id: str, body: NewPupil) -> Json:
    """Gives the pupil's token. With a pupil's token, the newcomer shares that device."""
    return await call.house.classes.add_pupil(id, call.token, body.name, body.avatar)


@routes.add("GET /api/classes/{id}/missing")
async def list_missing_pupils(call: Call, id: str) -> list[views.PupilFace]:
    """While the teacher is connected: those whom a device may take in."""
    return await call.house.classes.missing(id)


@routes.add("PUT /api/classes/{id}/pupils/{pupil}/presence")
async def welcome_pupil_back(call: Call, id: str, pupil: int) -> Json:
    """A missing pupil is on the caller's device, or with no token on a new one. Gives her token."""
    return await call.house.classes.welcome_back(id, call.token, pupil)


@routes.add("DELETE /api/classes/{id}/pupils/{pupil}/presence", status=204)
async def let_pupil_out(call: Call, id: str, pupil: int) -> None:
    """For her device: she is not there."""
    await call.house.classes.step_out(id, call.key, pupil)


@routes.add("PATCH /api/classes/{id}/pupils/{pupil}", status=204)
async def change_pupil(call: Call, id: str, pupil: int, key: ClassKey, body: PupilChange) -> None:
    """For the teacher."""
    await call.house.classes.edit_pupil(id, key, pupil, body)


@routes.add("DELETE /api/classes/{id}/pupils/{pupil}", status=204)
async def remove_pupil(call: Call, id: str, pupil: int, key: ClassKey, erase: bool = False) -> None:
    """For the teacher. Her results are kept and she can be brought back, unless `erase`."""
    classes = call.house.classes
    await (classes.erase_pupil if erase else classes.remove_pupil)(id, key, pupil)


@routes.add("POST /api/classes/{id}/pupils/{pupil}/return-code", status=201)
async def give_return_code(call: Call, id: str, pupil: int, key: ClassKey) -> Json:
    """For the teacher: a code for `/api/join`, which moves this pupil's device to another."""
    return await call.house.classes.give_return_code(id, key, pupil)


@routes.add("POST /api/classes/{id}/rounds", status=204)
async def start_round(call: Call, id: str, key: ClassKey, body: NewRound) -> None:
    """For the teacher. Games of the last round that are unfinished don't count."""
    call.spend("new_tables")
    _count_tables(call, await call.house.classes.start_round(id, key, body.round, body.absent))


@routes.add("POST /api/classes/{id}/latecomers", status=204)
async def seat_latecomers(call: Call, id: str, key: ClassKey) -> None:
    """For the teacher: a bot's seat or a new table for each pupil who has none in this round."""
    call.spend("new_tables")
    _count_tables(call, await call.house.classes.seat_latecomers(id, key))


def _count_tables(call: Call, opened: int) -> None:
    """A round is never cut short by the allowance, but uses it up for the next."""
    with suppress(Refusal):
        for _ in range(opened - 1):
            call.spend("new_tables")


@routes.add("POST /api/classes/{id}/paper-games", status=204)
async def add_paper_game(call: Call, id: str, key: ClassKey, body: PaperGame) -> None:
    """For the teacher. The players are in playing order."""
    await call.house.classes.enter_paper_game(id, key, body.entries(), body.round)


@routes.add("PUT /api/classes/{id}/paper-games/{game}", status=204)
async def correct_paper_game(
    call: Call, id: str, game: int, key: ClassKey, body: PaperGame
) -> None:
    await call.house.classes.enter_paper_game(id, key, body.entries(), body.round, game)


@routes.add("DELETE /api/classes/{id}/paper-games/{game}", status=204)
async def remove_paper_game(call: Call, id: str, game: int, key: ClassKey) -> None:
    await call.house.classes.remove_paper_game(id, key, game)


@routes.add("GET /api/classes/{id}/results")
async def list_results(call: Call, id: str, key: ClassKey) -> list[views.ClassResult]:
    """For the teacher: every finished game, round by round."""
    return (await call.house.classes.results(id, key))[1]


@routes.add("PATCH /api/classes/{id}/results/{game}", status=204)
async def count_game(call: Call, id: str, game: int, key: ClassKey, body: Counting) -> None:
    """For the teacher: whether a finished game counts."""
    await call.house.classes.count_game(id, key, game, body.counts)


@routes.add("GET /api/classes/{id}/results.csv", gives=("text/csv",))
async def read_results(call: Call, id: str, key: ClassKey, language: KnownLanguage = "fr") -> Reply:
    """For the teacher: one row for each pupil in each finished game."""
    room, results = await call.house.classes.results(id, key)
    return Reply(spreadsheet.to_csv(room, results, language), "text/csv")


@routes.add("GET /api/classes/{id}/results.xlsx", gives=(XLSX,))
async def read_workbook(
    call: Call, id: str, key: ClassKey, language: KnownLanguage = "fr"
) -> Reply:
    """For the teacher: a sheet of pupils, and the CSV's sheet of games."""
    room, results = await call.house.classes.results(id, key)
    return Reply(await asyncio.to_thread(spreadsheet.to_xlsx, room, results, language), XLSX)


@routes.add("GET /api/classes/{id}/games")
async def list_finished_games(call: Call, id: str, key: ClassKey) -> list[Json]:
    """For the teacher and the pupils. It names nobody."""
    return await call.house.classes.finished_games(id, key)


@routes.add("PUT /api/classes/{id}/tallies/{experiment}", status=204)
async def send_tally(
    call: Call, id: str, experiment: Label, key: ClassKey, body: DeviceTally
) -> None:
    """Replaces the caller's device's tally. The class's state has the sums."""
    await call.house.classes.tally(id, key, experiment, body.counts, body.series)


@routes.add("DELETE /api/classes/{id}/tallies/{experiment}", status=204)
async def clear_tallies(call: Call, id: str, experiment: Label, key: ClassKey) -> None:
    await call.house.classes.clear_tallies(id, key, experiment)


@routes.add("GET /api/owner/classes", checks=[owner_only])
async def list_classes(call: Call) -> list[views.ClassSummary]:
    """The 200 most recently changed. The owner's key opens each one as its teacher's does."""
    return await call.house.classes.summaries(200)
