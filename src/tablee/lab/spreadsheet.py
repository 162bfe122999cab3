"""A report as CSV: one table with one estimate a row, ready to filter and chart."""

from __future__ import annotations

from collections.abc import Iterable

from tablee.core.catalogues import Language
from tablee.core.messages import Message, Words
from tablee.core.spreadsheets import Cell, write_csv
from tablee.lab import estimates
from tablee.lab.names import as_typed
from tablee.lab.report import Report
from tablee.lab.summary import Line, bot_names, sections

_HEADINGS = (
    Message("lab.report.measure"),
    Message("lab.report.by"),
    Message("lab.report.name"),
    Message("lab.report.score"),
    Message("lab.report.value"),
    Message("lab.report.low"),
    Message("lab.report.high"),
    Message("lab.report.out-of"),
    Message("lab.report.game"),
    Message("lab.report.options"),
    Message("lab.report.seed"),
)
_SCORE_SHARE = Message("lab.report.share-of-games")


def to_csv(reports: Iterable[Report], language: Language, words: Words | None = None) -> bytes:
    headings: list[Cell] = [heading.say(language) for heading in _HEADINGS]
    rows = [row for report in reports for row in _rows(report, language, words)]
    return write_csv([headings, *rows], language)


def _rows(report: Report, language: Language, words: Words | None) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    run = (report.game, as_typed(report.options), report.seed)

    def write(measure: Message, subject: Message, line: Line, score: int | None = None) -> None:
        names = [name.say(language, words) for name in (measure, subject, line.name)]
        rows.append([*names, score, *map(float, line.estimate), line.out_of, *run])

    for section in sections(report):
        for line in section.lines:
            write(section.measure, section.subject, line)
    for name, counts in zip(bot_names(report), report.score_counts, strict=True):
        for score, times in counts.items():
            line = Line(name, estimates.share(times, report.games), report.games)
            write(_SCORE_SHARE, Message("lab.report.bot"), line, score)
    return rows
