"""What only the holder of the owner's key may do."""

from __future__ import annotations

from typing import Annotated, TypedDict

from tablee.api.edition_access import Links, links_body
from tablee.api.house import Call
from tablee.api.routes import Routes, owner_only
from tablee.api.schemas import Json, Seconds
from tablee.api.shapes import Within
from tablee.tables.states import SeatBody

routes = Routes("owner", needs="owner", checks=[owner_only])


class TableSummary(TypedDict):
    id: str
    game: str
    seats: list[SeatBody]
    created: Seconds
    updated: Seconds
    finished: bool
    damaged: bool


class Reopening(TypedDict, total=False):
    keep: Annotated[bool, "Let everyone's tokens go on working."]


class Reopened(TypedDict):
    url: str


class EditionSummary(TypedDict):
    id: str
    game: str
    name: str
    created: Seconds
    updated: Seconds
    revoked: bool
    pictures: int
    bytes: int


class WorkshopSwitch(TypedDict):
    strangers_may_create: bool


@routes.add("GET /api/owner/tables", gives=list[TableSummary])
async def list_tables(
    call: Call,
    limit: Annotated[int, Within(1, 1000)] = 1000,
    offset: Annotated[int, Within(0, 10**9)] = 0,
) -> list[Json]:
    """The most recently played first."""
    return await call.house.tables.summaries(limit, offset)


@routes.add("POST /api/owner/tables/{id}/reopen", gives=Reopened)
async def reopen_table(call: Call, id: str, body: Reopening | None = None) -> Json:
    """A link with new tokens for the host and every person; with `keep`, for those away only."""
    # A class knows its tables by their host, so they keep theirs.
    keep = bool(body and body.get("keep")) or await call.house.classes.has_table(id)
    return await call.house.tables.reopen(id, keep)


@routes.add("DELETE /api/owner/tables/{id}", status=204)
async def erase_table(call: Call, id: str) -> None:
    await call.house.tables.delete(id)


@routes.add("GET /api/owner/editions", gives=list[EditionSummary])
async def list_editions(call: Call) -> list[Json]:
    """The most recently changed first."""
    return await call.house.editions.store.summaries()


@routes.add("POST /api/owner/editions/{id}/links")
async def reissue_links(call: Call, id: str) -> Links:
    """New links for the maker and the class. The old ones stop working."""
    return links_body(await call.house.editions.reissue_links(id))


@routes.add("DELETE /api/owner/editions/{id}/links", status=204)
async def revoke_links(call: Call, id: str) -> None:
    """It can still be played, and only the owner can change it."""
    await call.house.editions.revoke_links(id)


@routes.add("PUT /api/owner/workshop")
async def switch_workshop(call: Call, body: WorkshopSwitch) -> WorkshopSwitch:
    """Whether anyone may make an edition on a public server."""
    await call.house.editions.store.let_strangers_create(body["strangers_may_create"])
    return body
