"""Editions as files: the zip, both ways, and the PDF of any edition, ours included."""

from __future__ import annotations

import json
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from tablee.core.registry import installed_games
from tablee.server.context import Context, Shared, accepts_bytes, rate_limit
from tablee.server.routes.editions_access import (
    FILE_BODY,
    CreatorsOnly,
    Links,
    links_body,
    uploaded,
)
from tablee.server.schemas import KnownLanguage, Words
from tablee.workshop import limits
from tablee.workshop.edition import Edition
from tablee.workshop.file_names import ascii_name, file_name, pdf_name
from tablee.workshop.print_choices import Paper, PrintChoices, Sides, Size, Style

router = APIRouter(prefix="/api", tags=["editions"])

_DOWNLOADS = rate_limit(80, seconds=600)
_PDF = {
    "content": {"application/pdf": {}},
    "description": "If the fonts lack some characters, the header Tablee-Warning says which, "
    "as percent-encoded JSON: {fr, en}.",
}


class Imported(Links):
    game: str
    name: str
    problems: list[Words]


async def _choices(
    lang: KnownLanguage = "fr",
    paper: Paper = "letter",
    style: Style = "colour",
    sides: Sides = "duplex",
    size: Size = "poker",
) -> PrintChoices:
    return PrintChoices(lang, paper, style, sides, size)


Choices = Annotated[PrintChoices, Depends(_choices)]


def _download(data: bytes, name: str) -> Response:
    disposition = f'attachment; filename="{ascii_name(name)}"'
    if not name.isascii():
        disposition += f"; filename*=UTF-8''{quote(name)}"
    kind = f"application/{name.rpartition('.')[2]}"
    return Response(data, 200, {"Content-Disposition": disposition}, kind)


async def _printed(
    context: Context, edition: Edition, title: str, choices: PrintChoices
) -> Response:
    pdf, warning = await context.editions.make_pdf(edition, choices)
    response = _download(pdf, pdf_name(title, choices))
    if warning:
        response.headers["Tablee-Warning"] = quote(json.dumps(warning.to_json()))
    return response


@router.post(
    "/edition-imports",
    status_code=201,
    dependencies=[CreatorsOnly, rate_limit(80, seconds=3600)],
    openapi_extra=FILE_BODY,
)
@accepts_bytes(limits.ZIP_BYTES)
async def import_edition(request: Request, context: Shared) -> Imported:
    """A new edition from a zip. `problems` names each file that was left out."""
    async with uploaded(request) as data:
        links, edition, problems = await context.editions.import_zip(data)
    return Imported(
        **links_body(links).model_dump(),
        game=edition.game,
        name=edition.name,
        problems=[Words(**problem.to_json()) for problem in problems],
    )


@router.get(
    "/editions/{id}/zip",
    dependencies=[_DOWNLOADS],
    response_class=Response,
    responses={200: {"content": {"application/zip": {}}}},
)
async def export_edition(id: str, context: Shared) -> Response:
    edition = await context.editions.whole(id)
    return _download(await context.editions.export_zip(edition), file_name(edition.name, "zip"))


@router.get(
    "/editions/{id}/pdf", dependencies=[_DOWNLOADS], response_class=Response, responses={200: _PDF}
)
async def print_edition(id: str, choices: Choices, context: Shared) -> Response:
    edition = await context.editions.whole(id)
    return await _printed(context, edition, edition.name, choices)


@router.get(
    "/games/{game}/pdf", dependencies=[_DOWNLOADS], response_class=Response, responses={200: _PDF}
)
async def print_our_edition(game: str, choices: Choices, context: Shared) -> Response:
    found = installed_games().get(game)
    if found is None:
        raise HTTPException(404)
    return await _printed(context, Edition(game, ""), found.title.say(choices.language), choices)
