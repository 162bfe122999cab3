"""Making an edition, reading it, changing its words and rules, and erasing it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypedDict

from tablee.api.edition_access import (
    Editor,
    Links,
    WordsChange,
    changes_in,
    creators_only,
    for_editors,
    links_body,
    may_create,
)
from tablee.api.house import Allowance, Call
from tablee.api.routes import Routes
from tablee.api.schemas import GameName, HouseRules, Json, ShortId
from tablee.api.shapes import Example
from tablee.workshop import limits
from tablee.workshop.description import EditionBody, describe

routes = Routes("editions")


class WorkshopBody(TypedDict):
    may_create: Annotated[bool, "For this caller."]
    strangers_may_create: Annotated[bool, "It matters on a public server only."]
    limits: dict[str, int]


@dataclass
class NewEdition:
    game: GameName
    name: Annotated[str, Example("La classe de Zoé")]
    credits: str = ""
    options: HouseRules = field(default_factory=dict)


@dataclass
class NewCopy:
    name: Annotated[str | None, "By default, the original's."] = None


class OptionsChange(TypedDict):
    was: Annotated[Json, "What the caller last read."]
    now: Annotated[
        Json,
        "Only what differs from `was` is changed, down to one card, family or hunter. 409 if "
        "someone else has changed that very thing.",
    ]


class EditionChanges(TypedDict, total=False):
    name: WordsChange | None
    credits: WordsChange | None
    story: WordsChange | None
    paper_rules: WordsChange | None
    options: OptionsChange | None


class PieceChanges(TypedDict, total=False):
    name: WordsChange | None
    power: WordsChange | None
    artist: WordsChange | None


class FamilyChanges(TypedDict, total=False):
    name: WordsChange | None
    plural: WordsChange | None
    gender: WordsChange | None
    verb: WordsChange | None
    colour: WordsChange | None


@dataclass
class Visit:
    device: Annotated[ShortId, "Any random id that this page keeps."]
    piece: Annotated[str | None, "The piece that it has open."] = None


class News(TypedDict):
    edition: EditionBody
    busy: Annotated[list[str], "The pieces that other devices have open."]
    role: Literal["owner", "maker", "editor"]
    edit_token: str | None


@routes.add("GET /api/workshop")
async def describe_workshop(call: Call) -> WorkshopBody:
    return WorkshopBody(
        may_create=await may_create(call),
        strangers_may_create=await call.house.editions.store.strangers_may_create(),
        limits={
            "name": limits.NAME_LENGTH,
            "credits": limits.CREDITS_LENGTH,
            "story": limits.STORY_LENGTH,
            "paper_rules": limits.PAPER_RULES_LENGTH,
            "artist": limits.ARTIST_LENGTH,
            "sound_bytes": limits.SOUND_BYTES,
            "sound_seconds": limits.SOUND_SECONDS,
            "piece_name": limits.PIECE_NAME_LENGTH,
            "power": limits.POWER_LENGTH,
            "family_word": limits.FAMILY_WORD_LENGTH,
            "shelf": limits.SHELF_PICTURES,
            "picture_bytes": min(limits.PICTURE_BYTES, call.most_bytes),
            "zip_bytes": min(limits.ZIP_BYTES, call.most_bytes),
        },
    )


@routes.add("POST /api/editions", status=201, checks=[creators_only], rate=Allowance(80, 3600))
async def create_edition(call: Call, body: NewEdition) -> Links:
    links = await call.house.editions.create(body.game, body.name, body.credits, body.options)
    return links_body(links)


@routes.add(
    "POST /api/editions/{id}/copies", status=201, checks=[creators_only], rate=Allowance(80, 3600)
)
async def duplicate_edition(call: Call, id: str, body: NewCopy) -> Links:
    """A new edition with the same words, rules, pictures and sounds, and an empty shelf."""
    return links_body(await call.house.editions.duplicate(id, body.name))


@routes.add("GET /api/editions/{id}")
async def read_edition(call: Call, id: str) -> EditionBody:
    """What a table needs to show it. This takes no token."""
    return describe(await call.house.editions.find(id))


@routes.add("PATCH /api/editions/{id}")
async def change_edition(call: Call, access: Editor, body: EditionChanges) -> EditionBody:
    return for_editors(await call.house.editions.change_details(access, changes_in(body)))


@routes.add("PATCH /api/editions/{id}/pieces/{piece}")
async def change_piece(call: Call, access: Editor, piece: str, body: PieceChanges) -> EditionBody:
    return for_editors(await call.house.editions.change_piece(access, piece, changes_in(body)))


@routes.add("PATCH /api/editions/{id}/families/{family}")
async def change_family(
    call: Call, access: Editor, family: str, body: FamilyChanges
) -> EditionBody:
    """Its emblem is the picture of the piece that has the family's id."""
    return for_editors(await call.house.editions.change_family(access, family, changes_in(body)))


@routes.add("POST /api/editions/{id}/visit")
async def visit_edition(call: Call, access: Editor, body: Visit) -> News:
    """Call it every few seconds: it tells others which piece is taken, and brings their work."""
    return News(
        edition=for_editors(access.stored),
        busy=await call.house.editions.visit(access, body.device, body.piece),
        role=access.role,
        edit_token=access.edit_token,
    )


@routes.add("DELETE /api/editions/{id}", status=204)
async def erase_edition(call: Call, access: Editor) -> None:
    """With the maker's token or the owner's key. Tables that use it go on, with our art."""
    await call.house.editions.erase(access)
