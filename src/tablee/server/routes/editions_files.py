"""Editions as files: the zip, both ways, and the PDF of any edition, ours included."""

from __future__ import annotations

import json
import re
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from tablee.core.registry import installed_games
from tablee.server.context import Context, Shared, accepts_bytes, rate_limit
from tablee.server.routes.editions_access import (
    FILE_BODY,
    CreatorsOnly,
    Links,
    find,
    store,
    uploaded,
)
from tablee.server.schemas import KnownLanguage, Words
from tablee.workshop import jobs, limits
from tablee.workshop.edition import Custom, Edition, plain_letters
from tablee.workshop.print_choices import Paper, PrintChoices, Sides, Style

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
) -> PrintChoices:
    return PrintChoices(lang, paper, style, sides)


Choices = Annotated[PrintChoices, Depends(_choices)]


async def _whole(context: Context, id: str) -> Edition:
    stored = await find(context, id, with_pictures=True)
    pieces = {
        name: Custom(piece.name, piece.power, piece.picture)
        for name, piece in sorted(stored.pieces.items())
    }
    return Edition(stored.game, stored.name, stored.credits, stored.options, pieces)


def _download(data: bytes, kind: str, title: str) -> Response:
    words = re.findall(r"[a-z0-9]+", " ".join(plain_letters(title)))
    disposition = f'attachment; filename="{"-".join(words) or "tablee"}.{kind}"'
    return Response(data, 200, {"Content-Disposition": disposition}, f"application/{kind}")


async def _printed(
    context: Context, edition: Edition, title: str, choices: PrintChoices
) -> Response:
    pdf, warning = await context.pools.printing.run(jobs.make_pdf, edition, choices)
    response = _download(pdf, "pdf", title)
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
        edition, problems = await context.pools.printing.run(jobs.read_zip, data)
    return Imported(
        **(await store(context, edition)).model_dump(),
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
    edition = await _whole(context, id)
    return _download(await context.pools.printing.run(jobs.write_zip, edition), "zip", edition.name)


@router.get(
    "/editions/{id}/pdf", dependencies=[_DOWNLOADS], response_class=Response, responses={200: _PDF}
)
async def print_edition(id: str, choices: Choices, context: Shared) -> Response:
    edition = await _whole(context, id)
    return await _printed(context, edition, edition.name, choices)


@router.get(
    "/games/{game}/pdf", dependencies=[_DOWNLOADS], response_class=Response, responses={200: _PDF}
)
async def print_our_edition(game: str, choices: Choices, context: Shared) -> Response:
    found = installed_games().get(game)
    if found is None:
        raise HTTPException(404)
    return await _printed(context, Edition(game, ""), found.title.say(choices.language), choices)
