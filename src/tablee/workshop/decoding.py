"""Any picture that people really have, to upright 8-bit sRGB pixels of a workable size."""

from __future__ import annotations

import io
import warnings
from dataclasses import dataclass

import numpy as np
from PIL import ExifTags, Image

from tablee.core.messages import Message
from tablee.workshop import limits
from tablee.workshop.colour_spaces import in_srgb
from tablee.workshop.edition import WorkshopError, too_heavy

try:
    import pi_heif

    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
except ImportError:  # It has no wheel for some computers, and its successor is under the GPL.
    pass

JPEG_PIXELS = 210_000_000
"""More than other pictures, since a JPEG decodes straight to an eighth of its size."""

# Pillow's own limit would refuse a phone's largest photos. Ours is in `_decode`.
Image.MAX_IMAGE_PIXELS = JPEG_PIXELS

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_JPEG_START, _JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"
_SIGNATURES = (_JPEG_START, b"\x89PNG", b"GIF8", b"BM", b"II*\0", b"MM\0*")
_HEIC_BRANDS = (b"heic", b"heix", b"mif1")
_SIGNATURES_AT_8 = (b"WEBP", b"avif", *_HEIC_BRANDS)
_BAND_PIXELS = 2_000_000

_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

_UNSUPPORTED = Message("picture.unsupported")
_DAMAGED = Message("picture.damaged")
_EMPTY = Message("picture.empty")
_TOO_MANY_PIXELS = Message(
    "picture.too-many-pixels",
    most=limits.PICTURE_PIXELS // 1_000_000,
    jpeg=JPEG_PIXELS // 1_000_000,
    side=limits.PICTURE_SIDE,
)


@dataclass(frozen=True, slots=True)
class Decoded:
    image: Image.Image
    """RGB, or RGBA if some pixel is transparent. It carries no metadata."""
    from_camera: bool
    """Whether the format is one that cameras write."""


def decode(data: bytes, side: int) -> Decoded:
    """The picture, or an animation's first frame, no longer than `side`."""
    if len(data) > limits.PICTURE_BYTES:
        raise too_heavy(limits.PICTURE_BYTES)
    if not data:
        raise WorkshopError(_EMPTY, "damaged-picture")
    if found := _attempt(data, side) or _jpeg_without_its_end(data, side):
        return found
    if data[8:12] in _HEIC_BRANDS and "HEIF" not in Image.OPEN:
        raise WorkshopError(Message("picture.no-heic-reader"), "unsupported-picture")
    if data.startswith(_SIGNATURES) or data[8:12] in _SIGNATURES_AT_8:
        raise WorkshopError(_DAMAGED, "damaged-picture")
    raise WorkshopError(_UNSUPPORTED, "unsupported-picture")


def _attempt(data: bytes, side: int) -> Decoded | None:
    Image.init()
    formats = [name for name in _FORMATS if name in Image.OPEN]
    try:
        with warnings.catch_warnings():
            # Pillow warns of broken EXIF blocks, and of sizes that we refuse just below.
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(data), formats=formats) as source:
                return _decode(source, side)
    except WorkshopError:
        raise
    except Image.DecompressionBombError:
        raise WorkshopError(_TOO_MANY_PIXELS, "too-large") from None
    except Exception:  # Decoders fail in every way, and one bad picture must not stop an import.
        return None


def _jpeg_without_its_end(data: bytes, side: int) -> Decoded | None:
    """Some apps drop the end marker. The picture is whole if what we put before one is unused."""
    if not data.startswith(_JPEG_START):
        return None
    body = data.removesuffix(b"\xff")
    plain, padded = (_attempt(body + pad + _JPEG_END, side) for pad in (b"", b"\x5a\xc3" * 512))
    return plain if plain and padded and plain.image == padded.image else None


def _decode(source: Image.Image, side: int) -> Decoded:
    width, height = source.size
    # A progressive JPEG is held whole in memory, however small we ask for it.
    shrinks = source.format in ("JPEG", "MPO") and not source.info.get("progressive")
    most = JPEG_PIXELS if shrinks else limits.PICTURE_PIXELS
    if width * height > most or max(width, height) > limits.PICTURE_SIDE:
        raise WorkshopError(_TOO_MANY_PIXELS, "too-large")
    scale = min(1, side / max(width, height))
    # A JPEG can be decoded straight to a half, a quarter or an eighth of its size.
    source.draft(None, (max(1, int(width * scale)), max(1, int(height * scale))))
    source.load()
    image = _reduced(source, max(1, max(source.size) // side))
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    image = in_srgb(image, source.info)
    if (turn := _UPRIGHT.get(_orientation(source))) is not None:
        image = image.transpose(turn)
    image.info.clear()
    return Decoded(image, source.format in ("JPEG", "MPO", "HEIF"))


def _orientation(source: Image.Image) -> int:
    try:
        value = source.getexif().get(ExifTags.Base.Orientation)
    except Exception:  # A broken EXIF block turns nothing.
        return 1
    return value if isinstance(value, int) else 1


def _reduced(source: Image.Image, factor: int) -> Image.Image:
    """Band by band, so that a huge picture is never copied whole."""
    width, height = source.size
    rows = factor * max(1, _BAND_PIXELS // (width * factor))
    bands = [
        _eight_bits(source.crop((0, top, width, min(height, top + rows)))).reduce(factor)
        for top in range(0, height, rows)
    ]
    image = Image.new(bands[0].mode, (bands[0].width, sum(band.height for band in bands)))
    for index, band in enumerate(bands):
        image.paste(band, (0, index * rows // factor))
    return image


def _eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow's own conversion clips 16-bit greys to white.
        deep = np.asarray(image)
        grey = Image.fromarray((deep >> 8).astype(np.uint8))
        if "transparency" in image.info:
            grey.putalpha(Image.fromarray(deep != image.info["transparency"]).convert("L"))
        return grey
    if image.mode in ("1", "L", "LA"):
        return image.convert("LA" if image.has_transparency_data else "L")
    if image.mode == "CMYK":
        return image
    return image.convert("RGBA" if image.has_transparency_data else "RGB")
