"""A picture's colours in sRGB, whichever way its file tells its colour space."""

from __future__ import annotations

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

_POINTS = ("red", "green", "blue", "white")
_SRGB = ((0.64, 0.33), (0.3, 0.6), (0.15, 0.06), (0.3127, 0.329))
_SRGB_OR_UNKNOWN = (0, 1, 2)
"""As ITU-T H.273 numbers sets of primaries."""


def in_srgb(image: Image.Image, info: dict[Any, Any]) -> Image.Image:
    """`info` is what Pillow read beside the pixels."""
    alpha = None
    if image.mode in ("LA", "RGBA"):
        alpha = image.getchannel("A")
        image = image.convert(image.mode[:-1])
    colours = _through_profile(image, info.get("icc_profile")) or _from_primaries(
        image.convert("RGB"), info.get("nclx_profile") or {}
    )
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


def _from_primaries(image: Image.Image, nclx: dict[str, float]) -> Image.Image:
    """A HEIC may name its primaries, such as Display P3's, and hold no profile."""
    if nclx.get("color_primaries", 1) in _SRGB_OR_UNKNOWN:
        return image
    theirs = [[nclx[f"color_primary_{name}_{axis}"] for axis in "xy"] for name in _POINTS]
    matrix = np.linalg.solve(_to_xyz(_SRGB), _to_xyz(theirs)).astype(np.float32)
    levels = np.linspace(0, 1, 256, dtype=np.float32)
    light = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    halfway = (light[:-1] + light[1:]) / 2
    bands = np.array_split(np.asarray(image), 16)
    converted = [
        np.searchsorted(halfway, light[band] @ matrix.T).astype(np.uint8) for band in bands
    ]
    return Image.fromarray(np.concatenate(converted))


def _to_xyz(points: Any) -> NDArray[np.float64]:
    *primaries, white = ([x / y, 1, (1 - x - y) / y] for x, y in points)
    columns = np.array(primaries).T
    matrix: NDArray[np.float64] = columns * np.linalg.solve(columns, white)
    return matrix
