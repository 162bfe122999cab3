"""Opening a table, looking at it and playing."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Request, Response

from tablee.core.json_text import JsonError, read_json
from tablee.server.context import Address, Key, Shared
from tablee.server.schemas import Created, HintBody, NewTable, State, TableId
from tablee.tables.errors import TableError

router = APIRouter(prefix="/api/tables", tags=["tables"])

_MOVE_BODY = {
    "type": "object",
    "required": ["seq", "move"],
    "properties": {
        "seq": {"type": "integer", "examples": [0]},
        "move": {"type": "string", "examples": ["enchant belle"]},
    },
}


@router.post("", status_code=201)
async def create_table(body: NewTable, context: Shared, address: Address) -> Created:
    """The tokens are given this once."""
    edition = (await context.editions.find(body.edition)).edition if body.edition else None
    context.new_tables.spend(address)
    return Created(**await context.tables.create(body.model_dump(), edition))


@router.get("/{id}", response_model=State)
async def read_table(id: str, context: Shared, key: Key) -> Response:
    """The table as the caller may see it. With no token, the caller is a spectator."""
    return Response(await context.tables.state(id, key), media_type="application/json")


@router.post(
    "/{id}/moves",
    response_model=State,
    openapi_extra={
        "requestBody": {"required": True, "content": {"application/json": {"schema": _MOVE_BODY}}}
    },
)
async def play_move(id: str, request: Request, context: Shared, key: Key) -> Response:
    """Answers once the move is on disk. Refuses, in this order: 403, 409, 403, 422."""
    # The body is read here, since FastAPI would put its own 422 before the other refusals.
    body, unreadable = None, None
    try:
        body = read_json(await request.body())
    except JsonError as error:
        unreadable = error
    fields = body if isinstance(body, dict) else {}
    try:
        state = await context.tables.play(id, key, fields.get("seq"), fields.get("move"))
    except TableError as error:
        raise unreadable if unreadable and error.code == "bad-seq" else error from None
    return Response(state, media_type="application/json")


@router.get("/{id}/record")
async def read_record(id: str, context: Shared) -> dict[str, Any]:
    """409 while it would reveal hidden cards."""
    return await context.tables.record(id)


@router.get("/{id}/hint")
async def read_hint(id: str, context: Shared, key: Key, address: Address) -> HintBody:
    """The best move for the seat to act, and why. `reason` holds `{piece}` placeholders."""
    context.hints.spend(address)
    return HintBody(**await context.tables.hint(id, key))


@router.post("/{id}/rematch")
async def ask_for_rematch(id: str, context: Shared, key: Key, address: Address) -> TableId:
    """The next table: the same tokens, the seats rotated. Asking again gives the same one."""
    context.new_tables.spend(address)
    return TableId(**await context.tables.rematch(id, key))


@router.delete("/{id}", status_code=204)
async def delete_table(id: str, context: Shared, key: Key) -> None:
    """For the host."""
    await context.tables.delete_as_host(id, key)
