"""What only the server's owner may do with editions."""

from __future__ import annotations

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tablee.server.context import OwnerOnly, Shared
from tablee.server.routes.editions_access import Links, links_body
from tablee.server.schemas import Sent

router = APIRouter(prefix="/api/owner", tags=["owner"], dependencies=[OwnerOnly])


class EditionSummary(BaseModel):
    id: str
    game: str
    name: str
    created: int = Field(description="Seconds since 1970.")
    updated: int = Field(description="Seconds since 1970.")
    revoked: bool
    pictures: int
    bytes: int


class WorkshopSwitch(Sent):
    strangers_may_create: bool


@router.get("/editions")
async def list_editions(context: Shared) -> list[EditionSummary]:
    """The most recently changed first."""
    return [EditionSummary(**found) for found in await context.editions.store.summaries()]


@router.post("/editions/{id}/links")
async def reissue_links(id: str, context: Shared) -> Links:
    """New links for the maker and the class. The old ones stop working."""
    return links_body(await context.editions.reissue_links(id))


@router.delete("/editions/{id}/links", status_code=204)
async def revoke_links(id: str, context: Shared) -> None:
    """It can still be played, and only the owner can change it."""
    await context.editions.revoke_links(id)


@router.put("/workshop")
async def switch_workshop(body: WorkshopSwitch, context: Shared) -> WorkshopSwitch:
    """Whether anyone may make an edition on a public server."""
    await context.editions.store.let_strangers_create(body.strangers_may_create)
    return body
