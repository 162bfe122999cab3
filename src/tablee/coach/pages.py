"""What the review page is sent. On a server, both functions belong in a worker process."""

from __future__ import annotations

import io
import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import Annotated, Any, NotRequired, TypedDict

from tablee.coach.review import (
    Balance,
    Choice,
    Grade,
    Step,
    TurningPoint,
    receiver,
    review,
    reviewable,
)
from tablee.coach.wording import label, placeholders, story
from tablee.core.errors import RecordError
from tablee.core.messages import MessageBody
from tablee.core.record import Record
from tablee.core.record_files import Entry, at_line, scan_records
from tablee.tables.table import encode_json

MAX_LISTED = 100


class ListedRecord(TypedDict):
    """A record with its scores, or an error."""

    line: int
    record: NotRequired[dict[str, Any]]
    scores: NotRequired[Sequence[int]]
    edition: NotRequired[Any]
    error: NotRequired[MessageBody]


class Listing(TypedDict):
    records: list[ListedRecord]
    more: bool


class Advice(TypedDict):
    move: str
    reason: MessageBody


class WeighedMove(TypedDict):
    move: str
    label: MessageBody
    value: float


class ReviewChoice(TypedDict):
    seat: int
    move: str
    grade: Grade
    loss: float
    exact: bool
    hint: Advice | None
    moves: Annotated[list[WeighedMove], "The best first."]


class ReviewStep(TypedDict):
    at: int
    view: Any
    scores: Sequence[int]
    chances: Annotated[Sequence[float], "Alone, the expected final score."]
    story: Annotated[list[MessageBody], "The throws and cards since the step before."]
    luck: Annotated[Sequence[float], "What those brought each seat."]
    hidden_luck: Annotated[Sequence[float], "What hidden cards made of the choice."]
    choice: Annotated[ReviewChoice | None, "None at the end."]


class ReviewBody(TypedDict):
    record: dict[str, Any]
    exact: bool
    winners: Sequence[int]
    steps: list[ReviewStep]
    balances: Sequence[Balance]
    turning_points: Sequence[TurningPoint]


def list_records(content: bytes, is_cut: bool) -> Listing:
    """A file's first records, each with its scores or its error. `is_cut`: the file goes on."""
    entries = list(islice(scan_records(io.BytesIO(content)), MAX_LISTED + 1))
    more = is_cut or len(entries) > MAX_LISTED
    if more and len(entries) > 1:
        entries.pop()
    return {"records": [_listed(entry) for entry in entries], "more": more}


def _listed(entry: Entry) -> ListedRecord:
    try:
        if isinstance(entry.record, RecordError):
            raise entry.record
        match = reviewable(entry.record)
    except RecordError as error:
        return {"line": entry.line, "error": at_line(entry.line, error).reason.to_json()}
    listed: ListedRecord = {
        "line": entry.line,
        "record": match.record().to_json(),
        "scores": match.scores,
    }
    return listed | {"edition": entry.record.edition} if entry.record.edition else listed


@lru_cache(maxsize=32)
def review_as_json(line: str, is_light: bool = False) -> bytes:
    """Remembered, since every device at a table asks for the same one."""
    found = review(Record.from_json(json.loads(line)), is_light=is_light)
    last = found.steps[-1].match
    body: ReviewBody = {
        "record": last.record().to_json(),
        "exact": found.exact,
        "winners": last.winners,
        "steps": [_step(step) for step in found.steps],
        "balances": found.balances,
        "turning_points": found.turning_points,
    }
    return encode_json(body)


def _step(step: Step) -> ReviewStep:
    match = step.match
    viewer = step.choice.seat if step.choice else None
    lines = []
    for before in step.outcomes:
        # The game is behind us, so each card is told as the seat that got it saw it.
        outcome = match.moves[len(before.moves)]
        lines.append(story(before, outcome, receiver(before, outcome)))
    return {
        "at": len(match.moves),
        "view": match.view(viewer),
        "scores": match.scores,
        "chances": step.prospects.values,
        "story": [line.to_json(placeholders(match)) for line in lines if line],
        "luck": step.luck,
        "hidden_luck": step.hidden_luck,
        "choice": _choice(step, step.choice) if step.choice else None,
    }


def _choice(step: Step, choice: Choice) -> ReviewChoice:
    game, view, hint = step.match.setup.game, step.match.view(choice.seat), choice.hint
    words = placeholders(step.match)
    return {
        "seat": choice.seat,
        "move": choice.move,
        "grade": choice.grade,
        "loss": choice.loss,
        "exact": choice.analysis.exact,
        "hint": {"move": hint.move, "reason": hint.reason.to_json(words)} if hint else None,
        "moves": [
            {"move": move, "label": label(game, view, move).to_json(words), "value": value}
            for move, value in choice.analysis.values.items()
        ],
    }
