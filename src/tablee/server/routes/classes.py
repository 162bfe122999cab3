"""A class: its teacher's controls, its pupils' arrival, and its socket."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Response
from pydantic import BaseModel, Field
from starlette.websockets import WebSocket

from tablee.classes.access import OWNER
from tablee.classes.classroom import Activity, Plan, Scoring
from tablee.classes.rounds import PaperPlayer
from tablee.server.context import (
    Address,
    Context,
    Key,
    OwnerOnly,
    Refusal,
    Shared,
    Token,
    rate_limit,
    token_hash,
)
from tablee.server.routes.live import hold_socket
from tablee.server.schemas import BotName, KnownLanguage, Sent, ShortId

router = APIRouter(prefix="/api", tags=["classes"])

_LABEL = r"^[A-Za-z0-9_:.-]{1,64}$"

Experiment = Annotated[str, Path(pattern=_LABEL)]


class PlanBody(Sent):
    game: str = Field(examples=["dice", "hunt"])
    options: dict[str, Any] = Field(default={}, examples=[{}])
    edition: ShortId | None = None
    hints: bool = True
    table_size: int = Field(default=3, ge=2, le=4)
    bot: BotName = "easy"

    def plan(self) -> Plan:
        return Plan(self.game, self.options, self.edition, self.hints, self.table_size, self.bot)


class NewClass(PlanBody):
    scoring: Scoring = "standings"


class CreatedClass(BaseModel):
    id: str
    code: str
    token: str
    url: str


class ClassChange(Sent):
    plan: PlanBody | None = None
    scoring: Scoring | None = None
    activity: Activity | None = None
    paused: bool | None = None


class NewPupil(Sent):
    name: str | None = None
    avatar: ShortId


class PupilChange(Sent):
    name: str | None = None
    out: bool | None = None


class NewRound(Sent):
    round: int = Field(description="The next one's number, from 1.")


class PaperSeat(Sent):
    """A pupil's id, or a name that adds a pupil."""

    pupil: int | None = None
    name: str | None = None
    score: int = Field(ge=0, le=9999)
    won: bool = Field(default=False, description="If nobody has won, the best score has.")


class PaperGame(Sent):
    players: list[PaperSeat] = Field(max_length=16)


class DeviceTally(Sent):
    counts: dict[Annotated[str, Field(pattern=_LABEL)], Annotated[int, Field(ge=0, le=100_000)]] = (
        Field(max_length=64)
    )


async def _key_of(context: Context, token: str) -> str:
    return OWNER if await context.is_owner(token) else token_hash(token)


async def _class_key(context: Shared, token: Token) -> str | None:
    return None if token is None else await _key_of(context, token)


ClassKey = Annotated[str | None, Depends(_class_key)]


@router.post("/classes", status_code=201, dependencies=[rate_limit(200, seconds=3600)])
async def create_class(body: NewClass, context: Shared) -> CreatedClass:
    """The teacher's token is given this once."""
    return CreatedClass(**await context.classes.create(body.plan(), body.scoring))


@router.get("/classes/{id}")
async def read_class(id: str, context: Shared, key: ClassKey) -> dict[str, Any]:
    """All of it for the teacher, a pupil's own device for a pupil, and the game for anyone."""
    return await context.classes.view(id, key)


@router.patch("/classes/{id}", status_code=204)
async def change_class(id: str, body: ClassChange, context: Shared, key: ClassKey) -> None:
    """For the teacher. A new plan applies to the tables opened from now on."""
    settings = {
        "plan": body.plan.plan() if body.plan else None,
        "scoring": body.scoring,
        "activity": body.activity,
        "is_paused": body.paused,
    }
    await context.classes.adjust(id, key, **{k: v for k, v in settings.items() if v is not None})


@router.delete("/classes/{id}", status_code=204)
async def erase_class(id: str, context: Shared, key: ClassKey) -> None:
    """For the teacher: the class and all its tables."""
    await context.classes.erase(id, key)


@router.post("/classes/{id}/pupils", status_code=201)
async def join_class(id: str, body: NewPupil, context: Shared, key: Key) -> dict[str, Any]:
    """Gives the pupil's token. With a pupil's token, the newcomer shares that device."""
    return await context.classes.add_pupil(id, key, body.name, body.avatar)


