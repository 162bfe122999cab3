"""`tablee balance`: tiles that make a game's roles equally strong."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from random import SystemRandom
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
from tablee.cli.edition import read_edition_of
from tablee.core.balance import Balance
from tablee.core.errors import SetupError
from tablee.core.game import Game
from tablee.core.messages import Message, verbatim
from tablee.core.options import Options, abilities
from tablee.core.registry import find_game
from tablee.workshop.appearance import edition_words


def balance(
    game: GameArgument,
    edition: Annotated[
        Path | None, typer.Option(metavar="ZIP", help="Start from this edition's house rules.")
    ] = None,
    option: RuleOptions = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Get the same answer again.")
    ] = None,
    as_json: JsonFlag = False,
    lang: LanguageOption = None,
) -> None:
    """Keep each hunter's action, and look for tiles that make the hunters equally strong.

    Fair is 47% to 53% of duels between medium bots, with each power used about once a game or more.

    Example: tablee balance hunt --edition classe.zip
    """
    from rich.console import Console

    language, found = lang or system_language(), find_game(game)
    if not found.balance:
        raise SetupError(Message("cli.balance.nothing", game=found.id))
    chosen = read_edition_of(found, edition).edition
    asked = {**chosen.options, **parse_options(option)}
    options = found.complete(asked)
    with Console(stderr=True).status(Message("cli.balance.searching").say(language)):
        result = found.balance().run(
            options, SystemRandom().getrandbits(63) if seed is None else seed
        )
    if as_json:
        proposed = _inventions(found, result.options)
        print(json.dumps({"fair": result.fair, **proposed, "win_share": result.after}))
        return
    words = edition_words(found, chosen)
    for indent, line in _report(found, options, result):
        print("  " * indent + line.say(language, words))


def _inventions(game: Game, options: Options) -> Options:
    return {option.id: options[option.id] for option in game.options if option.invention}


def _report(game: Game, options: Options, result: Balance) -> Iterator[tuple[int, Message]]:
    old, new = (abilities(game.options, each) for each in (options, result.options))
    for piece in game.pieces:
        if not ((was := old.get(piece.id)) and (now := new[piece.id])):
            continue
        shares = {"before": result.before[piece.id], "after": result.after[piece.id]}
        yield (
            0,
            Message("cli.balance.shares", name=piece.name, uses=result.uses[piece.id], **shares),
        )
        if was.tiles == now.tiles:
            yield 1, now.sentence
        else:
            yield 1, Message("cli.balance.was", power=was.sentence)
            yield 1, Message("cli.balance.now", power=now.sentence)
    yield 0, result.verdict
    if result.before != result.after:
        yield 0, Message("cli.balance.option")
        for name, value in _inventions(game, result.options).items():
            yield 1, verbatim(f"--option '{name}={json.dumps(value, separators=(',', ':'))}'")


def register(app: typer.Typer) -> None:
    app.command()(balance)
