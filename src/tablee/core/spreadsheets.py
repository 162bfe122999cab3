"""CSV as each language's spreadsheets open it."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

from tablee.core.catalogues import Language, catalogue


def write_csv(rows: Iterable[Iterable[object]], language: Language) -> bytes:
    """Where a comma is the decimal sign, spreadsheets expect semicolons; Excel needs the BOM."""
    text = io.StringIO()
    separator = ";" if catalogue(language)["language.decimal"] == "," else ","
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """A spreadsheet would take `=1+1` for a formula, `007` for a number and `3/4` for a date."""
    return name if name[0].isalpha() else f"'{name}"
