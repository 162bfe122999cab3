"""`tablee replay`: check records."""

from __future__ import annotations

import json

import typer

from tablee.cli.common import (
    JsonFlag,
    LanguageOption,
    RecordsArgument,
    report_on_records,
    system_language,
)
from tablee.core.game import CHANCE
from tablee.core.match import Match
from tablee.core.messages import Message, listing


def _as_json(match: Match) -> str:
    return json.dumps(
        {
            "to_act": match.to_act,
            "legal": sorted(match.legal_moves),
            "scores": match.scores,
            "winners": match.winners,
        }
    )


def _in_words(line: int, match: Match) -> Message:
    if match.is_over:
        status = Message("cli.replay.over")
    elif match.to_act == CHANCE:
        status = Message("cli.replay.chance")
    else:
        status = Message("cli.replay.seat")
    return Message(
        "cli.replay.valid",
        line=line,
        game=match.setup.game.id,
        moves=len(match.moves),
        scores=listing(match.scores),
        status=status.format(
            winners=listing(match.winners), seat=match.to_act, legal=listing(match.legal_moves)
        ),
    )


def replay(file: RecordsArgument, as_json: JsonFlag = False, lang: LanguageOption = None) -> None:
    """Check saved games move by move, and say where each one stands.

    A bad record gets its reason and place, the others are still checked, and the exit status is 1.
    Seats and moves count from 0.

    Example: tablee play dice --save game.json, then tablee replay game.json
    """
    language = lang or system_language()

    def report(line: int, match: Match) -> str:
        return _as_json(match) if as_json else _in_words(line, match).say(language)

    report_on_records(file, as_json, language, report)


def register(app: typer.Typer) -> None:
    app.command()(replay)
