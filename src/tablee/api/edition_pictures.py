"""An edition's pictures and sounds. A body is the file, and only what we encoded is served."""

from __future__ import annotations

from contextlib import suppress
from typing import Annotated, Literal, TypedDict

from tablee.api.edition_access import Editor, WordsChange, for_editors
from tablee.api.house import Allowance, Call, Reply
from tablee.api.routes import Routes
from tablee.api.shapes import Matching, Within
from tablee.core.messages import Message
from tablee.core.registry import installed_games
from tablee.statuses import Refusal, not_found
from tablee.tables.tokens import is_id
from tablee.workshop import limits
from tablee.workshop.changes import Change
from tablee.workshop.description import EditionBody
from tablee.workshop.edition import WorkshopError, picture_extension
from tablee.workshop.service import Framing
from tablee.workshop.slots import slots

routes = Routes("editions")

# Thirty-five pupils behind one address, each saving a drawing every few strokes.
_UPLOADS = Allowance(1200, seconds=60)
_PICTURE = ("image/jpeg", "image/png")
_WAV = b"RIFF"
_CACHED = {"Cache-Control": "private, max-age=86400"}

Was = Annotated[str, "The version being replaced; empty if it is our art."]
Version = Annotated[str, Matching("^[0-9a-f]{16}$")]
Drawing = Annotated[
    str,
    Matching("^[0-9a-zA-Z-]{0,40}$"),
    "Any random id. With one, a picture whose piece was taken meanwhile goes to the shelf "
    "instead of being refused, and a later one with the same id takes its place.",
]
State = Annotated[
    int,
    Within(0, 2**53),
    "It grows, from 1, with each state of the drawing. One that is not the latest changes nothing.",
]


class PictureSaved(TypedDict):
    edition: EditionBody
    version: Annotated[str, "It is on the shelf if no piece has this version."]
    brightened: bool


def _as_reply(picture: bytes, is_cached: bool = False) -> Reply:
    kind = "image/png" if picture_extension(picture) == "png" else "image/jpeg"
    return Reply(picture, kind, _CACHED if is_cached else {})


def _read_crop(typed: str) -> tuple[float, float, float, float]:
    try:
        left, top, right, bottom = map(float, typed.split(","))
        if 0 <= left < right <= 1 and 0 <= top < bottom <= 1:
            return left, top, right, bottom
    except ValueError:
        pass
    raise Refusal(422, "invalid", Message("edition.refusal.bad-crop"))


@routes.add(
    "POST /api/editions/{id}/draft", rate=_UPLOADS, most_bytes=limits.PICTURE_BYTES, gives=_PICTURE
)
async def draft_picture(call: Call, access: Editor, body: bytes) -> Reply:
    """The picture upright, in a form that any browser can show and crop. Nothing is stored."""
    return _as_reply(await call.house.editions.draft(body))


@routes.add(
    "PUT /api/editions/{id}/pieces/{piece}/picture", rate=_UPLOADS, most_bytes=limits.PICTURE_BYTES
)
async def put_picture(
    call: Call,
    access: Editor,
    piece: str,
    body: bytes,
    was: Was = "",
    drawing: Drawing = "",
    state: State = 0,
    brighten: bool = True,
    turn: Annotated[Literal[0, 90, 180, 270], "Clockwise."] = 0,
    crop: Annotated[str, "left,top,right,bottom, from 0 to 1, once turned."] = "",
) -> PictureSaved:
    """The picture that it replaces goes to the shelf."""
    framing = Framing(brighten, turn, _read_crop(crop) if crop else None)
    stored, version, brightened = await call.house.editions.put_picture(
        access, piece, was or None, body, framing, drawing, state
    )
    return PictureSaved(edition=for_editors(stored), version=version, brightened=brightened)


@routes.add("PATCH /api/editions/{id}/pieces/{piece}/picture")
async def choose_picture(call: Call, access: Editor, piece: str, body: WordsChange) -> EditionBody:
    """`now` is the version of a picture on the shelf, or on another piece."""
    change = Change(body["was"] or None, body["now"] or None)
    return for_editors(await call.house.editions.choose_picture(access, piece, change))


@routes.add("DELETE /api/editions/{id}/pieces/{piece}/picture")
async def remove_picture(call: Call, access: Editor, piece: str, was: Was = "") -> EditionBody:
    """Back to our art. The picture goes to the shelf."""
    change = Change(was or None, None)
    return for_editors(await call.house.editions.choose_picture(access, piece, change))


@routes.add("GET /api/editions/{id}/pictures/{version}", gives=_PICTURE)
async def read_version(call: Call, id: str, version: Version) -> Reply:
    picture = await call.house.editions.picture(id, version)
    if picture is None or picture.startswith(_WAV):
        raise not_found()
    return _as_reply(picture, is_cached=True)


@routes.add("DELETE /api/editions/{id}/pictures/{version}")
async def erase_shelved(call: Call, access: Editor, version: Version) -> EditionBody:
    """Take a picture off the shelf for good, with the maker's token or the owner's key."""
    return for_editors(await call.house.editions.erase_shelved(access, version))


@routes.add("GET /api/editions/{id}/art/{game}/{piece}", gives=_PICTURE)
async def read_picture(call: Call, id: str, game: str, piece: str, v: str = "") -> Reply:
    """The current picture, or ours once it or its edition is gone: a table never shows a hole."""
    found = installed_games().get(game)
    if found is None or piece not in slots(found) or not is_id(id):
        raise not_found()
    with suppress(WorkshopError):
        version = (await call.house.editions.find(id)).versions.get(piece)
        if version and (picture := await call.house.editions.picture(id, version)):
            return _as_reply(picture, is_cached=v == version)
    ours = f"/games/{game}/art/{slots(found)[piece].art}.svg"
    return Reply(b"", None, {"Location": ours}, 307)


@routes.add(
    "PUT /api/editions/{id}/pieces/{piece}/sound", rate=_UPLOADS, most_bytes=limits.SOUND_BYTES
)
async def put_sound(call: Call, access: Editor, piece: str, body: bytes) -> EditionBody:
    """A WAV file, heard when the piece is played."""
    return for_editors(await call.house.editions.put_sound(access, piece, body))


@routes.add("DELETE /api/editions/{id}/pieces/{piece}/sound")
async def erase_sound(call: Call, access: Editor, piece: str) -> EditionBody:
    return for_editors(await call.house.editions.erase_sound(access, piece))


@routes.add("GET /api/editions/{id}/sounds/{version}", gives=("audio/wav",))
async def read_sound(call: Call, id: str, version: Version) -> Reply:
    sound = await call.house.editions.picture(id, version)
    if sound is None or not sound.startswith(_WAV):
        raise not_found()
    return Reply(sound, "audio/wav", _CACHED)
