"""Any picture that people really have, to upright 8-bit sRGB pixels of a workable size."""

from __future__ import annotations

import io
import struct
import warnings
from dataclasses import dataclass

import numpy as np
import pi_heif
from PIL import ExifTags, Image, ImageCms

from tablee.core.text import Text
from tablee.workshop import limits
from tablee.workshop.edition import WorkshopError, too_heavy

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8")
_SIGNATURES_AT_8 = (b"WEBP", b"heic", b"heix", b"mif1")
_DECODER_FAILURES = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)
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

_UNSUPPORTED = Text(
    "Ce n’est pas une image JPEG, PNG, WebP, GIF ou HEIC.",
    "This is not a JPEG, PNG, WebP, GIF or HEIC picture.",
)
_DAMAGED = Text(
    "Cette image est incomplète ou abîmée. Copiez-la de nouveau.",
    "This picture is cut short or damaged. Copy it again.",
)
_EMPTY = Text("Ce fichier est vide.", "This file is empty.")
_TOO_MANY_PIXELS = Text(
    "Cette image est trop grande\u00a0: la limite est de {most} mégapixels, "
    "et de {side} pixels de côté.",
    "This picture is too large: the limit is {most} megapixels, and {side} pixels a side.",
).format(most=limits.PICTURE_PIXELS // 1_000_000, side=limits.PICTURE_SIDE)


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
    try:
        with warnings.catch_warnings():
            # Pillow warns of broken EXIF blocks, and of sizes that we refuse just below.
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(data), formats=_FORMATS) as source:
                return _decode(source, side)
    except WorkshopError:
        raise
    except Image.DecompressionBombError:
        raise WorkshopError(_TOO_MANY_PIXELS, "too-large") from None
    except _DECODER_FAILURES:
        if data.startswith(_SIGNATURES) or data[8:12] in _SIGNATURES_AT_8:
            raise WorkshopError(_DAMAGED, "damaged-picture") from None
        raise WorkshopError(_UNSUPPORTED, "unsupported-picture") from None


def _decode(source: Image.Image, side: int) -> Decoded:
    width, height = source.size
    if width * height > limits.PICTURE_PIXELS or max(width, height) > limits.PICTURE_SIDE:
        raise WorkshopError(_TOO_MANY_PIXELS, "too-large")
    scale = min(1, side / max(width, height))
    # A JPEG can be decoded straight to a half, a quarter or an eighth of its size.
    source.draft(None, (max(1, int(width * scale)), max(1, int(height * scale))))
    source.load()
    image = _reduced(source, max(1, max(source.size) // side))
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    image = _in_srgb(image, source.info)
    if (turn := _UPRIGHT.get(_orientation(source))) is not None:
        image = image.transpose(turn)
    image.info.clear()
    return Decoded(image, source.format in ("JPEG", "MPO", "HEIF"))


def _orientation(source: Image.Image) -> int:
    try:
        value = source.getexif().get(ExifTags.Base.Orientation)
    except (*_DECODER_FAILURES, TypeError):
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


def _in_srgb(image: Image.Image, info: dict[str | tuple[int, int], object]) -> Image.Image:
    alpha = None
    if image.mode in ("LA", "RGBA"):
        alpha = image.getchannel("A")
        image = image.convert(image.mode[:-1])
    colours = _through_profile(image, info.get("icc_profile")) or image.convert("RGB")
    if alpha is not None and alpha.getextrema()[0] != 255:
        # Transparent pixels may still hold what someone meant to erase.
        colours.paste("white", mask=alpha.point(lambda level: 255 * (level == 0)))
        colours.putalpha(alpha)
    return colours


def _through_profile(image: Image.Image, profile: object) -> Image.Image | None:
    if not profile or not isinstance(profile, bytes):
        return None
    try:
        return ImageCms.profileToProfile(
            image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
        )
    except ImageCms.PyCMSError:
        # Viewers also ignore a profile that is broken or made for another kind of picture.
        return None
