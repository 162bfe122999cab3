"""Making an edition, reading it, changing its words and rules, and erasing it."""

from __future__ import annotations

from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tablee.server.context import Shared, Token, rate_limit
from tablee.server.routes.editions_access import (
    CreatorsOnly,
    EditionBody,
    Editor,
    Links,
    WordsChange,
    changes_in,
    for_editors,
    links_body,
    may_create,
)
from tablee.server.schemas import Sent, ShortId
from tablee.workshop import limits
from tablee.workshop.service import describe

router = APIRouter(prefix="/api", tags=["editions"])


class WorkshopBody(BaseModel):
    may_create: bool = Field(description="For this caller.")
    strangers_may_create: bool = Field(description="It matters on a public server only.")
    limits: dict[str, int]


class NewEdition(Sent):
    game: str = Field(examples=["hunt"])
    name: str = Field(examples=["La classe de Zoé"])
    credits: str = ""
    options: dict[str, Any] = Field(default={}, examples=[{}])


class OptionsChange(Sent):
    was: dict[str, Any]
    now: dict[str, Any]


class EditionChanges(Sent):
    name: WordsChange | None = None
    credits: WordsChange | None = None
    options: OptionsChange | None = None


class PieceChanges(Sent):
    name: WordsChange | None = None
    power: WordsChange | None = None


class FamilyChanges(Sent):
    name: WordsChange | None = None
    plural: WordsChange | None = None
    gender: WordsChange | None = None
    verb: WordsChange | None = None


class Visit(Sent):
    device: ShortId = Field(description="Any random id that this page keeps.")
    piece: str | None = Field(default=None, description="The piece that it has open.")


class News(BaseModel):
    edition: EditionBody
    busy: list[str] = Field(description="The pieces that other devices have open.")
    role: Literal["owner", "maker", "editor"]
    edit_token: str | None


@router.get("/workshop")
async def describe_workshop(context: Shared, token: Token) -> WorkshopBody:
    return WorkshopBody(
        may_create=await may_create(context, token),
        strangers_may_create=await context.editions.store.strangers_may_create(),
        limits={
            "name": limits.NAME_LENGTH,
            "credits": limits.CREDITS_LENGTH,
            "piece_name": limits.PIECE_NAME_LENGTH,
            "power": limits.POWER_LENGTH,
            "family_word": limits.FAMILY_WORD_LENGTH,
            "shelf": limits.SHELF_PICTURES,
            "picture_bytes": limits.PICTURE_BYTES,
            "zip_bytes": limits.ZIP_BYTES,
        },
    )


@router.post("/editions", status_code=201, dependencies=[CreatorsOnly, rate_limit(80, 3600)])
async def create_edition(body: NewEdition, context: Shared) -> Links:
    links = await context.editions.create(body.game, body.name, body.credits, body.options)
    return links_body(links)


@router.get("/editions/{id}")
async def read_edition(id: str, context: Shared) -> EditionBody:
    """What a table needs to show it. This takes no token."""
    return EditionBody(**describe(await context.editions.find(id)))


@router.patch("/editions/{id}")
async def change_edition(body: EditionChanges, access: Editor, context: Shared) -> EditionBody:
    return for_editors(await context.editions.change_details(access, changes_in(body)))


@router.patch("/editions/{id}/pieces/{piece}")
async def change_piece(
    piece: str, body: PieceChanges, access: Editor, context: Shared
) -> EditionBody:
    return for_editors(await context.editions.change_piece(access, piece, changes_in(body)))


@router.patch("/editions/{id}/families/{family}")
async def change_family(
    family: str, body: FamilyChanges, access: Editor, context: Shared
) -> EditionBody:
    """Its emblem is the picture of the piece that has the family's id."""
    return for_editors(await context.editions.change_family(access, family, changes_in(body)))


@router.post("/editions/{id}/visit")
async def visit_edition(body: Visit, access: Editor, context: Shared) -> News:
    """Call it every few seconds: it tells others which piece is taken, and brings their work."""
    return News(
        edition=for_editors(access.stored),
        busy=await context.editions.visit(access, body.device, body.piece),
        role=access.role,
        edit_token=access.edit_token,
    )


@router.delete("/editions/{id}", status_code=204)
async def erase_edition(access: Editor, context: Shared) -> None:
    """With the maker's token or the owner's key. Tables that use it go on, with our art."""
    await context.editions.erase(access)
