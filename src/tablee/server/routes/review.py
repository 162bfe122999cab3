"""The review page's routes. They work on records that the caller sends, and store nothing."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response

from tablee.coach.pages import list_records, review_as_json
from tablee.coach.review import reviewable
from tablee.core.record import Record
from tablee.server.context import Shared, accepts_bytes, rate_limit

MAX_FILE_BYTES = 1_000_000

# Enough for every child of a class, behind one address, to review a game every two minutes.
router = APIRouter(prefix="/api/review", tags=["review"], dependencies=[rate_limit(200, 600)])

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@router.post("")
async def review_record(record: Annotated[dict[str, Any], Body()], context: Shared) -> Response:
    """Each decision of a record, with the chances, the turning points, and luck against choice."""
    checked = reviewable(Record.from_json(record)).record()
    is_light = context.pools.warm_up.readiness("play", checked.game) != "ready"
    answer = await context.pools.reviews.run(review_as_json, checked.to_line(), is_light)
    return Response(answer, media_type="application/json")


@router.post("/records", openapi_extra={"requestBody": {"required": True, "content": _FILE}})
@accepts_bytes(MAX_FILE_BYTES)
async def read_file(request: Request, context: Shared, cut: bool = False) -> dict[str, Any]:
    """A file's first records, each checked. Set `cut` when sending only the start of the file."""
    return await context.pools.reviews.run(list_records, await request.body(), cut)
