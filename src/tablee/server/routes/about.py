"""What a page asks before it has a table."""

from __future__ import annotations

import asyncio
from typing import Any

import sqlalchemy as sa
from fastapi import APIRouter
from pydantic import BaseModel, Field

from tablee.core.descriptions import describe_game
from tablee.core.messages import Message
from tablee.core.registry import installed_games
from tablee.server.context import Context, IsOwner, Refusal, Shared, rate_limit
from tablee.server.qr import MAX_QR_BYTES, qr_rows
from tablee.server.schemas import Sent, ServerBody
from tablee.storage.schema import tables

router = APIRouter(tags=["server"])


class QrText(Sent):
    text: str = Field(min_length=1)


class QrCode(BaseModel):
    rows: list[str]


@router.get("/healthz")
async def health(context: Shared) -> dict[str, str]:
    """503 while the database is away."""
    await context.database.read(sa.Connection.scalar, sa.select(tables.c.id).limit(1))
    return {"status": "ok"}


@router.get("/api/games")
async def list_games() -> list[dict[str, Any]]:
    """The installed games, with their seat counts, options, bots and pieces."""
    return [describe_game(game) for game in installed_games().values()]


@router.get("/api/server")
async def describe_server(context: Shared, is_owner: IsOwner) -> ServerBody:
    """Where other devices can reach this server, and whether the caller owns it."""
    return server_body(context, is_owner)


def server_body(context: Context, is_owner: bool) -> ServerBody:
    is_lan, is_public = context.listener.is_lan, context.settings.is_public
    shows_addresses = is_lan and (is_owner or not is_public)
    return ServerBody(
        invite_url=context.invite_url(),
        lan=is_lan,
        public=is_public,
        addresses=context.lan_urls() if shows_addresses else [],
        is_owner=is_owner,
    )


@router.post("/api/qr", dependencies=[rate_limit(600, seconds=60)])
async def draw_qr_code(body: QrText) -> QrCode:
    """A POST, so that a link with a token in it stays out of URLs."""
    if len(body.text.encode()) > MAX_QR_BYTES:
        reason = Message("server.refusal.qr-too-long")
        raise Refusal(422, "too-long", reason.format(most=MAX_QR_BYTES))
    return QrCode(rows=await asyncio.to_thread(qr_rows, body.text))
