"""Make the paper of a photographed drawing white, whatever the lamp and the shadows.

The light that fell on the sheet is estimated from the bare paper alone, then divided out,
so that crayon keeps its colour even where it covers a large area.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

_MAP_SIDE = 96
_DARKEST_PAPER = 90
_STRONGEST_CAST = 0.36
"""The saturation of white paper under a yellow lamp. Anything more vivid is a colour."""
_TINT_TOLERANCE = 0.028
_SHADOW_STEP = 0.045
"""A shadow's edge is soft: from one cell to the next it darkens by less than this share."""
_CROSSINGS = 3
_LEAST_PAPER = 0.2
_WHITE_POINT = 0.93
"""Paper has a grain; all that is this close to its brightness becomes white."""


def whiten(image: Image.Image) -> Image.Image | None:
    """None if the RGB picture is no drawing on paper, or if its paper is already white."""
    if min(image.size) < 32:
        return None
    small = image.resize((_MAP_SIDE * 3,) * 2, Image.Resampling.BOX)
    # The brightest neighbour of a thin line is the paper beside it.
    without_lines = small.filter(ImageFilter.MaxFilter(3)).filter(ImageFilter.MinFilter(3))
    cells = np.asarray(without_lines.reduce(3), dtype=np.float32) + 1
    paper = _bare_paper(cells)
    if paper.mean() < _LEAST_PAPER or np.percentile(cells[paper], 5) > 248:
        return None
    light = _spread(cells, paper)
    if (np.asarray(small) / _enlarged(light, small.size)).min(axis=2).min() > 0.8:
        return None  # Nothing is drawn: a plain colour is what its maker wanted.
    ratio = np.asarray(image, dtype=np.float32) / (_enlarged(light, image.size) * _WHITE_POINT)
    # Stretching to white pales the strokes; the exponent gives them their depth back.
    return Image.fromarray((np.clip(ratio, 0, 1) ** 1.2 * 255 + 0.5).astype(np.uint8))


def has_flat_background(image: Image.Image) -> bool:
    """Whether a large share of the pixels are exactly alike, as in a drawing made on a screen."""
    sample = image.resize((64, 64), Image.Resampling.NEAREST)
    return max(count for count, _ in sample.getcolors(64 * 64) or ()) > 64 * 64 * _LEAST_PAPER


def _bare_paper(cells: Floats) -> Mask:
    brightness = cells.mean(axis=2)
    saturation = 1 - cells.min(axis=2) / cells.max(axis=2)
    pale: Mask = (saturation < _STRONGEST_CAST) & (brightness > _DARKEST_PAPER)
    if not pale.any():
        return pale
    brightest = pale & (brightness >= np.percentile(brightness[pale], 70))
    tint = cells / cells.sum(axis=2, keepdims=True)
    paper_tint = np.median(tint[brightest], axis=0)
    alike = np.abs(tint - paper_tint).max(axis=2) < _TINT_TOLERANCE
    level = np.log(brightness)
    paper: Mask = brightest & alike
    for _ in range(_CROSSINGS if paper.any() else 0):
        paper = _grown(paper, alike, level)
        # Strokes fence parts of the sheet off. Cross them where the far side looks the same.
        expected = np.log(_spread(cells, paper).mean(axis=2))
        paper |= alike & (np.abs(level - expected) < 2 * _SHADOW_STEP)
    return _grown(paper, alike, level)


def _grown(paper: Mask, alike: Mask, level: Floats) -> Mask:
    """Into shadows, but not across the sharp edge of a grey that was drawn."""
    for _ in range(2 * _MAP_SIDE):
        known = np.pad(np.where(paper, level, np.inf), 1, constant_values=np.inf)
        around = (known[:-2, 1:-1], known[2:, 1:-1], known[1:-1, :-2], known[1:-1, 2:])
        grown = paper | (alike & (np.abs(np.stack(around) - level).min(axis=0) < _SHADOW_STEP))
        if (grown == paper).all():
            break
        paper = grown
    return paper


def _spread(cells: Floats, paper: Mask) -> Floats:
    """The paper's colour everywhere: the nearest bare paper counts most."""
    places = np.arange(_MAP_SIDE)
    total, weight = np.zeros(cells.shape), np.zeros(paper.shape)
    for reach, share in ((1.2, 1), (5, 1e-2), (16, 1e-4), (60, 1e-6)):
        kernel = np.exp(-0.5 * ((places[:, None] - places) / reach) ** 2) / reach
        weight += share * (kernel @ paper @ kernel)
        for channel in range(3):
            total[..., channel] += share * (kernel @ (cells[..., channel] * paper) @ kernel)
    return (total / weight[..., None]).astype(np.float32)


def _enlarged(light: Floats, size: tuple[int, int]) -> Floats:
    channels = (Image.fromarray(np.ascontiguousarray(light[..., index])) for index in range(3))
    return np.dstack([np.asarray(one.resize(size, Image.Resampling.BILINEAR)) for one in channels])
