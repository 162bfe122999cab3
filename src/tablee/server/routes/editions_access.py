"""What the editions' routes share: finding one, who may change it, and how it is described.

Its id lets anyone play, print and export it. The editors' token, which a class shares, changes it.
The maker's token also erases it.
"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import Depends, Request
from pydantic import BaseModel, Field

from tablee.core.game import Piece
from tablee.core.registry import find_game
from tablee.core.text import Text
from tablee.server.context import Context, Refusal, Shared, Token, new_id, new_token, token_hash
from tablee.storage import editions
from tablee.storage.editions import Hashes, StoredEdition, StoredPiece
from tablee.tables.tokens import is_id
from tablee.workers import WorkerBusy
from tablee.workshop import limits
from tablee.workshop.edition import Edition, unknown_piece

ROOM = editions.Room(limits.EDITIONS, limits.STORED_BYTES)

_GONE = Text(
    "Cette édition n’existe pas, ou elle a été effacée.",
    "This edition does not exist, or has been erased.",
)
_CHANGED = Text("Quelqu’un d’autre vient de changer cela.", "Someone else has just changed this.")
_FULL = Text(
    "L’atelier est plein ({editions} éditions ou {size}\u00a0Mo d’images). "
    "Il faut effacer une édition.",
    "The workshop is full ({editions} editions or {size} MB of pictures). "
    "An edition must be erased.",
).format(editions=ROOM.editions, size=ROOM.picture_bytes // limits.MEGABYTE)
_NO_LINK = Text(
    "Pour modifier cette édition, il faut son lien secret. Demande-le à qui l’a créée.",
    "Changing this edition needs its secret link. Ask whoever made it.",
)
_NO_STRANGERS = Text(
    "Sur ce serveur, seul le propriétaire peut créer une édition.",
    "On this server, only the owner may make an edition.",
)


class PieceBody(BaseModel):
    name: str | None
    picture: str | None = Field(description="A URL that works for ever, with our art if need be.")
    power: str | None = Field(description="For paper only.")
    version: str | None = Field(description="The picture's: send it as `was` to replace it.")


class EditionBody(BaseModel):
    id: str
    game: str
    name: str
    credits: str
    options: dict[str, Any] = Field(description="Only the house rules chosen.")
    pieces: dict[str, PieceBody] = Field(description="Every piece. Null keeps ours.")


class Links(BaseModel):
    id: str
    token: str = Field(description="The maker's: it may also erase. Given this once.")
    edit_token: str = Field(description="For the class.")
    url: str = Field(description="The maker's link, relative.")


@dataclass(frozen=True, slots=True)
class Access:
    edition: StoredEdition
    role: Literal["owner", "maker", "editor"]
    edit_token: str | None


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except editions.NoSuchEdition:
        raise Refusal(404, "unknown-edition", _GONE) from None
    except editions.ChangedMeanwhile:
        raise Refusal(409, "changed-meanwhile", _CHANGED) from None
    except editions.NoRoom:
        raise Refusal(409, "workshop-full", _FULL) from None


async def find(context: Context, id: str, with_pictures: bool = False) -> StoredEdition:
    with refusing():
        if not is_id(id):
            raise editions.NoSuchEdition
        return await context.database.read(editions.load, id, with_pictures)


def piece_of(edition: StoredEdition, piece: str) -> Piece:
    game = find_game(edition.game)
    for known in game.pieces:
        if known.id == piece:
            return known
    raise Refusal(404, "unknown-piece", unknown_piece(game, piece).reason)


def described(edition: StoredEdition) -> EditionBody:
    pieces = {}
    for piece in find_game(edition.game).pieces:
        stored = edition.pieces.get(piece.id, StoredPiece())
        url = f"/api/editions/{edition.id}/art/{edition.game}/{piece.id}?v={stored.version}"
        pieces[piece.id] = PieceBody(
            name=stored.name,
            picture=stored.version and url,
            power=stored.power,
            version=stored.version,
        )
    return EditionBody(
        id=edition.id,
        game=edition.game,
        name=edition.name,
        credits=edition.credits,
        options=edition.options,
        pieces=pieces,
    )


def _edit_token(maker_token: str) -> str:
    """Derived, so that the maker can show the class's link again though we keep only hashes."""
    return token_hash(f"editors of {maker_token}")[:32]


def new_links(id: str) -> tuple[Links, Hashes]:
    token = new_token()
    links = Links(
        id=id, token=token, edit_token=_edit_token(token), url=f"/workshop/{id}#edit={token}"
    )
    return links, Hashes(token_hash(token), token_hash(links.edit_token))


async def store(context: Context, edition: Edition) -> Links:
    links, hashes = new_links(new_id())
    pieces = {
        piece: StoredPiece(custom.name, custom.power, picture=custom.picture)
        for piece, custom in edition.pieces.items()
    }
    stored = StoredEdition(
        links.id, edition.game, edition.name, edition.credits, dict(edition.options), hashes, pieces
    )
    with refusing():
        await context.database.write(editions.create, stored, ROOM)
    return links


async def _access(id: str, context: Shared, token: Token) -> Access:
    edition = await find(context, id)
    if token and token_hash(token) == edition.hashes.maker:
        return Access(edition, "maker", _edit_token(token))
    if token and token_hash(token) == edition.hashes.editor:
        return Access(edition, "editor", token)
    if await context.is_owner(token):
        return Access(edition, "owner", None)
    raise Refusal(403, "not-editor", _NO_LINK)


async def may_create(context: Context, token: str | None) -> bool:
    if not context.settings.is_public or await context.is_owner(token):
        return True
    return await context.database.read(editions.strangers_may_create)


async def _require_creator(context: Shared, token: Token) -> None:
    if not await may_create(context, token):
        raise Refusal(403, "not-owner", _NO_STRANGERS)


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
