"""The lab page's routes."""

from __future__ import annotations

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tablee.lab import service
from tablee.server.context import Shared, accepts_bytes, rate_limit
from tablee.server.schemas import Sent

router = APIRouter(tags=["lab"])

_MOST_SEEN = 10**12
_MOST_SEATS = 16

_Times = Annotated[float, Field(ge=0, le=_MOST_SEEN)]
_Chances = Annotated[int, Field(ge=0, le=_MOST_SEEN)]
_Score = Annotated[int, Field(ge=-99_999, le=99_999)]


class LabNotes(BaseModel):
    """Send them back as they came: their fields may change."""

    games: int = Field(ge=0, le=service.MOST_GAMES)
    seen: dict[str, tuple[_Times, _Chances]] = Field(max_length=2000)


class OwnGame(BaseModel):
    """A game that people played. `scores` and `roles` are by seat."""

    scores: list[_Score] = Field(max_length=_MOST_SEATS)
    winners: set[int] = Field(max_length=_MOST_SEATS)
    roles: list[str] = Field(default=[], max_length=_MOST_SEATS)
    options: dict[str, Any] = {}


class LabRules(Sent):
    game: str = Field(examples=["hunt"])
    options: dict[str, Any] = Field(default={}, description="House rules.")


class LabSearch(LabRules):
    seed: int = Field(default=0, ge=0, le=2**53)


class LabRun(Sent):
    game: str = Field(examples=["hunt"])
    question: str = Field(examples=["first"])
    players: int | None = None
    bot: str | None = None
    usual: dict[str, Any] = Field(default={}, description="The usual rules, if not the game's own.")
    options: dict[str, Any] = Field(default={}, description="House rules, to try beside the usual.")
    seed: int = Field(default=0, ge=0, le=2**53)
    until: int = Field(default=0, ge=0, le=service.MOST_GAMES, description="How many games in all.")
    notes: list[LabNotes] = Field(default=[], max_length=2, description="From the last answer.")
    own: list[OwnGame] = Field(default=[], max_length=200, description="To chart beside the bots'.")


@router.get("/api/lab/questions")
async def lab_questions() -> dict[str, Any]:
    """The questions that can be asked of each game."""
    return service.questions()


@router.post("/api/lab/chance")
async def lab_chance(body: LabRules) -> dict[str, Any]:
    """The first level: a game's die or deck, and what pupils are asked of it."""
    return service.chance(body.model_dump())


@router.post("/api/lab/balance", dependencies=[rate_limit(60, seconds=600)])
async def lab_balance(body: LabSearch, context: Shared) -> dict[str, Any]:
    """Propose tiles that make the roles equally strong, as `tablee balance` does."""
    while context.pools.warm_up.readiness("lab", body.game) == "compiling":
        await asyncio.sleep(1)
    return await context.pools.balancing.run(service.balance, body.model_dump())


@router.post("/api/lab/run")
@accepts_bytes(200_000)
async def lab_run(body: LabRun, context: Shared) -> dict[str, Any]:
    """Play for about half a second at most. Ask again with `notes` while `games` < `until`."""
    asked = body.model_dump()
    kernels = context.pools.warm_up.readiness("lab", body.game)
    if service.plan(asked, kernels).games:
        return await context.pools.lab.run(service.run, asked, kernels)
    return service.run(asked, kernels)
