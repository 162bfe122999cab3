"""The entry point: picks the subcommand, and turns a user's mistake into one message."""

from __future__ import annotations

import importlib
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated

import typer

from tablee.cli.common import file_trouble, system_language
from tablee.core.catalogues import Language, closest_language
from tablee.core.errors import TableeError

COMMANDS = ("serve", "play", "replay", "analyse", "simulate", "balance", "edition", "print", "site")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"tablee {version('tablee')}")
        raise typer.Exit


def _root(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A game table for families and classes: a dice game (dice) and a card game (hunt).

    Type tablee alone to open the table in your browser.
    Each command explains itself: tablee play --help.
    """


def build_app(commands: Sequence[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # The boxed help shows flags as if they took a <bool>.
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in commands:
        importlib.import_module(f"tablee.cli.{name}").register(app)
    return app


def _language(words: Sequence[str]) -> Language:
    """The command's `--lang`, for an error that has left the command behind."""
    typed = re.search(r"--lang[ =](\S+)", " ".join(words))
    return (typed and closest_language(typed[1])) or system_language()


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Loading one command rather than all keeps start-up short.
    app = build_app(words[:1] if words[0] in COMMANDS else COMMANDS)
    try:
        app(words, prog_name="tablee")
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (TableeError, OSError) as error:
        reason = error.reason if isinstance(error, TableeError) else file_trouble(error)
        sys.exit(f"tablee: {reason.say(_language(words))}")
