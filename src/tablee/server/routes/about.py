"""The routes that are about this server itself: its health, its network and its database."""

from __future__ import annotations

import asyncio
from typing import Annotated, TypedDict

import sqlalchemy as sa

from tablee.api.house import Allowance, Call
from tablee.api.routes import Given, Routes, owner_only
from tablee.api.shapes import Within
from tablee.core.messages import Message
from tablee.server.context import Context
from tablee.server.qr import MAX_QR_BYTES, qr_rows
from tablee.statuses import Refusal
from tablee.storage.schema import tables

routes = Routes("server")


class ServerBody(TypedDict):
    invite_url: str | None
    lan: bool
    public: bool
    addresses: list[str]
    is_owner: bool


class LanSwitch(TypedDict):
    on: bool


class QrText(TypedDict):
    text: Annotated[str, Within(least=1)]


class QrCode(TypedDict):
    rows: list[str]


async def _context(call: Call) -> object:
    return call.house


Server = Annotated[Context, Given(_context)]


@routes.add("GET /healthz")
async def health(call: Call, server: Server) -> dict[str, str]:
    """503 while the database is away."""
    await server.database.read(sa.Connection.scalar, sa.select(tables.c.id).limit(1))
    return {"status": "ok"}


@routes.add("GET /api/server")
async def describe_server(call: Call, server: Server) -> ServerBody:
    """Where other devices can reach this server, and whether the caller owns it."""
    is_lan, is_owner = server.listener.is_lan, await server.is_owner(call.token)
    shows_addresses = is_lan and (is_owner or not server.is_public)
    return ServerBody(
        invite_url=server.invite_url(),
        lan=is_lan,
        public=server.is_public,
        addresses=server.lan_urls() if shows_addresses else [],
        is_owner=is_owner,
    )


@routes.add("PUT /api/owner/lan", checks=[owner_only])
async def switch_lan(call: Call, server: Server, body: LanSwitch) -> ServerBody:
    """Let the local network in, or shut it out. The next start on this network does the same."""
    await server.listener.switch(body["on"])
    return await describe_server(call, server)


@routes.add("DELETE /api/owner/everything", status=204, checks=[owner_only])
async def erase_everything(call: Call, server: Server) -> None:
    """Every table and every edition."""
    await server.erase_everything()


@routes.add("POST /api/qr", rate=Allowance(600, seconds=60))
async def draw_qr_code(call: Call, body: QrText) -> QrCode:
    """A POST, so that a link with a token in it stays out of URLs."""
    if len(body["text"].encode()) > MAX_QR_BYTES:
        raise Refusal(422, "too-long", Message("server.refusal.qr-too-long", most=MAX_QR_BYTES))
    return QrCode(rows=await asyncio.to_thread(qr_rows, body["text"]))
