"""Joining a table, and the host's say over its seats."""

from __future__ import annotations

from fastapi import APIRouter
from pydantic import Field

from tablee.server.context import Address, Key, Shared
from tablee.server.schemas import Person, SeatChange, SeatToken, Sent, TableId
from tablee.tables.errors import StorageError

router = APIRouter(prefix="/api", tags=["seats"])


class Code(Sent):
    code: str = Field(max_length=64, examples=["KM7 2RX"])


@router.post("/join")
async def find_by_code(body: Code, context: Shared, address: Address) -> TableId:
    """Only wrong codes count against the caller's allowance."""
    # Paid in advance, so that guesses sent all at once are counted too.
    context.wrong_codes.spend(address)
    try:
        found = await context.tables.join(body.code)
    except StorageError:
        context.wrong_codes.refund(address)
        raise
    context.wrong_codes.refund(address)
    return TableId(**found)


@router.post("/tables/{id}/seats/{seat}/claim")
async def claim_seat(id: str, seat: int, context: Shared, body: Person | None = None) -> SeatToken:
    """Take an open seat. 409 if someone was quicker."""
    return SeatToken(**await context.tables.claim(id, seat, body.model_dump() if body else {}))


@router.put("/tables/{id}/seats/{seat}")
async def change_seat(id: str, seat: int, body: SeatChange, context: Shared, key: Key) -> SeatToken:
    """For the host: free the seat, give it to a bot, or move it. Its old token stops working."""
    return SeatToken(**await context.tables.change_seat(id, key, seat, body.model_dump()))
