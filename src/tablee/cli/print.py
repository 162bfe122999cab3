"""`tablee print`: the print-and-play PDF."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from tablee.cli.common import (
    GameArgument,
    LanguageOption,
    RuleOptions,
    parse_options,
    system_language,
)
from tablee.cli.edition import read_edition_of, warn
from tablee.core.messages import Message
from tablee.core.registry import find_game
from tablee.workshop.checks import check_options
from tablee.workshop.print_choices import Paper, PrintChoices, Sides, Size, Style

_WRITTEN = Message("cli.print.written")


def print_game(
    game: GameArgument,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.")
    ],
    edition: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An edition's zip. By default, ours.")
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The paper.")] = "letter",
    style: Annotated[
        Style,
        typer.Option(
            case_sensitive=False,
            help="outline saves ink, to colour in. blank and blank-large are cards to draw on. "
            "box is a box to cut and fold.",
        ),
    ] = "colour",
    sides: Annotated[
        Sides,
        typer.Option(
            case_sensitive=False,
            help="Cards' backs: on the other side, left out, or beside the fronts, to fold.",
        ),
    ] = "duplex",
    size: Annotated[
        Size, typer.Option(case_sensitive=False, help="mini is 70% as wide: 16 cards to a page.")
    ] = "poker",
    option: RuleOptions = None,
    lang: LanguageOption = None,
) -> None:
    """Make a PDF of a game and its rulebook, to print and cut out.

    Example: tablee print hunt --edition classe.zip --paper a4 --lang fr -o classe.pdf
    """
    from tablee.workshop.pdf import make_pdf

    language = lang or system_language()
    found = find_game(game)
    matched = read_edition_of(found, edition)
    chosen, problems = matched.edition, list(matched.problems)
    options = check_options(found, {**chosen.options, **parse_options(option)})
    choices = PrintChoices(lang or system_language("fr"), paper, style, sides, size)
    printed = make_pdf(found, replace(chosen, options=options), choices)
    warn([*problems, printed.warning] if printed.warning else problems, language)
    output.write_bytes(printed.pdf)
    print(_WRITTEN.format(path=output).say(language))
    if problems:
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    app.command("print")(print_game)
