"""The workshop's jobs on pictures, done by the browser: there is no Pillow here."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypedDict, TypeVar, TypeVarTuple

from tablee.core.messages import Message
from tablee.workshop import archive, jobs, limits
from tablee.workshop.edition import WorkshopError
from tablee.workshop.picture_matching import Matched

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Crop = tuple[float, float, float, float]


class Treatment(TypedDict, total=False):
    side: int
    """The longest that the result may have."""
    brighten: bool
    turn: int
    crop: Crop | None
    may_keep: bool
    """Whether one that is as we would store it may stay as it is."""


class Decoder(Protocol):
    """`web/pictures.js`."""

    def take(self, data: bytes, treatment: Treatment) -> Awaitable[tuple[bytes | None, bool]]:
        """The picture, or None to keep it, and whether it was brightened.

        It copies `data` at once, out of Python's memory. Raises `OSError` if it can't decode it.
        """


class BrowserPictures:
    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        twins: dict[object, Any] = {
            jobs.draft: self._draft,
            jobs.normalise_picture: self._normalise,
        }
        result: T = await twins[function](*arguments)
        return result

    async def _draft(self, data: bytes) -> bytes:
        return (await self._take(data, Treatment(side=limits.DRAFT_SIDE)))[0]

    async def _normalise(
        self, data: bytes, brighten: bool, turn: int, crop: Crop | None
    ) -> tuple[bytes, bool]:
        treatment = Treatment(side=limits.KEPT_SIDE, brighten=brighten, turn=turn, crop=crop)
        return await self._take(data, treatment)

    async def tidy(self, data: bytes) -> bytes:
        """For a picture that is stored already, and so stays even if it can't be decoded."""
        try:
            return (await self._decoder.take(data, _WHOLE))[0] or data
        except OSError:
            return data

    async def read_zip(self, data: bytes) -> Matched:
        """Twice, since reading can't wait for the browser: first to hand it the pictures."""
        pending: list[Awaitable[tuple[bytes | None, bool]]] = []

        def hand_over(picture: bytes) -> bytes:
            pending.append(self._decoder.take(picture, _WHOLE))
            return b"%d" % len(pending)

        archive.read_zip(data, hand_over)
        results: list[bytes | OSError | None] = []
        for taking in pending:
            try:
                results.append((await taking)[0])
            except OSError as error:
                results.append(error)

        def take_back(picture: bytes) -> bytes:
            if isinstance(result := results.pop(0), OSError):
                raise _refusal(picture)
            return result or picture

        return archive.read_zip(data, take_back)

    async def _take(self, data: bytes, treatment: Treatment) -> tuple[bytes, bool]:
        try:
            picture, brightened = await self._decoder.take(data, treatment)
        except OSError:
            raise _refusal(data) from None
        return picture or data, brightened


_WHOLE = Treatment(side=limits.KEPT_SIDE, may_keep=True)


def _refusal(data: bytes) -> WorkshopError:
    if not data:
        return WorkshopError(Message("picture.empty"), "damaged-picture")
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8")) or data[8:12] == b"WEBP":
        return WorkshopError(Message("picture.damaged"), "damaged-picture")
    return WorkshopError(Message("offline.picture-kind"), "unsupported-picture")
