"""What only the holder of the owner's key may do."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from tablee.server.context import OwnerOnly, Shared
from tablee.server.routes.about import server_body
from tablee.server.schemas import SeatBody, Sent, ServerBody

router = APIRouter(prefix="/api/owner", tags=["owner"], dependencies=[OwnerOnly])


class TableSummary(BaseModel):
    id: str
    game: str
    seats: list[SeatBody]
    created: int = Field(description="Seconds since 1970.")
    updated: int = Field(description="Seconds since 1970.")
    finished: bool
    damaged: bool


class Reopening(Sent):
    keep: bool = Field(default=False, description="Let everyone's tokens go on working.")


class Reopened(BaseModel):
    url: str


class LanSwitch(Sent):
    on: bool


@router.get("/tables")
async def list_tables(
    context: Shared,
    limit: Annotated[int, Query(ge=1, le=1000)] = 1000,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> list[TableSummary]:
    """The most recently played first."""
    return [TableSummary(**found) for found in await context.tables.summaries(limit, offset)]


@router.post("/tables/{id}/reopen")
async def reopen_table(id: str, context: Shared, body: Reopening | None = None) -> Reopened:
    """A link with new tokens for the host and every person; with `keep`, for those away only."""
    # A class knows its tables by their host, so they keep theirs.
    keep = bool(body and body.keep) or await context.classes.has_table(id)
    return Reopened(**await context.tables.reopen(id, keep))


@router.delete("/tables/{id}", status_code=204)
async def erase_table(id: str, context: Shared) -> None:
    await context.tables.delete(id)


@router.delete("/everything", status_code=204)
async def erase_everything(context: Shared) -> None:
    """Every table and every edition."""
    await context.erase_everything()


@router.put("/lan")
async def switch_lan(body: LanSwitch, context: Shared) -> ServerBody:
    """Let the local network in, or shut it out. The next start on this network does the same."""
    await context.listener.switch(body.on)
    return server_body(context, is_owner=True)
