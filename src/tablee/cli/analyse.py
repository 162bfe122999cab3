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
from tablee.core.text import Text

_OVER = Text(
    "Ligne {line}\u00a0: la partie est terminée, il n’y a plus de coup à évaluer. "
    "Pour la revoir, lancez tablee et ouvrez la page /review.",
    "Line {line}: the game is over, so there is no move to value. "
    "To review it, start tablee and open the page /review.",
)
_CHANCE = Text(
    "Ligne {line}\u00a0: c’est au hasard de jouer, il n’y a pas de coup à évaluer.",
    "Line {line}: chance is to act, so there is no move to value.",
)
_HEADING = Text(
    "Ligne {line}\u00a0: {game}, à la place {seat} de jouer. {measure} ({kind})\u00a0:",
    "Line {line}: {game}, seat {seat} is to act. {measure} ({kind}):",
)
_SCORE = Text("Score final moyen", "Expected final score")
_WIN = Text("Chances de gagner", "Chance to win")
_EXACT = Text("valeurs exactes", "exact")
_ESTIMATED = Text("estimations", "estimated")


def _in_words(line: int, match: Match, analysis: Analysis, language: Language) -> str:
    if not isinstance(match.to_act, int):
        return (_OVER if match.is_over else _CHANCE).format(line=line).say(language)
    game, view, is_solo = match.setup.game, match.view(match.to_act), match.players == 1
    heading = _HEADING.format(
        line=line,
        game=game.id,
        seat=match.to_act,
        measure=_SCORE if is_solo else _WIN,
        kind=_EXACT if analysis.exact else _ESTIMATED,
    )

    def figure(value: float) -> str:
        shown = f"{value:.2f}" if is_solo else f"{value:.{2 if analysis.exact else 1}%}"
        return shown.replace(".", ",").replace("%", "\u00a0%") if language == "fr" else shown

    width = max(map(len, analysis.values))
    rows = (
        f"{figure(value):>10}  {move:<{width}}  {label(game, view, move, language)}"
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
