"""The teacher's guide, to print."""

from __future__ import annotations

from fastapi import APIRouter, Response

from tablee.server.context import Shared, rate_limit
from tablee.server.schemas import KnownLanguage
from tablee.workshop.guide import Part, make_guide
from tablee.workshop.print_choices import Paper

router = APIRouter(prefix="/api", tags=["classes"])


@router.get(
    "/guide/pdf",
    dependencies=[rate_limit(80, seconds=600)],
    response_class=Response,
    responses={200: {"content": {"application/pdf": {}}}},
)
async def print_guide(
    context: Shared, lang: KnownLanguage = "fr", paper: Paper = "letter", part: Part = "all"
) -> Response:
    """Four lessons, each followed by its pupil's sheet; or the sheets alone."""
    pdf = await context.pools.printing.run(make_guide, lang, paper, part)
    return Response(pdf, media_type="application/pdf")
