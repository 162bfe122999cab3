"""An edition's pictures. A body is the file itself, and only what we encoded is ever served."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from tablee.core.registry import installed_games
from tablee.core.text import Text
from tablee.server.context import Refusal, Shared, accepts_bytes, rate_limit
from tablee.server.routes.editions_access import (
    FILE_BODY,
    ROOM,
    EditionBody,
    Editor,
    described,
    piece_of,
    refusing,
    uploaded,
)
from tablee.storage import editions
from tablee.tables.tokens import is_id
from tablee.workshop import jobs, limits
from tablee.workshop.edition import picture_extension

router = APIRouter(prefix="/api/editions/{id}", tags=["editions"])

# Thirty-five pupils behind one address, each saving a drawing every few strokes.
_UPLOADS = rate_limit(1200, seconds=60)
_PICTURE: dict[str, Any] = {"content": {"image/jpeg": {}, "image/png": {}}}
_BAD_CROP = Text(
    "crop attend quatre nombres de 0 à 1\u00a0: gauche,haut,droite,bas.",
    "crop takes four numbers from 0 to 1: left,top,right,bottom.",
)

Was = Annotated[str, Query(description="The version being replaced; empty if it is our art.")]


class PictureSaved(BaseModel):
    edition: EditionBody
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
    raise Refusal(422, "invalid", _BAD_CROP)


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
        return _as_response(await context.pools.pictures.run(jobs.draft, data))


@router.put("/pieces/{piece}/picture", dependencies=[_UPLOADS], openapi_extra=FILE_BODY)
@accepts_bytes(limits.PICTURE_BYTES)
async def put_picture(
    piece: str,
    request: Request,
    access: Editor,
    context: Shared,
    was: Was = "",
    brighten: bool = True,
    turn: Annotated[int, Query(ge=0, le=270, multiple_of=90, description="Clockwise.")] = 0,
    crop: Annotated[
        str, Query(description="left,top,right,bottom, from 0 to 1, once turned.")
    ] = "",
) -> PictureSaved:
    piece_of(access.edition, piece)
    frame = _read_crop(crop) if crop else None
    async with uploaded(request) as data:
        picture, brightened = await context.pools.pictures.run(
            jobs.normalise_picture, data, brighten, turn, frame
        )
    with refusing():
        edition = await context.database.write(
            editions.change_picture, access.edition.id, piece, was or None, picture, ROOM
        )
    return PictureSaved(edition=described(edition), brightened=brightened)


@router.delete("/pieces/{piece}/picture")
async def remove_picture(piece: str, access: Editor, context: Shared, was: Was = "") -> EditionBody:
    """Back to our art."""
    piece_of(access.edition, piece)
    with refusing():
        edition = await context.database.write(
            editions.change_picture, access.edition.id, piece, was or None, None, ROOM
        )
    await context.database.scrub()
    return described(edition)


@router.get("/art/{game}/{piece}", response_class=Response, responses={200: _PICTURE})
async def read_picture(id: str, game: str, piece: str, context: Shared, v: str = "") -> Response:
    """The current picture, or ours once it or its edition is gone: a table never shows a hole."""
    found = installed_games().get(game)
    if found is None or all(known.id != piece for known in found.pieces) or not is_id(id):
        raise HTTPException(404)
    stored = await context.database.read(editions.load_picture, id, piece)
    if stored.picture is None:
        return RedirectResponse(f"/games/{game}/art/{piece}.svg")
    caching = {"Cache-Control": "private, max-age=86400"} if v == stored.version else None
    return _as_response(stored.picture, caching)
