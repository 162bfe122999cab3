"""`tablee simulate`: many games between bots."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tablee.cli.common import (
    GameArgument,
    JsonFlag,
    LanguageOption,
    RuleOptions,
    parse_options,
    system_language,
)
from tablee.cli.edition import read_edition_of, warn
from tablee.core.catalogues import Language
from tablee.core.errors import SetupError
from tablee.core.messages import Message
from tablee.core.registry import find_game
from tablee.workshop.appearance import edition_words

_INTERRUPTED = 130
_STANDARD_OUTPUT = Path("-")


@contextmanager
def _progress_bar(games: int, language: Language) -> Iterator[Callable[[int], None]]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    with progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        refresh_per_second=5,
    ) as bar:
        # The first run on a computer compiles the kernels, which would look like a stall.
        waiting = Message("lab.command.preparing")
        task = bar.add_task(waiting.say(language), total=None)
        playing = Message("lab.command.games").say(language)
        yield lambda done: bar.update(task, description=playing, total=games, completed=done)


def _check_outputs(records: Path | None, csv: Path | None, as_json: bool) -> None:
    from tablee.lab.simulation import check_writable

    if records == _STANDARD_OUTPUT or (csv == _STANDARD_OUTPUT and as_json):
        raise SetupError(Message("lab.command.output-taken"))
    if csv and records and csv.resolve() == records.resolve():
        raise SetupError(Message("lab.command.same-file"))
    if csv and csv != _STANDARD_OUTPUT:
        check_writable(csv)


def simulate(
    game: GameArgument,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B[,C,D]",
            help="One bot for each player: random, easy, medium, expert or expert:N.",
        ),
    ],
    games: Annotated[int, typer.Option(metavar="N", help="How many games.")] = 1000,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Get the same games again, for any --jobs.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="How many cores to use. By default, all.")
    ] = None,
    edition: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="An edition's zip, for its rules. --option overrides them."
        ),
    ] = None,
    option: RuleOptions = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every game here, one a line.")
    ] = None,
    csv: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Write the results for a French spreadsheet, or with --lang en an English one. "
            "- is standard output.",
        ),
    ] = None,
    as_json: JsonFlag = False,
    lang: LanguageOption = None,
) -> None:
    """Have bots play many games; report wins by bot, seat and hunter.

    The bots move on one seat after each game. A shared win is split. Intervals are at 95%.

    Example: tablee simulate hunt --bots medium,random --games 1000000 --option score=cards
    """
    from rich.console import Console

    from tablee.lab import simulation, spreadsheet, terminal

    language = lang or system_language()
    _check_outputs(records, csv, as_json)
    found = find_game(game)
    matched = read_edition_of(found, edition)
    warn(matched.problems, language)
    words = edition_words(found, matched.edition)
    try:
        with _progress_bar(games, language) as progress:
            report = simulation.simulate(
                game,
                bots.split(","),
                games,
                options={**matched.edition.options, **parse_options(option)},
                seed=seed,
                jobs=jobs,
                records=records,
                progress=progress,
            )
    except KeyboardInterrupt:
        print(Message("lab.command.stopped").say(language), file=sys.stderr, flush=True)
        # A thread may be inside a kernel or the compiler, and a normal exit would race with it.
        os._exit(_INTERRUPTED)
    if csv == _STANDARD_OUTPUT:
        sys.stdout.buffer.write(spreadsheet.to_csv([report], lang or "fr", words))
        return
    if as_json:
        print(json.dumps(report.to_json()))
    else:
        terminal.show(report, Console(markup=False, highlight=False, emoji=False), language, words)
    # Last, so that a file left open in a spreadsheet doesn't cost the results.
    if csv:
        csv.write_bytes(spreadsheet.to_csv([report], lang or "fr", words))


def register(app: typer.Typer) -> None:
    app.command()(simulate)
