"""What the editions' routes share: the service, who is calling, and the shapes of the answers."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import Depends, Request
from pydantic import BaseModel, Field

from tablee.core.messages import Message
from tablee.server.context import Context, Refusal, Shared, Token
from tablee.server.schemas import Sent
from tablee.workers import WorkerBusy
from tablee.workshop import limits, service
from tablee.workshop.service import Access
from tablee.workshop.stored import Change, StoredEdition


class PieceBody(BaseModel):
    name: str | None
    picture: str | None = Field(description="A URL that works for ever, with our art if need be.")
    power: str | None = Field(description="For paper only.")
    version: str | None = Field(description="The picture's: send it as `was` to replace it.")


class FamilyBody(BaseModel):
    name: str | None
    plural: str | None
    gender: str | None = Field(description="`m` or `f`.")
    verb: str | None = Field(description="What it does to its prey.")


class ShelvedBody(BaseModel):
    version: str
    picture: str


class EditionBody(BaseModel):
    id: str
    game: str
    name: str
    credits: str
    options: dict[str, Any] = Field(description="Only the house rules chosen.")
    families: dict[str, FamilyBody] = Field(description="Every family. Null keeps our word.")
    pieces: dict[str, PieceBody] = Field(
        description="Every piece, later copy (`M1b`) and emblem (`M`). Null is nothing of its own."
    )
    copies: dict[str, list[str]] = Field(description="Each piece's copies under these options.")
    words: dict[str, str] = Field(description="What stands in for our messages, by id.")
    art: dict[str, str] = Field(description="What stands in for our pictures, by name or copy.")
    shelf: list[ShelvedBody] = Field(
        description="Replaced pictures, the latest first. Empty for whoever may not change it."
    )


class Links(BaseModel):
    id: str
    token: str = Field(description="The maker's: it may also erase. Given this once.")
    edit_token: str = Field(description="For the class.")
    url: str = Field(description="The maker's link, relative.")


class WordsChange(Sent):
    was: str | None = Field(description="What the caller last read. 409 if it has changed since.")
    now: str | None


def changes_in(body: BaseModel) -> dict[str, Change]:
    return {key: Change(change.was, change.now) for key, change in body if change}


def for_editors(stored: StoredEdition) -> EditionBody:
    return EditionBody(**service.describe(stored, with_shelf=True))


def links_body(links: service.Links) -> Links:
    url = f"/workshop/{links.id}#edit={links.token}"
    return Links(id=links.id, token=links.token, edit_token=links.edit_token, url=url)


async def _access(id: str, context: Shared, token: Token) -> Access:
    if access := await context.editions.access(id, token):
        return access
    if await context.is_owner(token):
        return Access(await context.editions.find(id), "owner", None)
    raise Refusal(403, "not-editor", Message("edition.refusal.not-editor"))


async def may_create(context: Context, token: str | None) -> bool:
    if not context.settings.is_public or await context.is_owner(token):
        return True
    return await context.editions.store.strangers_may_create()


async def _require_creator(context: Shared, token: Token) -> None:
    if not await may_create(context, token):
        raise Refusal(403, "not-owner", Message("edition.refusal.closed"))


Editor = Annotated[Access, Depends(_access)]
CreatorsOnly = Depends(_require_creator)


class _Uploads:
    """Bounds the memory that all the uploads under way take together."""

    def __init__(self) -> None:
        self._held = 0

    @asynccontextmanager
    async def body(self, request: Request) -> AsyncIterator[bytes]:
        chunks, size = [], 0
        try:
            async for chunk in request.stream():
                size += len(chunk)
                self._held += len(chunk)
                if self._held > limits.UPLOADS_BYTES:
                    raise WorkerBusy
                chunks.append(chunk)
            data = b"".join(chunks)
            chunks.clear()
            yield data
        finally:
            self._held -= size


uploaded = _Uploads().body

FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
