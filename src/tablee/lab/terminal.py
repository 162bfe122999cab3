"""A report as tables for a terminal."""

from __future__ import annotations

from collections import Counter
from math import ceil, floor, log10

from rich import box
from rich.console import Console
from rich.table import Table

from tablee.core.catalogues import Language, catalogue
from tablee.core.grammar import format_number
from tablee.core.messages import Message, Words
from tablee.core.registry import find_game
from tablee.lab.names import as_typed
from tablee.lab.report import Report
from tablee.lab.summary import Section, bot_names, sections

_HEADING = Message("lab.report.heading")
_INTERVAL = Message("lab.report.interval")
_SPAN = Message("lab.report.span")
_PERCENT = Message("lab.report.percent")
_SCORES = Message("lab.report.scores")
_COLUMNS = 44
_NAME_WIDTH = 20


def show(report: Report, console: Console, language: Language, words: Words | None = None) -> None:
    heading = _HEADING.format(
        title=find_game(report.game).title,
        games=report.games,
        moves=report.moves,
        seed=report.seed,
    )
    console.print(heading.say(language), style="bold")
    console.print(as_typed(report.options))
    tables = [_estimates(section, language, words) for section in sections(report)]
    blocks = " .:-=+*#@" if console.options.ascii_only else " ▁▂▃▄▅▆▇█"
    for table in (*tables, _distributions(report, language, blocks)):
        console.print()
        console.print(table)


def _table(subject: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(subject, min_width=_NAME_WIDTH)
    return table


def _estimates(section: Section, language: Language, words: Words | None) -> Table:
    table = _table(section.subject.say(language))
    for heading, width in (
        (section.measure, 11),
        (_INTERVAL, 19),
        (Message("lab.report.out-of"), 10),
    ):
        table.add_column(heading.say(language), justify="right", min_width=width)
    scaled = [line.estimate.times(100 if section.is_share else 1) for line in section.lines]
    # Enough decimals to tell an interval's ends apart, and no more than the games justify.
    narrowest = max(min(high - low for _, low, high in scaled), 1e-3)
    decimals = max(1, min(3, 1 - floor(log10(narrowest))))
    for line, estimate in zip(section.lines, scaled, strict=True):
        value, low, high = (_written(figure, decimals, language) for figure in estimate)
        if section.is_share:
            value, low, high = (_PERCENT.format(value=v).say(language) for v in (value, low, high))
        span = _SPAN.format(low=low, high=high).say(language)
        table.add_row(
            line.name.say(language, words), value, span, _written(line.out_of, 0, language)
        )
    return table


def _written(value: float, decimals: int, language: Language) -> str:
    return format_number(catalogue(language), round(value, decimals) + 0, f"::.{'0' * decimals}")


def _distributions(report: Report, language: Language, blocks: str) -> Table:
    low = min(min(counts) for counts in report.score_counts)
    high = max(max(counts) for counts in report.score_counts)
    step = ceil((high - low + 1) / _COLUMNS)
    binned: list[Counter[int]] = [Counter() for _ in report.bots]
    for bins, counts in zip(binned, report.score_counts, strict=True):
        for score, times in counts.items():
            bins[(score - low) // step] += times
    tallest = max(max(bins.values()) for bins in binned)
    table = _table(Message("lab.report.bot").say(language))
    table.add_column(_SCORES.format(low=low, high=high).say(language), no_wrap=True)
    for name, bins in zip(bot_names(report), binned, strict=True):
        heights = (bins[index] / tallest for index in range((high - low) // step + 1))
        table.add_row(name.say(language), "".join(blocks[ceil(8 * height)] for height in heights))
    return table
