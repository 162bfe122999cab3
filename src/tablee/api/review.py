"""The review page's routes. They work on records that the caller sends, and store nothing."""

from __future__ import annotations

from tablee.api.house import Allowance, Call
from tablee.api.routes import Routes
from tablee.api.schemas import Json
from tablee.coach.pages import Listing, ReviewBody, list_records, review_as_json
from tablee.coach.review import reviewable
from tablee.core.record import Record

MAX_FILE_BYTES = 1_000_000

# Enough for every child of a class, behind one address, to review a game every two minutes.
routes = Routes("review", rate=Allowance(200, seconds=600))


@routes.add("POST /api/review", gives=ReviewBody)
async def review_record(call: Call, body: Json) -> bytes:
    """Each decision of a record, with the chances, the turning points, and luck against choice."""
    record = reviewable(Record.from_json(body)).record()
    is_light = call.house.kernels("play", record.game) != "ready"
    return await call.house.workers("reviews").run(review_as_json, record.to_line(), is_light)


@routes.add("POST /api/review/records", most_bytes=MAX_FILE_BYTES)
async def read_file(call: Call, body: bytes, cut: bool = False) -> Listing:
    """A file's first records, each checked. Set `cut` when sending only the start of the file."""
    return await call.house.workers("reviews").run(list_records, body, cut)
