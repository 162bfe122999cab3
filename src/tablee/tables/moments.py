"""Each seat's best moment in a finished game, with what a board needs to play it again."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any, TypedDict, cast

from tablee.core.extensions import Event
from tablee.core.match import Match
from tablee.core.messages import MessageBody


class BestMoment(TypedDict):
    """`view` and `scores` are from just before the events, as that seat saw them."""

    remark: MessageBody
    piece: str
    view: Any
    scores: list[int]
    events: list[Event]


def best_moment(match: Match, seat: int) -> BestMoment | None:
    game, events = match.setup.game, match.events(seat)
    moment = game.childhood().best_moment(events, match.view(seat)) if game.childhood else None
    if moment is None:
        return None
    before = Match.begin(match.setup)
    for move in match.moves[: moment.events.start]:
        before = before.play(move)
    return {
        "remark": moment.remark.to_json(game.placeholders),
        "piece": moment.piece,
        "view": asdict(cast(Any, before.view(seat))),
        "scores": list(before.scores),
        "events": [events[index] for index in moment.events],
    }
