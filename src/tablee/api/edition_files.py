"""Editions as files: the zip, both ways, and the PDF of any edition, ours included."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Annotated, TypedDict
from urllib.parse import quote

from tablee.api.edition_access import Editor, Links, creators_only, for_editors, links_body
from tablee.api.house import Allowance, Call, Reply
from tablee.api.routes import Routes
from tablee.api.schemas import KnownLanguage
from tablee.core.messages import Message, MessageBody
from tablee.core.registry import installed_games
from tablee.statuses import not_found
from tablee.workshop import limits
from tablee.workshop.description import EditionBody
from tablee.workshop.edition import Edition
from tablee.workshop.file_names import ascii_name, pdf_name, zip_name
from tablee.workshop.handing_in import Arrival
from tablee.workshop.print_choices import Paper, PrintChoices, Sides, Size, Style

routes = Routes("editions", rate=Allowance(80, seconds=600))

# A class of thirty-five, opened several times over.
_HAND_INS = Allowance(400, seconds=600)
_PDF = ("application/pdf",)


class Imported(Links):
    game: str
    name: str
    problems: list[MessageBody]


class Updated(TypedDict):
    edition: EditionBody
    problems: list[MessageBody]


class Merged(Updated):
    pieces: list[Arrival]


def _said(problems: Iterable[Message]) -> list[MessageBody]:
    return [problem.to_json() for problem in problems]


def _download(data: bytes, name: str, headers: dict[str, str] | None = None) -> Reply:
    disposition = f'attachment; filename="{ascii_name(name)}"'
    if not name.isascii():
        disposition += f"; filename*=UTF-8''{quote(name)}"
    kind = f"application/{name.rpartition('.')[2]}"
    return Reply(data, kind, {"Content-Disposition": disposition, **(headers or {})})


async def _printed(call: Call, edition: Edition, title: str, choices: PrintChoices) -> Reply:
    pdf, warning = await call.house.editions.make_pdf(edition, choices)
    headers = {"Tablee-Warning": quote(json.dumps(warning.to_json()))} if warning else {}
    return _download(pdf, pdf_name(title, choices), headers)


@routes.add(
    "POST /api/edition-imports",
    status=201,
    checks=[creators_only],
    rate=Allowance(80, seconds=3600),
    most_bytes=limits.ZIP_BYTES,
)
async def import_edition(call: Call, body: bytes) -> Imported:
    """A new edition from a zip. `problems` names each file that was left out."""
    matched = await call.house.editions.read(body)
    return {
        **links_body(await call.house.editions.add(matched.edition)),
        "game": matched.edition.game,
        "name": matched.edition.name,
        "problems": _said(matched.problems),
    }


@routes.add("PUT /api/editions/{id}/zip", most_bytes=limits.ZIP_BYTES)
async def update_edition(call: Call, access: Editor, body: bytes) -> Updated:
    """Another version of the same edition takes its place. The old drawings go to the shelf."""
    matched = await call.house.editions.read(body)
    stored = await call.house.editions.update(access, matched.edition)
    return {"edition": for_editors(stored), "problems": _said(matched.problems)}


@routes.add("POST /api/editions/{id}/merges", rate=_HAND_INS, most_bytes=limits.ZIP_BYTES)
async def merge_hand_in(call: Call, access: Editor, body: bytes) -> Merged:
    """Take one zip that a pupil handed in. A drawing whose piece is taken goes to the shelf."""
    matched = await call.house.editions.read(body)
    merged = await call.house.editions.merge(access, matched.edition)
    problems = _said([*matched.faults, *merged.problems])
    return {"edition": for_editors(merged.stored), "pieces": merged.pieces, "problems": problems}


@routes.add("GET /api/editions/{id}/zip", gives=("application/zip",))
async def export_edition(
    call: Call,
    id: str,
    pieces: Annotated[str, "Such as `M1,M2b`: only these, to hand in."] = "",
    count: Annotated[bool, "False leaves `is_exported` as it is, until `/exported`."] = True,
) -> Reply:
    editions, only = call.house.editions, [one.strip() for one in pieces.split(",") if one.strip()]
    stored = await editions.find(id)
    edition, data = await editions.export(stored, only)
    if count and not only:
        await editions.note_saved(stored)
    return _download(data, zip_name(edition))


@routes.add("POST /api/editions/{id}/exported", status=204)
async def note_exported(call: Call, access: Editor) -> None:
    """Its zip was really taken: on a tablet, the share sheet may be closed without it."""
    await call.house.editions.note_saved(access.stored)


@routes.add("GET /api/editions/{id}/pdf", needs="printing", gives=_PDF)
async def print_edition(
    call: Call,
    id: str,
    lang: KnownLanguage = "fr",
    paper: Paper = "letter",
    style: Style = "colour",
    sides: Sides = "duplex",
    size: Size = "poker",
) -> Reply:
    """If the fonts lack some characters, the header `Tablee-Warning` says which.

    It holds percent-encoded JSON: `{fr, en}`.
    """
    edition = await call.house.editions.whole(id)
    choices = PrintChoices(lang, paper, style, sides, size)
    return await _printed(call, edition, edition.name, choices)


@routes.add("GET /api/games/{game}/pdf", needs="printing", gives=_PDF)
async def print_our_edition(
    call: Call,
    game: str,
    lang: KnownLanguage = "fr",
    paper: Paper = "letter",
    style: Style = "colour",
    sides: Sides = "duplex",
    size: Size = "poker",
) -> Reply:
    found = installed_games().get(game)
    if found is None:
        raise not_found()
    choices = PrintChoices(lang, paper, style, sides, size)
    return await _printed(call, Edition(game, ""), found.title.say(lang), choices)