@router.patch("/classes/{id}/pupils/{pupil}", status_code=204)
async def change_pupil(
    id: str, pupil: int, body: PupilChange, context: Shared, key: ClassKey
) -> None:
    """For the teacher. While a pupil is out, a bot plays that seat."""
    changes = body.model_dump(include={"name"}, exclude_unset=True)
    changes |= {} if body.out is None else {"is_out": body.out}
    await context.classes.edit_pupil(id, key, pupil, changes)


@router.delete("/classes/{id}/pupils/{pupil}", status_code=204)
async def remove_pupil(id: str, pupil: int, context: Shared, key: ClassKey) -> None:
    await context.classes.remove_pupil(id, key, pupil)


@router.post("/classes/{id}/pupils/{pupil}/return-code", status_code=201)
async def give_return_code(id: str, pupil: int, context: Shared, key: ClassKey) -> dict[str, Any]:
    """For the teacher: a code for `/api/join`, which moves this pupil's device to another."""
    return await context.classes.give_return_code(id, key, pupil)


@router.post("/classes/{id}/rounds", status_code=204)
async def start_round(
    id: str, body: NewRound, context: Shared, key: ClassKey, address: Address
) -> None:
    """For the teacher. Games of the last round that are unfinished don't count."""
    context.new_tables.spend(address)
    _count_tables(context, address, await context.classes.start_round(id, key, body.round))


@router.post("/classes/{id}/latecomers", status_code=204)
async def seat_latecomers(id: str, context: Shared, key: ClassKey, address: Address) -> None:
    """For the teacher: a bot's seat or a new table for each pupil who has none in this round."""
    context.new_tables.spend(address)
    _count_tables(context, address, await context.classes.seat_latecomers(id, key))


def _count_tables(context: Context, address: str, opened: int) -> None:
    """A round is never cut short by the allowance, but uses it up for the next."""
    with suppress(Refusal):
        for _ in range(opened - 1):
            context.new_tables.spend(address)


@router.post("/classes/{id}/paper-games", status_code=204)
async def add_paper_game(id: str, body: PaperGame, context: Shared, key: ClassKey) -> None:
    """For the teacher. The players are in playing order."""
    players = [PaperPlayer(seat.pupil, seat.name, seat.score, seat.won) for seat in body.players]
    await context.classes.add_paper_game(id, key, players)


@router.delete("/classes/{id}/paper-games/{game}", status_code=204)
async def remove_paper_game(id: str, game: int, context: Shared, key: ClassKey) -> None:
    await context.classes.remove_paper_game(id, key, game)


@router.get(
    "/classes/{id}/results.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def read_results(
    id: str, context: Shared, key: ClassKey, language: KnownLanguage = "fr"
) -> Response:
    """For the teacher: one row for each pupil in each finished game."""
    return Response(await context.classes.results(id, key, language), media_type="text/csv")


@router.get("/classes/{id}/games")
async def list_finished_games(id: str, context: Shared, key: ClassKey) -> list[dict[str, Any]]:
    """For the teacher and the pupils. It names nobody."""
    return await context.classes.finished_games(id, key)


@router.put("/classes/{id}/tallies/{experiment}", status_code=204)
async def send_tally(
    id: str, experiment: Experiment, body: DeviceTally, context: Shared, key: ClassKey
) -> None:
    """Replaces the caller's device's tally. The class's state has the sums."""
    await context.classes.tally(id, key, experiment, body.counts)


@router.delete("/classes/{id}/tallies/{experiment}", status_code=204)
async def clear_tallies(id: str, experiment: Experiment, context: Shared, key: ClassKey) -> None:
    await context.classes.clear_tallies(id, key, experiment)


@router.get("/owner/classes", dependencies=[OwnerOnly])
async def list_classes(context: Shared) -> list[dict[str, Any]]:
    """The 200 most recently changed. The owner's key opens each one as its teacher's does."""
    return await context.classes.summaries(200)


async def live(socket: WebSocket) -> None:
    context: Context = socket.app.state.context
    converse, key_of = context.classes.broadcasts.converse, partial(_key_of, context)
    await hold_socket(socket, lambda line: converse(socket.path_params["id"], line, key_of))


router.add_websocket_route("/api/classes/{id}/live", live)
