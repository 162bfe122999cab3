"""Joining a table, and the host's say over its seats."""

from __future__ import annotations

from fastapi import APIRouter
from pydantic import Field

from tablee.core.text import Text
from tablee.server.context import Address, Key, Refusal, Shared
from tablee.server.schemas import Person, SeatChange, SeatToken, Sent, TableId
from tablee.storage.errors import StorageError
from tablee.tables.errors import refusal

router = APIRouter(prefix="/api", tags=["seats"])


class Code(Sent):
    code: str = Field(max_length=64, examples=["KM7 2RX"])


@router.post("/join")
async def find_by_code(body: Code, context: Shared, address: Address) -> TableId:
    """Only wrong codes count against the caller's allowance."""
    # Paid in advance, so that guesses sent all at once are counted too.
    context.wrong_codes.spend(address)
    try:
        found = await context.tables.find_by_code(body.code)
    except StorageError:
        context.wrong_codes.refund(address)
        raise
    if found is None:
        raise refusal("unknown-code")
    context.wrong_codes.refund(address)
    return TableId(id=found)


@router.post("/tables/{id}/seats/{seat}/claim")
async def claim_seat(id: str, seat: int, context: Shared, body: Person | None = None) -> SeatToken:
    """Take an open seat. 409 if someone was quicker."""
    table = await context.tables.hall.find(id)
    person = (body or Person()).seat()
    return SeatToken(token=await context.tables.seating.claim(table, seat, person))


@router.put("/tables/{id}/seats/{seat}")
async def change_seat(id: str, seat: int, body: SeatChange, context: Shared, key: Key) -> SeatToken:
    """For the host: free the seat, give it to a bot, or move it. Its old token stops working."""
    if body.open + body.move + (body.bot is not None) != 1:
        reason = Text(
            "Donnez un seul de ces champs\u00a0: open, bot ou move.",
            "Give exactly one of the fields open, bot and move.",
        )
        raise Refusal(422, "invalid", reason)
    table, seating = await context.tables.hall.find(id), context.tables.seating
    if body.move:
        return SeatToken(token=await seating.move(table, key, seat))
    if body.bot is None:
        await seating.free(table, key, seat)
    else:
        await seating.give_to_bot(table, key, seat, body.bot)
    return SeatToken(token=None)
