"""The dice game for the youngest: a robot of any size up to `medium`, and her best turn."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from tablee.core.childhood import Moment
from tablee.core.game import Event
from tablee.core.messages import Message
from tablee.games.dice import bots, turn
from tablee.games.dice.notation import FACES, name
from tablee.games.dice.view import DiceView, state_of

EASY_SIZE = 0.7
"""The size at which it plays as `easy` does."""

POINTS_LOST = ((0.0, 2.28), (0.2, 1.99), (0.35, 1.67), (EASY_SIZE, 0.43), (1.0, 0.0))
"""By size, what it gives away in a turn, on average. `benchmarks/buddy.py --sizes` measures it."""


def play(view: DiceView, rng: Random, size: float) -> str:
    if size < EASY_SIZE and rng.random() > size / EASY_SIZE:
        return _in_a_hurry(view, rng)
    is_careful = rng.random() < (size - EASY_SIZE) / (1 - EASY_SIZE)
    return bots.make("medium" if is_careful else "easy", None)(view, rng)


def _in_a_hurry(view: DiceView, rng: Random) -> str:
    """She forgets that she may throw again, and hasn't seen which face shows most."""
    columns = {f"score {face}": column for face, column in zip(FACES, view.landings, strict=False)}
    moves = [move for move in view.legal if move in columns] or view.legal
    return min(moves, key=lambda move: (columns.get(move, 0), rng.random()))


def points_lost(choices: Sequence[tuple[DiceView, str]]) -> float | None:
    """In a turn, on average, against the best play of the same throws."""
    throws = [(view, move) for view, move in choices if view.step == "choose"]
    turns = sum(move.startswith("score") for _, move in throws)
    lost = 0.0
    for view, move in throws:
        values = turn.move_values(state_of(view), turn.POINTS)
        lost += max(values.values()) - values[move]
    return lost / turns if turns else None


def size_shown(choices: Sequence[tuple[DiceView, str]]) -> float | None:
    if (lost := points_lost(choices)) is None:
        return None
    for (small, more), (big, less) in pairwise(POINTS_LOST):
        if less <= lost <= more:
            return small + (big - small) * (more - lost) / (more - less)
    return 0.0


def best_moment(events: Sequence[Event], view: DiceView) -> Moment | None:
    """The turn in which she gathered the most dice; of several, the last."""
    own = [index for index, event in enumerate(events) if event["seat"] == view.seat]
    scores = [index for index in own if events[index]["type"] == "score"]
    last = max(scores, key=lambda index: (events[index]["column"], events[index]["count"], index))
    first = max(index for index in own if index < last and events[index]["type"] == "enchant")
    face, count, column = (events[last][field] for field in ("face", "count", "column"))
    if not column:
        return None
    remark = Message("dice.moment.gathered", count=count, piece=name(face))
    return Moment(range(first, last + 1), remark, face)
