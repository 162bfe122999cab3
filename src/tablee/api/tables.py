"""Opening a table, looking at it and playing."""

from __future__ import annotations

from dataclasses import asdict
from typing import Annotated, NotRequired, TypedDict

from tablee.api.games import check_bot
from tablee.api.house import Call
from tablee.api.routes import Routes
from tablee.api.schemas import (
    BotName,
    GameName,
    HouseRules,
    Json,
    Person,
    ShortId,
    TableId,
)
from tablee.api.shapes import Example, Within
from tablee.core.json_text import JsonError, read_json
from tablee.core.messages import MessageBody
from tablee.tables import buddy
from tablee.tables.conversation import Line, converse
from tablee.tables.errors import TableError
from tablee.tables.moments import BestMoment
from tablee.tables.states import State

routes = Routes("tables")


class NewSeat(Person, total=False):
    bot: BotName | None
    open: Annotated[bool, "Left for another device to claim."]


class NewTable(TypedDict):
    game: GameName
    options: NotRequired[HouseRules | None]
    seats: Annotated[list[NewSeat], Within(most=64), Example([{"name": "Zoé"}, {"bot": "easy"}])]
    hints: NotRequired[Annotated[bool, "True unless given."]]
    edition: NotRequired[ShortId | None]


class Created(TypedDict):
    id: str
    tokens: list[str | None]
    host_token: str
    url: str
    code: str


class Move(TypedDict):
    seq: Annotated[int, Example(0)]
    move: Annotated[str, Example("enchant belle")]


class HintBody(TypedDict):
    seq: int
    move: str
    code: str
    reason: MessageBody
    pieces: list[str]
    exact: bool


class Followed(TypedDict):
    copies: Annotated[list[dict[str, list[str]]], "By place, for each length of the record."]


class Remembered(TypedDict):
    moment: BestMoment | None


Size = Annotated[int, Within(0, buddy.FULL_SIZE)]


class Growth(TypedDict):
    games: Annotated[int, Within(0, 1_000_000)]
    skill: Size
    lean: Annotated[int, Within(-buddy.FULL_SIZE, buddy.FULL_SIZE)]
    size: Size


@routes.add("POST /api/tables/{id}/moves", takes=Move, gives=State)
async def play_move(call: Call, id: str, body: bytes) -> bytes:
    """Answers once the move is on disk. Refuses, in this order: 403, 409, 403, 422."""
    # The body is read here, since its own 422 comes after the other refusals.
    sent, unreadable = None, None
    try:
        sent = read_json(body)
    except JsonError as error:
        unreadable = error
    fields = sent if isinstance(sent, dict) else {}
    try:
        return await call.house.tables.play(id, call.key, fields.get("seq"), fields.get("move"))
    except TableError as error:
        raise unreadable if unreadable and error.code == "bad-seq" else error from None


@routes.add("POST /api/tables", status=201, gives=Created)
async def create_table(call: Call, body: NewTable) -> Json:
    """The tokens are given this once."""
    for seat in body["seats"]:
        check_bot(call.house.capabilities, body["game"], seat.get("bot"))
    wanted = body.get("edition")
    edition = (await call.house.editions.find(wanted)).edition if wanted else None
    call.spend("new_tables")
    return await call.house.tables.create(body, edition)


@routes.add("GET /api/tables/{id}", gives=State)
async def read_table(call: Call, id: str) -> bytes:
    """The table as the caller may see it. With no token, the caller is a spectator."""
    return await call.house.tables.state(id, call.key)


@routes.add("WS /api/tables/{id}/live")
async def follow_table(call: Call, line: Line, id: str) -> None:
    await converse(call.house.tables, id, line)


@routes.add("GET /api/tables/{id}/record")
async def read_record(call: Call, id: str) -> Json:
    """409 while it would reveal hidden cards."""
    return await call.house.tables.record(id)


@routes.add("GET /api/tables/{id}/hint", gives=HintBody)
async def read_hint(call: Call, id: str) -> Json:
    """The best move for the seat to act, and why. `reason` holds `{piece}` placeholders."""
    call.spend("hints")
    hint = await call.house.tables.hint(id, call.key)
    hint["reason"].setdefault("values", {})
    return hint


@routes.add("GET /api/tables/{id}/copies", gives=Followed)
async def read_copies(call: Call, id: str) -> Json:
    """After the end, at an edition's table: which copy each card was, all through the game."""
    return {"copies": await call.house.tables.copies(id)}


@routes.add("GET /api/tables/{id}/seats/{seat}/moment", gives=Remembered)
async def read_best_moment(call: Call, id: str, seat: int) -> Json:
    """After the end: something good that this seat did, and the events to play it again."""
    return {"moment": await call.house.tables.moment(id, seat)}


@routes.add("POST /api/tables/{id}/seats/{seat}/growth", gives=Growth)
async def grow_buddy(call: Call, id: str, seat: int, body: Growth) -> Json:
    """After the end: what the seat's device kept, with this game counted. Nothing is stored."""
    return asdict(await call.house.tables.growth(id, seat, buddy.Growth(**body)))


@routes.add("POST /api/tables/{id}/rematch", gives=TableId)
async def ask_for_rematch(call: Call, id: str, buddy_size: Size | None = None) -> Json:
    """The next table: the same tokens, the seats rotated. Asking again gives the same one.

    `buddy_size` is the size that its `buddy:N` robots take.
    """
    call.spend("new_tables")
    return await call.house.tables.rematch(id, call.key, buddy_size)


@routes.add("DELETE /api/tables/{id}", status=204)
async def delete_table(call: Call, id: str) -> None:
    """For the host."""
    await call.house.tables.delete_as_host(id, call.key)
