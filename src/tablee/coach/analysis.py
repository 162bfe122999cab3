"""The value of each move open to the seat to act."""

from __future__ import annotations

from typing import Any

from tablee.core.errors import KernelsAbsent, SetupError
from tablee.core.extensions import Analysis, Coach
from tablee.core.game import Game
from tablee.core.match import Match, replay
from tablee.core.messages import Message
from tablee.core.record import Record


def analyse(position: Match | Record, seed: int = 0) -> Analysis:
    """Value each legal move, best first, from the mover's knowledge alone.

    A value is the chance to win, or alone the expected final score. There is none when chance is
    to act or the game is over. The same seed gives the same estimates. Raises `RecordError`.
    """
    match = replay(position) if isinstance(position, Record) else position
    try:
        return ranked_moves(coach_of(match.setup.game), match, seed)
    except KernelsAbsent as absent:
        absent.tell()
        return ranked_moves(coach_of(match.setup.game, is_light=True), match, seed)


def ranked_moves(coach: Coach[Any, Any], match: Match, seed: int) -> Analysis:
    if not isinstance(match.to_act, int):
        return Analysis(exact=True, values={})
    found = coach.analyse(match.view(match.to_act), seed)
    ranked = sorted(found.values.items(), key=lambda item: (-item[1], item[0]))
    return Analysis(bool(found.exact), {move: float(value) for move, value in ranked})


def coach_of(game: Game, is_light: bool = False) -> Coach[Any, Any]:
    """A game may have either coach alone, but the full one never stands in for the light one."""
    load = game.light_coach if is_light else game.coach or game.light_coach
    if not load:
        missing = Message("coach.refusal.no-coach")
        raise SetupError(missing.format(game=game.id))
    return load()
