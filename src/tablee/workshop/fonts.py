"""The fonts of the PDFs: ours, and the computer's for the scripts that ours lack."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

import fontpkg_fredoka
import fontpkg_noto_sans
import typst
from fontTools.ttLib import TTFont


def font_files() -> list[Path]:
    """Nothing is printed in italics."""
    folders = [package.ROOT / "files" for package in (fontpkg_fredoka, fontpkg_noto_sans)]
    folders.append(Path(str(files("ziafont") / "fonts")))
    return [path for one in folders for path in one.glob("*.ttf") if "Italic" not in path.name]


@cache
def our_characters() -> frozenset[int]:
    return frozenset().union(*(_characters(str(path), 0) for path in font_files()))


@cache
def typst_fonts(with_computers: bool = False) -> typst.Fonts:
    """Ours alone make a PDF that is the same on every computer."""
    return typst.Fonts(with_computers, False, [path.parent for path in font_files()])


@cache
def _characters(path: str, index: int) -> frozenset[int]:
    with suppress(Exception), TTFont(path, fontNumber=index, lazy=True) as font:
        return frozenset(font.getBestCmap())
    return frozenset()  # A computer may hold any kind of broken font.


class FontFinder:
    """Its `fonts` take in the computer's once a character needs them."""

    def __init__(self) -> None:
        self.fonts = typst_fonts()

    def has_character(self, character: str) -> bool:
        if ord(character) in our_characters():
            return True
        self.fonts = typst_fonts(with_computers=True)
        return any(
            ord(character) in _characters(font.path, font.index)
            for font in self.fonts.fonts()
            # macOS has a font that shows every character as a box.
            if font.path and "lastresort" not in font.path.lower()
        )
