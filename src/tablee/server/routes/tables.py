"""Opening a table, looking at it and playing."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Request, Response

from tablee.core.match import set_up
from tablee.core.registry import find_game
from tablee.core.text import Text
from tablee.server.bodies import read_json
from tablee.server.context import Address, Context, Key, Refusal, Shared
from tablee.server.routes import editions_access
from tablee.server.schemas import Created, HintBody, NewTable, State, TableId, Words
from tablee.tables.hints import hint_for
from tablee.tables.seating import Keys

router = APIRouter(prefix="/api/tables", tags=["tables"])

_MOVE_BODY = {
    "type": "object",
    "required": ["seq", "move"],
    "properties": {
        "seq": {"type": "integer", "examples": [0]},
        "move": {"type": "string", "examples": ["enchant belle"]},
    },
}


def table_url(table_id: str, keys: Keys) -> str:
    """Tokens ride in the fragment, which browsers send to no server."""
    return f"/t/{table_id}#seats={','.join(filter(None, keys.seats))}&host={keys.host}"


@router.post("", status_code=201)
async def create_table(body: NewTable, context: Shared, address: Address) -> Created:
    """The tokens are given this once."""
    if any(seat.open and seat.bot is not None for seat in body.seats):
        reason = Text(
            "Une place est libre ou tenue par un robot, pas les deux.",
            "A seat is open or a bot's, not both.",
        )
        raise Refusal(422, "invalid", reason)
    options = await _house_rules(context, body) | (body.options or {})
    setup = set_up(body.game, len(body.seats), options)
    seats = [seat.seat(seat.bot) for seat in body.seats]
    people = [seat.bot is None and not seat.open for seat in body.seats]
    context.new_tables.spend(address)
    table, keys = await context.tables.seating.create(
        setup, seats, people, body.hints, body.edition
    )
    return Created(
        id=table.id,
        tokens=keys.seats,
        host_token=keys.host,
        url=table_url(table.id, keys),
        code=table.position.row.code,
    )


async def _house_rules(context: Context, body: NewTable) -> dict[str, Any]:
    """An edition's rules are copied to the table, so that changing it later breaks no game."""
    if body.edition is None:
        return {}
    edition = await editions_access.find(context, body.edition)
    if edition.game != find_game(body.game).id:
        reason = Text(
            "Cette édition est celle du jeu {game}.", "This edition is of the game {game}."
        )
        raise Refusal(422, "wrong-edition", reason.format(game=edition.game))
    return edition.options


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
    sent = await request.body()
    tables = context.tables
    table = await tables.hall.find(id)
    try:
        body = read_json(sent)
    except Refusal:
        if table.position.seat_of(key) is not None:
            raise
        body = None
    fields = body if isinstance(body, dict) else {}
    seat = await tables.turns.play(table, key, fields.get("seq"), fields.get("move"))
    return Response(table.state(seat), media_type="application/json")


@router.get("/{id}/record")
async def read_record(id: str, context: Shared) -> dict[str, Any]:
    """409 while it would reveal hidden cards."""
    return (await context.tables.public_match(id)).record().to_json()


@router.get("/{id}/hint")
async def read_hint(id: str, context: Shared, key: Key, address: Address) -> HintBody:
    """The best move for the seat to act, and why. `reason` holds `{piece}` placeholders."""
    context.hints.spend(address)
    table = await context.tables.hall.find_fresh(id)
    seq, hint = await hint_for(table, key, context.pools.hints)
    return HintBody(
        seq=seq,
        move=hint.move,
        code=hint.code,
        reason=Words(**hint.reason.to_json(table.position.match.setup.game.placeholders)),
        pieces=list(hint.pieces),
        exact=hint.exact,
    )


@router.post("/{id}/rematch")
async def ask_for_rematch(id: str, context: Shared, key: Key, address: Address) -> TableId:
    """The next table: the same tokens, the seats rotated. Asking again gives the same one."""
    context.new_tables.spend(address)
    table = await context.tables.hall.find(id)
    return TableId(id=await context.tables.seating.rematch(table, key))


@router.delete("/{id}", status_code=204)
async def delete_table(id: str, context: Shared, key: Key) -> None:
    """For the host."""
    await context.tables.delete_as_host(id, key)
