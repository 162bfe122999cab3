"""Take a picture in: turn it, crop it, whiten its paper and encode it anew, without metadata."""

from __future__ import annotations

import io
import re
from dataclasses import dataclass

from PIL import Image

from tablee.workshop import limits, whitening
from tablee.workshop.decoding import decode

Crop = tuple[float, float, float, float]
"""Left, top, right and bottom, as shares of the turned picture."""

_LIGHT_PNG_BYTES = 300_000
_START_OF_SCAN = b"\xff\xda"


@dataclass(frozen=True, slots=True)
class Taken:
    data: bytes
    brightened: bool


def normalise_picture(
    data: bytes, *, brighten: bool, turn: int = 0, crop: Crop | None = None
) -> Taken:
    """`turn` is clockwise, in degrees, a multiple of 90."""
    decoded = decode(data, limits.DRAFT_SIDE if crop else limits.KEPT_SIDE)
    image = decoded.image.rotate(-turn, expand=True)
    if crop:
        image = _cropped(image, crop)
        image.thumbnail((limits.KEPT_SIDE,) * 2, Image.Resampling.LANCZOS)
    is_photo = image.mode == "RGB" and (
        decoded.from_camera or not whitening.has_flat_background(image)
    )
    whitened = whitening.whiten(image) if brighten and is_photo else None
    if whitened:
        return Taken(as_jpeg(whitened), brightened=True)
    encoded = _encoded(image, decoded.from_camera)
    untouched = not turn and not crop and _is_our_jpeg(data, encoded)
    return Taken(data if untouched else encoded, brightened=False)


def draft(data: bytes) -> bytes:
    """The whole picture, upright, in a size and format that any browser can show and crop."""
    decoded = decode(data, limits.DRAFT_SIDE)
    return _encoded(decoded.image, decoded.from_camera)


def as_jpeg(image: Image.Image, quality: int = 88) -> bytes:
    stream = io.BytesIO()
    image.save(stream, "JPEG", quality=quality, subsampling=0)
    return stream.getvalue()


def _encoded(image: Image.Image, from_camera: bool) -> bytes:
    if from_camera and image.mode == "RGB":
        return as_jpeg(image)
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=3)
    is_worth_it = image.mode == "RGBA" or stream.tell() <= _LIGHT_PNG_BYTES
    return stream.getvalue() if is_worth_it else as_jpeg(image)


def _cropped(image: Image.Image, crop: Crop) -> Image.Image:
    width, height = image.size
    left, top = min(round(crop[0] * width), width - 1), min(round(crop[1] * height), height - 1)
    right, bottom = max(round(crop[2] * width), left + 1), max(round(crop[3] * height), top + 1)
    return image.crop((left, top, right, bottom))


def _is_our_jpeg(data: bytes, ours: bytes) -> bool:
    """Our own header, then one scan and nothing more: no room for metadata.

    Keeping such a file as it is spares an edition the loss of a new encoding at each import.
    """
    if not ours.startswith(b"\xff\xd8"):
        return False
    header = ours[: ours.index(_START_OF_SCAN + b"\x00\x0c") + 14]
    marker = re.compile(b"\xff[^\x00]").search(data, len(header))
    return data.startswith(header) and marker is not None and marker.end() == len(data)
