"""A report as CSV: one table with one estimate a row, ready to filter and chart."""

from __future__ import annotations

import csv
import io

from tablee.core.catalogues import Language
from tablee.core.messages import Message
from tablee.core.text import Text
from tablee.lab import estimates
from tablee.lab.figures import as_typed
from tablee.lab.report import Report
from tablee.lab.summary import Line, bot_names, sections

_HEADINGS = (
    Text("Mesure", "Measure"),
    Text("Par", "By"),
    Text("Nom", "Name"),
    Text("Score", "Score"),
    Text("Valeur", "Value"),
    Text("Borne basse (95\u00a0%)", "Low (95%)"),
    Text("Borne haute (95\u00a0%)", "High (95%)"),
    Text("Sur", "Out of"),
    Text("Jeu", "Game"),
    Text("Options", "Options"),
    Text("Graine", "Seed"),
)
_SCORE_SHARE = Text("Part des parties", "Share of games")


def to_csv(report: Report, language: Language) -> bytes:
    """French spreadsheets expect semicolons and decimal commas, and Excel a byte-order mark."""
    separator, point = (";", ",") if language == "fr" else (",", ".")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    run = (report.game, as_typed(report.options), report.seed)

    def write(measure: Message, subject: Message, line: Line, score: int | None = None) -> None:
        words = [word.say(language) for word in (measure, subject, line.name)]
        figures = [f"{figure:.8f}".replace(".", point) for figure in line.estimate]
        writer.writerow([*words, score, *figures, line.out_of, *run])

    writer.writerow([heading.say(language) for heading in _HEADINGS])
    for section in sections(report):
        for line in section.lines:
            write(section.measure, section.subject, line)
    for name, counts in zip(bot_names(report), report.score_counts, strict=True):
        for score, times in counts.items():
            line = Line(name, estimates.share(times, report.games), report.games)
            write(_SCORE_SHARE, Text("Robot", "Bot"), line, score)
    return text.getvalue().encode("utf-8-sig")
