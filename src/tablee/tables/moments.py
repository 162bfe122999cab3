"""Each seat's best moment in a finished game, with what a board needs to play it again."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any, TypedDict, cast

from tablee.core.extensions import Event
from tablee.core.match import Match
from tablee.core.messages import MessageBody
from tablee.tables.copies import Copies


class BestMoment(TypedDict):
    """`view` and `scores` are from just before the events, as that seat saw them."""

    remark: MessageBody
    piece: str
    copy: int
    """Which of an edition's drawings of that piece it was."""
    view: Any
    scores: list[int]
    events: list[Event]


def best_moment(match: Match, seat: int, copies: Copies | None = None) -> BestMoment | None:
    game, events = match.setup.game, match.events(seat)
    moment = game.childhood().best_moment(events, match.view(seat)) if game.childhood else None
    if moment is None:
        return None
    before = Match.begin(match.setup)
    for move in match.moves[: moment.events.start]:
        before = before.play(move)
    view, copy = asdict(cast(Any, before.view(seat))), 0
    events = [events[index] for index in moment.events]
    if copies:
        view["copies"] = copies.until(moment.events.start).told(seat, 0)[0]
        moved = copies.until(moment.events.stop).told(seat, len(events))[1]
        events = [event | {"copies": tags} for event, tags in zip(events, moved, strict=True)]
        tags = (tag.partition("#") for tag in moved[-1])
        copy = next((int(index) for piece, _, index in tags if piece == moment.piece), 0)
    return {
        "remark": moment.remark.to_json(game.placeholders),
        "piece": moment.piece,
        "copy": copy,
        "view": view,
        "scores": list(before.scores),
        "events": events,
    }
