"""Joining a table, and the host's say over its seats."""

from __future__ import annotations

from typing import Annotated, Literal, TypedDict

from tablee.api.house import Call
from tablee.api.routes import Routes
from tablee.api.schemas import BotName, Json, Person, TableId
from tablee.api.shapes import Example, Within
from tablee.classes.codes import is_class_code
from tablee.tables.errors import StorageError
from tablee.tables.tokens import read_code, read_table_id

routes = Routes("seats", needs="devices")


class Code(TypedDict):
    code: Annotated[str, Within(most=4000), Example("KM7 2RX")]


class Found(TableId, total=False):
    kind: Annotated[Literal["class"], "Absent for a table."]
    tokens: Annotated[dict[str, str], "A return code's, by pupil."]


class HeldTokens(TypedDict):
    tokens: Annotated[list[str], Within(most=1000)]


class KnownTokens(TypedDict):
    tokens: Annotated[list[str | None], "By seat."]
    host_token: str | None


class SeatChange(TypedDict, total=False):
    """Exactly one of the three."""

    open: bool
    bot: BotName | None
    move: bool


class SeatToken(TypedDict):
    token: str | None


@routes.add("POST /api/join", gives=Found)
async def find_by_code(call: Call, body: Code) -> Json:
    """Only wrong codes count against the caller's allowance."""
    # Paid in advance, so that guesses sent all at once are counted too.
    call.spend("wrong_codes")
    try:
        if is_class_code(code := read_code(body["code"])) and not read_table_id(body["code"]):
            found = await call.house.classes.join(code, call.key)
        else:
            found = await call.house.tables.join(body["code"])
    except StorageError:
        call.house.refund("wrong_codes", call.address)
        raise
    call.house.refund("wrong_codes", call.address)
    return found


@routes.add("POST /api/tables/{id}/seats/{seat}/claim", gives=SeatToken)
async def claim_seat(call: Call, id: str, seat: int, body: Person | None = None) -> Json:
    """Take an open seat. 409 if someone was quicker."""
    return await call.house.tables.claim(id, seat, body or {})


@routes.add("POST /api/tables/{id}/tokens", gives=KnownTokens)
async def recognise_tokens(call: Call, id: str, body: HeldTokens) -> Json:
    """Which of these tokens work at this table, such as those of the game before a rematch."""
    return await call.house.tables.recognise(id, body["tokens"])


@routes.add("POST /api/tables/{id}/renew", gives=SeatToken)
async def renew_token(call: Call, id: str) -> Json:
    """Trade a seat's token for a new one, so that the link that brought it works only once."""
    return await call.house.tables.renew(id, call.key)


@routes.add("PUT /api/tables/{id}/seats/{seat}", gives=SeatToken)
async def change_seat(call: Call, id: str, seat: int, body: SeatChange) -> Json:
    """For the host: free the seat, give it to a bot, or move it. Its old token stops working."""
    return await call.house.tables.change_seat(id, call.key, seat, body)
