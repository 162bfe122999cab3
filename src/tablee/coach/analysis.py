"""The value of each move open to the seat to act."""

from __future__ import annotations

from tablee.core.errors import SetupError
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
    coach = coach_of(match.setup.game)
    if not isinstance(match.to_act, int):
        return Analysis(exact=True, values={})
    found = coach.analyse(match.view(match.to_act), seed)
    ranked = sorted(found.values.items(), key=lambda item: (-item[1], item[0]))
    return Analysis(bool(found.exact), {move: float(value) for move, value in ranked})


def coach_of(game: Game) -> Coach:
    if not game.coach:
        missing = Message("coach.refusal.no-coach")
        raise SetupError(missing.format(game=game.id))
    return game.coach()
