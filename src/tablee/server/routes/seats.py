"""Joining a table, and the host's say over its seats."""

from __future__ import annotations

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tablee.classes.codes import is_class_code
from tablee.server.context import Address, Key, Shared
from tablee.server.schemas import Person, SeatChange, SeatToken, Sent, TableId
from tablee.tables.errors import StorageError
from tablee.tables.tokens import read_code, read_table_id

router = APIRouter(prefix="/api", tags=["seats"])


class Code(Sent):
    code: str = Field(max_length=4000, examples=["KM7 2RX"])


class HeldTokens(Sent):
    tokens: list[str] = Field(max_length=1000)


class KnownTokens(BaseModel):
    tokens: list[str | None] = Field(description="By seat.")
    host_token: str | None


class Found(TableId):
    kind: Literal["class"] | None = Field(default=None, description="Absent for a table.")
    tokens: dict[str, str] | None = Field(default=None, description="A return code's, by pupil.")


@router.post("/join", response_model_exclude_none=True)
async def find_by_code(body: Code, context: Shared, address: Address, key: Key) -> Found:
    """Only wrong codes count against the caller's allowance."""
    # Paid in advance, so that guesses sent all at once are counted too.
    context.wrong_codes.spend(address)
    try:
        if is_class_code(code := read_code(body.code)) and not read_table_id(body.code):
            found = await context.classes.join(code, key)
        else:
            found = await context.tables.join(body.code)
    except StorageError:
        context.wrong_codes.refund(address)
        raise
    context.wrong_codes.refund(address)
    return Found(**found)


@router.post("/tables/{id}/seats/{seat}/claim")
async def claim_seat(id: str, seat: int, context: Shared, body: Person | None = None) -> SeatToken:
    """Take an open seat. 409 if someone was quicker."""
    return SeatToken(**await context.tables.claim(id, seat, body.model_dump() if body else {}))


@router.post("/tables/{id}/tokens")
async def recognise_tokens(id: str, body: HeldTokens, context: Shared) -> KnownTokens:
    """Which of these tokens work at this table, such as those of the game before a rematch."""
    return KnownTokens(**await context.tables.recognise(id, body.tokens))


@router.post("/tables/{id}/renew")
async def renew_token(id: str, context: Shared, key: Key) -> SeatToken:
    """Trade a seat's token for a new one, so that the link that brought it works only once."""
    return SeatToken(**await context.tables.renew(id, key))


@router.put("/tables/{id}/seats/{seat}")
async def change_seat(id: str, seat: int, body: SeatChange, context: Shared, key: Key) -> SeatToken:
    """For the host: free the seat, give it to a bot, or move it. Its old token stops working."""
    return SeatToken(**await context.tables.change_seat(id, key, seat, body.model_dump()))
