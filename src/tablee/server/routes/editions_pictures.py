"""An edition's pictures. A body is the file itself, and only what we encoded is ever served."""

from __future__ import annotations

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from tablee.core.messages import Message
from tablee.core.registry import installed_games
from tablee.server.context import Refusal, Shared, accepts_bytes, rate_limit
from tablee.server.routes.editions_access import (
    FILE_BODY,
    EditionBody,
    Editor,
    WordsChange,
    for_editors,
    uploaded,
)
from tablee.tables.tokens import is_id
from tablee.workshop import limits
from tablee.workshop.edition import WorkshopError, picture_extension
from tablee.workshop.service import Framing
from tablee.workshop.slots import slots
from tablee.workshop.stored import Change

router = APIRouter(prefix="/api/editions/{id}", tags=["editions"])

# Thirty-five pupils behind one address, each saving a drawing every few strokes.
_UPLOADS = rate_limit(1200, seconds=60)
_PICTURE: dict[str, Any] = {"content": {"image/jpeg": {}, "image/png": {}}}
_CACHED = {"Cache-Control": "private, max-age=86400"}

Was = Annotated[str, Query(description="The version being replaced; empty if it is our art.")]
Version = Annotated[str, Path(pattern="^[0-9a-f]{16}$")]
Drawing = Annotated[
    str,
    Query(
        pattern="^[0-9a-zA-Z-]{0,40}$",
        description="Any random id. With one, a picture whose piece was taken meanwhile goes to "
        "the shelf instead of being refused, and a later one with the same id takes its place.",
    ),
]


class PictureSaved(BaseModel):
    edition: EditionBody
    version: str = Field(description="It is on the shelf if no piece has this version.")
    brightened: bool


def _as_response(picture: bytes, headers: dict[str, str] | None = None) -> Response:
    kind = "image/png" if picture_extension(picture) == "png" else "image/jpeg"
    return Response(picture, media_type=kind, headers=headers)


def _read_crop(typed: str) -> tuple[float, float, float, float]:
    try:
        left, top, right, bottom = map(float, typed.split(","))
        if 0 <= left < right <= 1 and 0 <= top < bottom <= 1:
            return left, top, right, bottom
    except ValueError:
        pass
    raise Refusal(422, "invalid", Message("edition.refusal.bad-crop"))


@router.post(
    "/draft",
    dependencies=[_UPLOADS],
    openapi_extra=FILE_BODY,
    response_class=Response,
    responses={200: _PICTURE},
)
@accepts_bytes(limits.PICTURE_BYTES)
async def draft_picture(request: Request, _: Editor, context: Shared) -> Response:
    """The picture upright, in a form that any browser can show and crop. Nothing is stored."""
    async with uploaded(request) as data:
        return _as_response(await context.editions.draft(data))


@router.put("/pieces/{piece}/picture", dependencies=[_UPLOADS], openapi_extra=FILE_BODY)
@accepts_bytes(limits.PICTURE_BYTES)
async def put_picture(
    piece: str,
    request: Request,
    access: Editor,
    context: Shared,
    was: Was = "",
    drawing: Drawing = "",
    brighten: bool = True,
    turn: Annotated[int, Query(ge=0, le=270, multiple_of=90, description="Clockwise.")] = 0,
    crop: Annotated[
        str, Query(description="left,top,right,bottom, from 0 to 1, once turned.")
    ] = "",
) -> PictureSaved:
    """The picture that it replaces goes to the shelf."""
    framing = Framing(brighten, turn, _read_crop(crop) if crop else None)
    async with uploaded(request) as data:
        stored, version, brightened = await context.editions.put_picture(
            access, piece, was or None, data, framing, drawing
        )
    return PictureSaved(edition=for_editors(stored), version=version, brightened=brightened)


@router.patch("/pieces/{piece}/picture")
async def choose_picture(
    piece: str, body: WordsChange, access: Editor, context: Shared
) -> EditionBody:
    """`now` is the version of a picture on the shelf, or on another piece."""
    change = Change(body.was or None, body.now or None)
    return for_editors(await context.editions.choose_picture(access, piece, change))


@router.delete("/pieces/{piece}/picture")
async def remove_picture(piece: str, access: Editor, context: Shared, was: Was = "") -> EditionBody:
    """Back to our art. The picture goes to the shelf."""
    change = Change(was or None, None)
    return for_editors(await context.editions.choose_picture(access, piece, change))


@router.get("/pictures/{version}", response_class=Response, responses={200: _PICTURE})
async def read_version(id: str, version: Version, context: Shared) -> Response:
    if picture := await context.editions.picture(id, version):
        return _as_response(picture, _CACHED)
    raise HTTPException(404)


@router.delete("/pictures/{version}")
async def erase_shelved(version: Version, access: Editor, context: Shared) -> EditionBody:
    """Take a picture off the shelf for good, with the maker's token or the owner's key."""
    return for_editors(await context.editions.erase_shelved(access, version))


@router.get("/art/{game}/{piece}", response_class=Response, responses={200: _PICTURE})
async def read_picture(id: str, game: str, piece: str, context: Shared, v: str = "") -> Response:
    """The current picture, or ours once it or its edition is gone: a table never shows a hole."""
    found = installed_games().get(game)
    if found is None or piece not in slots(found) or not is_id(id):
        raise HTTPException(404)
    with suppress(WorkshopError):
        version = (await context.editions.find(id)).versions.get(piece)
        if version and (picture := await context.editions.picture(id, version)):
            return _as_response(picture, _CACHED if v == version else None)
    return RedirectResponse(f"/games/{game}/art/{slots(found)[piece].art}.svg")
