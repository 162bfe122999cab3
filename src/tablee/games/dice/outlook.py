"""Each seat's chance to win between two turns, estimated in plain Python and with no playouts.

A turn to come gives the dice that a player alone would get, on any of the seat's free rows, where
the token may slide. A seat's turns are added up as if they were independent.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import accumulate

from tablee.games.dice import rules, turn
from tablee.games.dice.notation import DICE, FACES
from tablee.games.dice.rules import Board, DiceState

Odds = tuple[float, ...]
"""The chance of each number, from zero."""

# Rough values are enough: what a follower loses barely depends on them.
FELT = 0.8
"""How much of a taken cell's cost remains for a player who has other rows to go to."""
CLASH = 0.12
"""The chance to slide off a cell that one more rival, free in that row, has yet to take."""

_NUDGE = 1e-7


def chances(board: Board) -> tuple[float, ...]:
    seats = range(board.players)
    free = [[row for row in board.rows if row[seat] is None] for seat in seats]
    left = [board.turns - (len(FACES) - len(rows)) for rows in free]
    uses = [left[seat] and left[seat] / len(free[seat]) for seat in seats]
    finals = []
    for seat, total in enumerate(rules.totals(board.rows)):
        taken = sorted(tuple(sorted(filter(None, row))) for row in free[seat])
        rivals = sum(uses[s] for row in free[seat] for s in seats if s != seat and row[s] is None)
        clash = CLASH * rivals / max(1, len(taken))
        gains = _points_to_come(tuple(taken), left[seat], clash)
        finals.append((0.0,) * total + gains + (0.0,) * (DICE * board.turns - total))
    # Counting each tie as half a win is exact for two, and close for more once shares add up to 1.
    ahead_of = [[b - p / 2 for p, b in zip(f, accumulate(f), strict=True)] for f in finals]
    wins = []
    for seat in seats:
        terms = list(finals[seat])
        for other in seats:
            if other != seat:
                terms = [term * a for term, a in zip(terms, ahead_of[other], strict=False)]
        wins.append(sum(terms))
    return tuple(win / sum(wins) for win in wins)


@lru_cache(maxsize=4096)
def _points_to_come(taken: tuple[tuple[int, ...], ...], turns: int, clash: float) -> Odds:
    """`taken` has the cells taken in each of the seat's free rows."""
    odds: Odds = (1.0,)
    for open_rows in range(len(taken), len(taken) - turns, -1):
        felt = FELT if open_rows > 1 else 1.0
        columns = [0.0] * (DICE + 1)
        for count, chance in enumerate(_counts(open_rows)):
            columns[count] += chance * (1 - felt)
            for row in taken:
                column, share = rules.landing(row, count), chance * felt / len(taken)
                columns[column] += share * (1 - clash)
                columns[rules.landing(row, max(0, column - 1))] += share * clash
        total = [0.0] * (len(odds) + DICE)
        for points, chance in enumerate(odds):
            for column, likelihood in enumerate(columns):
                total[points + column] += chance * likelihood
        odds = tuple(total)
    return odds


@cache
def _counts(open_rows: int) -> Odds:
    """How many dice count, playing for points. Each chance is what a tiny reward for it adds."""
    rows = tuple((None if index < open_rows else 0,) for index in range(len(FACES)))
    state = DiceState(Board(1, len(FACES), False, rows), 0, "enchant", 0)

    def mean(rewarded: int | None) -> float:
        payoffs = [[count + _NUDGE * (count == rewarded) for count in range(DICE + 1)]] * len(FACES)
        return turn.TurnPlan(state, FACES[-1], payoffs).value_of_keeping((), 0)

    plain = mean(None)
    gains = [max(0.0, mean(count) - plain) for count in range(DICE + 1)]
    return tuple(gain / sum(gains) for gain in gains)
