"""The lab page's routes. A run is a chain of short requests, and the server keeps nothing of it.

So any server process can answer the next one, and a run stops as soon as its page does.
"""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tablee.core.registry import installed_games
from tablee.core.text import Text
from tablee.lab.experiment import MOST_GAMES, describe_questions, plan_experiment, play_a_while
from tablee.lab.figures import number
from tablee.lab.notes import Notes
from tablee.server.context import Refusal, Shared
from tablee.server.schemas import Sent

router = APIRouter(tags=["lab"])

_MOST_SEEN = 10**12
_TOO_MANY = Text(
    "Pour ce jeu, le labo joue au plus {most} parties.",
    "For this game the lab plays at most {most} games.",
)
_OTHER_NOTES = Text(
    "Ces notes viennent d’une autre expérience.", "These notes come from another experiment."
)

_Times = Annotated[float, Field(ge=0, le=_MOST_SEEN)]
_Chances = Annotated[int, Field(ge=0, le=_MOST_SEEN)]


class LabNotes(BaseModel):
    """Send them back as they came: their fields may change."""

    games: int = Field(ge=0, le=MOST_GAMES)
    seen: dict[str, tuple[_Times, _Chances]] = Field(max_length=2000)


class LabRun(Sent):
    game: str = Field(examples=["hunt"])
    question: str = Field(examples=["first"])
    players: int | None = None
    bot: str | None = None
    options: dict[str, Any] = Field(default={}, description="House rules, to try beside the usual.")
    seed: int = Field(default=0, ge=0, le=2**53)
    until: int = Field(default=0, ge=0, le=MOST_GAMES, description="How many games in all.")
    notes: list[LabNotes] = Field(default=[], max_length=2, description="From the last answer.")


@router.get("/api/lab/questions")
async def lab_questions() -> dict[str, Any]:
    """The questions that can be asked of each game."""
    return {name: describe_questions(game) for name, game in installed_games().items()}


@router.post("/api/lab/run")
async def lab_run(body: LabRun, context: Shared) -> dict[str, Any]:
    """Play for about half a second at most. Ask again with `notes` while `games` < `until`."""
    experiment = plan_experiment(
        body.game, body.question, body.players, body.bot, body.options, body.seed
    )
    notes = [Notes(sent.games, sent.seen) for sent in body.notes]
    notes = notes or [Notes() for _ in experiment.trials]
    if [seen.games for seen in notes] != [notes[0].games] * len(experiment.trials):
        raise Refusal(422, "other-notes", _OTHER_NOTES)
    if body.until > experiment.most_games:
        raise Refusal(422, "too-many-games", _TOO_MANY.format(most=number(experiment.most_games)))
    if games := range(notes[0].games, body.until):
        more = await context.pools.lab.run(play_a_while, experiment, games)
        notes = [earlier.plus(later) for earlier, later in zip(notes, more, strict=True)]
    return experiment.describe(notes)
