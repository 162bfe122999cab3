"""A class's results, to download: an Excel workbook, or its sheet of games as CSV."""

from __future__ import annotations

import io
from collections.abc import Sequence

from tablee.classes.classroom import Classroom
from tablee.classes.names import label
from tablee.classes.standings import standings
from tablee.classes.views import ClassResult
from tablee.core.catalogues import Language
from tablee.core.messages import Message
from tablee.core.registry import installed_games
from tablee.core.spreadsheets import Cell, write_csv

Sheet = list[list[Cell]]

_COLUMNS = ("pupil", "round", "table", "game", "seat", "score", "won", "stars", "total", "rank")
_PUPIL_COLUMNS = ("pupil", "games", "wins", "total", "rank")


def to_csv(room: Classroom, results: Sequence[ClassResult], language: Language) -> bytes:
    return write_csv(_games(room, results, language), language)


def to_xlsx(room: Classroom, results: Sequence[ClassResult], language: Language) -> bytes:
    """Made in memory, so that a full disk doesn't stop it."""
    import xlsxwriter

    sheets = {
        Message("class.sheet.pupils"): _pupils(room, language),
        Message("class.sheet.games"): _games(room, results, language),
    }
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        bold, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title.say(language))
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    # `write` would make formulas and links of some names.
                    if isinstance(cell, str):
                        sheet.write_string(y, x, cell, text if y else bold)
                    elif cell is not None:
                        sheet.write_number(y, x, cell)
            sheet.freeze_panes(1, 1)
            sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
            sheet.autofit()
    return file.getvalue()


def _heading(columns: Sequence[str], language: Language) -> list[Cell]:
    return [Message(f"class.csv.{name}").say(language) for name in columns]


def _pupils(room: Classroom, language: Language) -> Sheet:
    rows = [_heading(_PUPIL_COLUMNS, language)]
    for line in standings(room):
        name = label(room, room.pupil(line["pupil"]), language)
        rows.append([name, line["games"], line["wins"], line["stars"], line["rank"]])
    return rows


def _games(room: Classroom, results: Sequence[ClassResult], language: Language) -> Sheet:
    """One row for each pupil in each game that counts. A removed pupil has no total or rank."""
    rows = [_heading(_COLUMNS, language)]
    overall = {line["pupil"]: (line["stars"], line["rank"]) for line in standings(room)}
    for game in results:
        table = game["number"] or Message("class.on-paper").say(language)
        known = installed_games().get(game["game"])
        title = game["edition_name"] or (known.title.say(language) if known else game["game"])
        for seat, (place, stars) in enumerate(zip(game["seats"], game["stars"], strict=True), 1):
            if game["counts"] and (pupil := place["pupil"]) and not place["bot"]:
                played = (game["round"], table, title, seat, place["score"], int(place["won"]))
                name = label(room, room.pupil(pupil), language)
                rows.append([name, *played, stars, *overall.get(pupil, (None, None))])
    return rows
