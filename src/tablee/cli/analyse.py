"""`tablee analyse`: the coach's value of each move open at a record's end."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from tablee.cli.common import (
    JsonFlag,
    LanguageOption,
    RecordsArgument,
    report_on_records,
    system_language,
)
from tablee.coach import analyse as value_moves
from tablee.coach.wording import label
from tablee.core.catalogues import Language
from tablee.core.extensions import Analysis
from tablee.core.match import Match
from tablee.core.messages import Message


def _in_words(line: int, match: Match, analysis: Analysis, language: Language) -> str:
    if not isinstance(match.to_act, int):
        return Message(
            "coach.analyse.over" if match.is_over else "coach.analyse.chance", line=line
        ).say(language)
    game, view, is_solo = match.setup.game, match.view(match.to_act), match.players == 1
    heading = Message(
        "coach.analyse.heading",
        line=line,
        game=game.id,
        seat=match.to_act,
        solo=is_solo,
        exact=analysis.exact,
    )
    kind = "score" if is_solo else "exact" if analysis.exact else "estimate"
    figure = Message(f"coach.figure.{kind}")
    width = max(map(len, analysis.values))
    rows = (
        f"{figure.format(value=value).say(language):>10}  {move:<{width}}  "
        + label(game, view, move).say(language)
        for move, value in analysis.values.items()
    )
    return "\n".join((heading.say(language), *rows))


def analyse(
    file: RecordsArgument,
    seed: Annotated[int, typer.Option(help="Fixes the estimates. Exact values ignore it.")] = 0,
    as_json: JsonFlag = False,
    lang: LanguageOption = None,
) -> None:
    """Value the next moves of saved games, from what the mover knows.

    A value is the chance to win, or alone the expected final score. The best move comes first.
    The first run takes longer: it compiles the coach.

    Example: tablee analyse game.json
    """
    language = lang or system_language()

    def report(line: int, match: Match) -> str:
        analysis = value_moves(match, seed)
        if as_json:
            return json.dumps({"exact": analysis.exact, "values": analysis.values})
        return _in_words(line, match, analysis, language)

    report_on_records(file, as_json, language, report)


def register(app: typer.Typer) -> None:
    app.command()(analyse)
