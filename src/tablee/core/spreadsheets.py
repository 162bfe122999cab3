"""CSV as each language's spreadsheets open it."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

from tablee.core.catalogues import Language, catalogue

Cell = str | int | float | None


def write_csv(rows: Iterable[Iterable[Cell]], language: Language) -> bytes:
    """Where a comma is the decimal sign, spreadsheets expect semicolons; Excel needs the BOM."""
    text, point = io.StringIO(), catalogue(language)["language.decimal"]
    writer = csv.writer(text, delimiter=";" if point == "," else ",")
    writer.writerows([_written(cell, point) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _written(cell: Cell, point: str) -> Cell:
    if isinstance(cell, float):
        return f"{cell:.8f}".replace(".", point)
    # A spreadsheet would take `=1+1` for a formula, `007` for a number and `3/4` for a date.
    return f"'{cell}" if isinstance(cell, str) and cell and not cell[0].isalpha() else cell
