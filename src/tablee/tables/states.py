"""A table's state as it travels. `Table` fills it in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from tablee.core.game import Actor


class SeatBody(TypedDict):
    name: str | None
    avatar: str | None
    colour: str | None
    bot: str | None
    open: bool


class Attendance(TypedDict):
    connected: bool
    warming_up: NotRequired[Annotated[bool, "Of a bot that can't play yet."]]


class LiveSeat(SeatBody, Attendance):
    pass


class TableBody(TypedDict):
    game: str
    options: dict[str, Any]
    hints: bool
    edition: str | None
    code: str
    rematch: str | None
    seats: list[LiveSeat]


class PublicState(TypedDict):
    seq: int
    to_act: Actor
    scores: Sequence[int]
    winners: Sequence[int]
    table: TableBody


class TableNews(TypedDict, total=False):
    """What a socket adds, or an edition."""

    type: Literal["state"]
    events: Annotated[Sequence[Any], "What happened since the last state, as the seat saw it."]
    held: Annotated[list[int | None], "The seat of each token in `also`."]
    copies: Annotated[Mapping[str, Sequence[str]], "Which copy each card in view is."]


class State(PublicState, TableNews):
    seat: int | None
    legal: Sequence[str]
    view: Any
