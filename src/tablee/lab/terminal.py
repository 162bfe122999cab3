"""A report as tables for a terminal."""

from __future__ import annotations

from collections import Counter
from math import ceil, floor, log10

from rich import box
from rich.console import Console
from rich.table import Table

from tablee.core.catalogues import Language
from tablee.core.registry import find_game
from tablee.core.text import Text
from tablee.lab.figures import as_typed, number
from tablee.lab.report import Report
from tablee.lab.summary import Section, bot_names, sections

_HEADING = Text(
    "{title}. Parties\u00a0: {games}. Coups\u00a0: {moves}. Graine\u00a0: {seed}.",
    "{title}. Games: {games}. Moves: {moves}. Seed: {seed}.",
)
_INTERVAL = Text("Intervalle à 95\u00a0%", "95% interval")
_SPAN = Text("{low} à {high}", "{low} to {high}")
_PERCENT = Text("{value}\u00a0%", "{value}%")
_SCORES = Text("Scores, de {low} à {high}", "Scores, from {low} to {high}")
_COLUMNS = 44
_NAME_WIDTH = 20


def show(report: Report, console: Console, language: Language) -> None:
    heading = _HEADING.format(
        title=find_game(report.game).title,
        games=number(report.games),
        moves=number(report.moves),
        seed=report.seed,
    )
    console.print(heading.say(language), style="bold")
    console.print(as_typed(report.options))
    tables = [_estimates(section, language) for section in sections(report)]
    blocks = " .:-=+*#@" if console.options.ascii_only else " ▁▂▃▄▅▆▇█"
    for table in (*tables, _distributions(report, language, blocks)):
        console.print()
        console.print(table)


def _table(subject: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(subject, min_width=_NAME_WIDTH)
    return table


def _estimates(section: Section, language: Language) -> Table:
    table = _table(section.subject.say(language))
    for heading, width in ((section.measure, 11), (_INTERVAL, 19), (Text("Sur", "Out of"), 10)):
        table.add_column(heading.say(language), justify="right", min_width=width)
    scaled = [line.estimate.times(100 if section.is_share else 1) for line in section.lines]
    # Enough decimals to tell an interval's ends apart, and no more than the games justify.
    narrowest = max(min(high - low for _, low, high in scaled), 1e-3)
    decimals = max(1, min(3, 1 - floor(log10(narrowest))))
    for line, estimate in zip(section.lines, scaled, strict=True):
        value, low, high = (number(figure, decimals) for figure in estimate)
        if section.is_share:
            value, low, high = (_PERCENT.format(value=figure) for figure in (value, low, high))
        cells = (line.name, value, _SPAN.format(low=low, high=high), number(line.out_of))
        table.add_row(*(cell.say(language) for cell in cells))
    return table


def _distributions(report: Report, language: Language, blocks: str) -> Table:
    low = min(min(counts) for counts in report.score_counts)
    high = max(max(counts) for counts in report.score_counts)
    step = ceil((high - low + 1) / _COLUMNS)
    binned: list[Counter[int]] = [Counter() for _ in report.bots]
    for bins, counts in zip(binned, report.score_counts, strict=True):
        for score, times in counts.items():
            bins[(score - low) // step] += times
    tallest = max(max(bins.values()) for bins in binned)
    table = _table(Text("Robot", "Bot").say(language))
    table.add_column(_SCORES.format(low=low, high=high).say(language), no_wrap=True)
    for name, bins in zip(bot_names(report), binned, strict=True):
        heights = (bins[index] / tallest for index in range((high - low) // step + 1))
        table.add_row(name.say(language), "".join(blocks[ceil(8 * height)] for height in heights))
    return table
