"""Pictures made ready for the printer, in colour or as outlines to colour in."""

from __future__ import annotations

import io

import numpy as np
from PIL import Image, ImageFilter

from tablee.workshop.pictures import as_jpeg

_HEAVIEST_JPEG = 450_000


def for_print(picture: bytes, as_outline: bool, most_bytes: int) -> tuple[bytes, str]:
    """A light JPEG on white, and the colour of its edges, which a page may extend as a bleed."""
    source, most_bytes = Image.open(io.BytesIO(picture)), min(most_bytes, _HEAVIEST_JPEG)
    is_ready = source.format == "JPEG" and len(picture) <= most_bytes and not as_outline
    if is_ready:
        source.draft(None, (64, 64))
        return picture, _edge_colour(source.convert("RGB"))
    image = Image.new("RGB", source.size, "white")
    image.paste(source, mask=source if source.mode == "RGBA" else None)
    if as_outline:
        return as_jpeg(_outline(image)), "#ffffff"
    while len(encoded := as_jpeg(image)) > most_bytes:
        image.thumbnail((max(image.size) * 0.8,) * 2)
    return encoded, _edge_colour(image)


def _edge_colour(image: Image.Image) -> str:
    pixels = np.asarray(image)
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    return "#" + bytes(np.median(rim, axis=0).astype(np.uint8)).hex()


def _outline(image: Image.Image) -> Image.Image:
    """Keep what is darker than its surroundings: strokes, and the rims of coloured areas."""
    image.thumbnail((700, 700))
    sharp = np.asarray(image.filter(ImageFilter.GaussianBlur(1)), dtype=np.float32)
    around = np.asarray(image.filter(ImageFilter.GaussianBlur(5)), dtype=np.float32)
    darkness = (around - sharp).max(axis=2)
    return Image.fromarray((255 - np.clip((darkness - 8) * 7, 0, 215)).astype(np.uint8))
