"""The fonts of the PDFs. Typst would print a character that they lack as a box, in silence."""

from __future__ import annotations

import unicodedata
from functools import cache
from pathlib import Path

import fontpkg_fredoka
import fontpkg_noto_sans
import typst
from fontTools.ttLib import TTFont


def _folders() -> list[Path]:
    return [package.ROOT / "files" for package in (fontpkg_fredoka, fontpkg_noto_sans)]


@cache
def typst_fonts() -> typst.Fonts:
    """Ours alone, so that a PDF is the same on every computer."""
    return typst.Fonts(False, False, _folders())


@cache
def _known() -> frozenset[int]:
    known = {ord("\n")}
    for folder in _folders():
        for path in folder.glob("*.ttf"):
            if "Italic" not in path.name:
                with TTFont(path, lazy=True) as font:
                    known.update(font.getBestCmap())
    return frozenset(known)


def printable(words: str) -> tuple[str, str]:
    """The words without the characters that the fonts lack, and the visible ones among those."""
    known = _known()
    lacking = [c for c in words if ord(c) not in known]
    if not lacking:
        return words, ""
    kept = "".join(c for c in words if ord(c) in known and unicodedata.category(c) != "Cf")
    visible = (c for c in lacking if not "\ufe00" <= c <= "\ufe0f")
    return " ".join(filter(None, kept.split(" "))), "".join(visible)
