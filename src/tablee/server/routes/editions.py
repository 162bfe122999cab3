"""Making an edition, reading it, changing its words and rules, and erasing it."""

from __future__ import annotations

import time
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tablee.core.registry import find_game
from tablee.core.text import Text
from tablee.server.context import Refusal, Shared, Token, rate_limit
from tablee.server.routes.editions_access import (
    CreatorsOnly,
    EditionBody,
    Editor,
    Links,
    described,
    find,
    may_create,
    piece_of,
    refusing,
    store,
)
from tablee.server.schemas import Sent, ShortId
from tablee.storage import editions
from tablee.storage.editions import Change
from tablee.workshop import limits
from tablee.workshop.edition import (
    Edition,
    check_credits,
    check_name,
    check_options,
    check_piece_name,
    check_power,
)

router = APIRouter(prefix="/api", tags=["editions"])

_MAKER_ONLY = Text(
    "Seule la personne qui a créé cette édition peut l’effacer.",
    "Only whoever made this edition may erase it.",
)


class WorkshopBody(BaseModel):
    may_create: bool = Field(description="For this caller.")
    strangers_may_create: bool = Field(description="It matters on a public server only.")
    limits: dict[str, int]


class NewEdition(Sent):
    game: str = Field(examples=["hunt"])
    name: str = Field(examples=["La classe de Zoé"])
    credits: str = ""
    options: dict[str, Any] = Field(default={}, examples=[{}])


class WordsChange(Sent):
    was: str | None = Field(description="What the caller last read. 409 if it has changed since.")
    now: str | None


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
        strangers_may_create=await context.database.read(editions.strangers_may_create),
        limits={
            "name": limits.NAME_LENGTH,
            "credits": limits.CREDITS_LENGTH,
            "piece_name": limits.PIECE_NAME_LENGTH,
            "power": limits.POWER_LENGTH,
            "picture_bytes": limits.PICTURE_BYTES,
            "zip_bytes": limits.ZIP_BYTES,
        },
    )


@router.post("/editions", status_code=201, dependencies=[CreatorsOnly, rate_limit(80, 3600)])
async def create_edition(body: NewEdition, context: Shared) -> Links:
    game = find_game(body.game)
    words = check_name(body.name), check_credits(body.credits)
    return await store(context, Edition(game.id, *words, check_options(game, body.options)))


@router.get("/editions/{id}")
async def read_edition(id: str, context: Shared) -> EditionBody:
    """What a table needs to show it. This takes no token."""
    return described(await find(context, id))


@router.patch("/editions/{id}")
async def change_edition(body: EditionChanges, access: Editor, context: Shared) -> EditionBody:
    changes = {}
    if body.name:
        changes["name"] = Change(body.name.was, check_name(body.name.now))
    if body.credits:
        changes["credits"] = Change(body.credits.was or "", check_credits(body.credits.now))
    if body.options:
        options = check_options(find_game(access.edition.game), body.options.now)
        changes["options"] = Change(body.options.was, options)
    with refusing():
        return described(await context.database.write(editions.change, access.edition.id, changes))


@router.patch("/editions/{id}/pieces/{piece}")
async def change_piece(
    piece: str, body: PieceChanges, access: Editor, context: Shared
) -> EditionBody:
    known = piece_of(access.edition, piece)
    changes = {}
    if body.name:
        changes["name"] = Change(body.name.was or None, check_piece_name(known, body.name.now))
    if body.power:
        changes["power"] = Change(body.power.was or None, check_power(known, body.power.now))
    with refusing():
        id = access.edition.id
        return described(await context.database.write(editions.change_words, id, piece, changes))


@router.post("/editions/{id}/visit")
async def visit_edition(body: Visit, access: Editor, context: Shared) -> News:
    """Call it every few seconds: it tells others which piece is taken, and brings their work."""
    id, now = access.edition.id, int(time.time())
    piece = None if body.piece is None else piece_of(access.edition, body.piece).id
    visitors = await context.database.read(editions.visitors, id, now)
    held = {name: until for name, (device, until) in visitors.items() if device == body.device}
    busy = [name for name in visitors if name not in held]
    has_left = any(name != piece for name in held)
    wants = piece is not None and piece not in busy
    # Most calls write nothing, since moves at the tables wait behind every write.
    if has_left or (wants and held.get(piece or "", 0) < now + editions.VISIT_SECONDS // 2):
        with refusing():
            await context.database.write(editions.visit, id, body.device, piece, now)
    return News(
        edition=described(access.edition), busy=busy, role=access.role, edit_token=access.edit_token
    )


@router.delete("/editions/{id}", status_code=204)
async def erase_edition(access: Editor, context: Shared) -> None:
    """With the maker's token or the owner's key. Tables that use it go on, with our art."""
    if access.role == "editor":
        raise Refusal(403, "not-maker", _MAKER_ONLY)
    with refusing():
        await context.database.write(editions.erase, access.edition.id)
    await context.database.scrub()
