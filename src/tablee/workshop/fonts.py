"""The fonts of the PDFs. Typst would print a character that they lack as a box, in silence."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

import fontpkg_fredoka
import fontpkg_noto_sans
import typst
from fontTools.ttLib import TTFont


@cache
def typst_fonts(with_computers: bool = False) -> typst.Fonts:
    """Ours alone make a PDF that is the same on every computer."""
    folders = [package.ROOT / "files" for package in (fontpkg_fredoka, fontpkg_noto_sans)]
    return typst.Fonts(with_computers, False, [*folders, Path(str(files("ziafont") / "fonts"))])


@cache
def _characters(path: str, index: int) -> frozenset[int]:
    with suppress(Exception), TTFont(path, fontNumber=index, lazy=True) as font:
        return frozenset(font.getBestCmap())
    return frozenset()  # A computer may hold any kind of broken font.


def _lacking(characters: set[str], fonts: typst.Fonts) -> set[str]:
    for font in fonts.fonts():
        # macOS has a font that shows every character as a box.
        if characters and font.path and "lastresort" not in font.path.lower():
            known = _characters(font.path, font.index)
            characters = {c for c in characters if ord(c) not in known}
    return characters


class Typesetter:
    """Goes over what people typed, to find the fonts that it needs and what none of them has."""

    def __init__(self) -> None:
        self.fonts = typst_fonts()
        self.left_out: dict[str, None] = {}

    def printable(self, words: str) -> str:
        lacking = _lacking(set(words) - {"\n"}, typst_fonts())
        if lacking:
            self.fonts = typst_fonts(with_computers=True)
            lacking = _lacking(lacking, self.fonts)
        if not lacking:
            return words
        visible = (c for c in words if c in lacking and not "\ufe00" <= c <= "\ufe0f")
        self.left_out.update(dict.fromkeys(visible))
        kept = "".join(c for c in words if c not in lacking and unicodedata.category(c) != "Cf")
        # A name that is gone takes its comma with it.
        lines = (
            re.sub(r" *([,;])( *[,;])*", r"\1", line).strip(" ,;") for line in kept.split("\n")
        )
        return "\n".join(" ".join(line.split()) for line in lines if line)
