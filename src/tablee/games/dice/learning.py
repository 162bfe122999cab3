"""The dice game as numbers, for the adapters."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations_with_replacement
from typing import get_args

from tablee.core.options import Options
from tablee.games.dice.notation import DICE, FACES, THROWS, spell
from tablee.games.dice.rules import Step, totals
from tablee.games.dice.view import DiceView

# A tie-break has no end in theory. Two seats stay tied this long once in 10^50 tie-breaks.
_TIEBREAK_ROUNDS = 100


def _spellings(verb: str, sizes: Iterable[int]) -> tuple[str, ...]:
    return tuple(
        spell(verb, faces) for size in sizes for faces in combinations_with_replacement(FACES, size)
    )


MOVES = _spellings("enchant", [1]) + _spellings("score", [1]) + _spellings("keep", range(DICE))
OUTCOMES = _spellings("roll", range(1, DICE + 1))


def action_count(options: Options) -> int:
    return len(MOVES)


def longest_game(players: int, options: Options) -> int:
    turns: int = options["turns"]
    return players * (turns * (1 + 2 * THROWS) + 2 * _TIEBREAK_ROUNDS)


def best_score(options: Options) -> int:
    turns: int = options["turns"]
    return turns * DICE


def features(view: DiceView) -> dict[str, list[float]]:
    """Lists by seat start with the viewer's own, then follow the order of play."""
    seats = [((view.seat or 0) + offset) % view.players for offset in range(view.players)]
    columns = range(DICE + 1)
    thrown = dict(zip(view.tied, view.tiebreak, strict=False))
    scores = totals(view.rows)
    placed = [sum(row[seat] is not None for row in view.rows) for seat in seats]
    return {
        "seat": [seat == view.seat for seat in range(view.players)],
        "turn": [seat == view.turn for seat in seats],
        "step": [step == view.step for step in get_args(Step)],
        "enchanted": [face == view.enchanted for face in FACES],
        "dice": [view.dice.count(face) == count for face in FACES for count in columns],
        "throws": [count == view.throws for count in range(THROWS + 1)],
        "tokens": [row[seat] == at for seat in seats for row in view.rows for at in columns],
        "scores": [scores[seat] / (view.turns * DICE) for seat in seats],
        "turns_left": [1 - tokens / view.turns for tokens in placed],
        "tied": [seat in view.tied for seat in seats],
        "tiebreak": [thrown.get(seat) == count for seat in seats for count in columns],
    }
