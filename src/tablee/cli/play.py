"""`tablee play`: a game in the terminal."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from tablee.cli.common import (
    GameArgument,
    LanguageOption,
    RuleOptions,
    parse_options,
    system_language,
)
from tablee.cli.terminal_table import Player, TerminalTable
from tablee.core.bots import bot_levels, make_bot, parse_bot
from tablee.core.catalogues import Language, catalogue
from tablee.core.match import Match, Setup, set_up
from tablee.core.messages import Message
from tablee.core.record_files import write_records
from tablee.core.registry import find_game

_UNNAMED = Message("cli.play.unnamed")


def _players(setup: Setup, seats: list[str], language: Language) -> list[Player]:
    game, players = setup.game, []
    for number, word in enumerate((word.strip() for word in seats), start=1):
        if word.lower().partition(":")[0] in bot_levels(game):
            spec = parse_bot(game, word, setup.options)
            name = catalogue(language).get(f"bot.{spec.level}", spec.level)
            players.append(Player(name, make_bot(game, spec)))
        elif word.lower() in ("", "human"):
            players.append(Player(_UNNAMED.format(number=number).say(language)))
        else:
            players.append(Player("".join(filter(str.isprintable, word)) or "?"))
    uses = Counter(player.name for player in players)
    return [
        player._replace(name=f"{player.name} {number}") if uses[player.name] > 1 else player
        for number, player in enumerate(players, start=1)
    ]


def play(
    game: GameArgument,
    seats: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="Who plays, youngest first: human, a person's name, "
            "or a bot (random, easy, medium, expert).",
        ),
    ] = "human,easy",
    option: RuleOptions = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the record here after each move.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Get the same dice and cards again.")
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Play in the terminal, with people and bots.

    On your turn, type a move's number, or the move as records spell it. Type q to stop.

    Example: tablee play hunt --seats Zoé,Papa,medium --option hunters=false --save game.json
    """
    language = lang or system_language(otherwise="fr")
    found = find_game(game)
    setup = set_up(found.id, len(seats.split(",")), parse_options(option))
    players, match = _players(setup, seats.split(","), language), Match.begin(setup)
    if save and save.is_file() and save.stat().st_size:
        question = Message("cli.play.replace", path=save)
        typer.confirm(question.say(language), abort=True)

    def keep(match: Match) -> None:
        if save:
            write_records(save, [match.record()])

    keep(match)
    rng = SystemRandom() if seed is None else Random(seed)
    TerminalTable(found, players, language).run(match, rng, keep)


def register(app: typer.Typer) -> None:
    app.command()(play)
