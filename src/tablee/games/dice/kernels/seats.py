"""The bots' choices: `bots.py` and `expert.py`, compiled. Choices are `planner.choose`'s."""

from __future__ import annotations

import numpy as np

from tablee.compute.jit import helper, routine
from tablee.games.dice.kernels import duel, forecast, planner
from tablee.games.dice.kernels.board import CLOSED, LANDING, byte, crowding_for, with_token
from tablee.games.dice.kernels.forecast import Game, Position
from tablee.games.dice.kernels.scratch import Scratch
from tablee.games.dice.kernels.tables import (
    COLUMNS,
    COUNTS,
    DICE,
    FACES,
    KEEPS,
    PART_COUNT,
    PARTS,
    SHOWN,
    THROWS,
    WITH_DIE,
)

RANDOM, EASY, MEDIUM, EXPERT = range(4)
EXPERT_SEED = np.uint64(0)

_WHIMS = 6
_MEMBERS = [[slot for slot in range(FACES) if rows >> slot & 1] for rows in range(1 << FACES)]
_ROW_COUNT = np.array([len(slots) for slots in _MEMBERS], np.uint8)
_SCORES = np.array(
    [[KEEPS + s for s in slots] + [0] * (32 - len(slots)) for slots in _MEMBERS], "B"
)


@helper
def random_choice(rows: int, throw: int, made: int, bits: int) -> int:
    """Any legal move, from 32 random bits."""
    keeps = int(PART_COUNT[throw]) if made < THROWS else 0
    index = bits * (keeps + _ROW_COUNT[rows]) >> 32
    # Reading both saves a branch that the processor could not foresee.
    keep, score = PARTS[throw, index & 31], _SCORES[rows, index - keeps & 31]
    return int(keep if index < keeps else score)


@routine
def easy_choice(slots: int, rows: int, throw: int, made: int, bits: int) -> int:
    whim = bits * _WHIMS >> 32
    target, best, top = 0, -1, 0
    for slot in range(FACES):
        crowd, count = byte(slots, slot), byte(COUNTS[throw], slot)
        top = max(top, int(LANDING[crowd, DICE]))
        is_wanted = rows >> slot & 1 != 0 if rows else crowd != CLOSED
        appeal = count << 3 | LANDING[crowd, count] if is_wanted else -1
        if appeal > best:
            target, best = slot, appeal
    if made == THROWS or best >> 3 == DICE or best & 7 >= min(3 if whim >= 2 else 4, top):
        return KEEPS + target
    shown = SHOWN[KEEPS + throw]
    own, wild = byte(shown, target) if target else 0, byte(shown, 0)
    if whim % 3 == 0 and own >= 2 and wild == 1:
        wild = 0
    kept = 0
    for die in range(wild + own):
        kept = int(WITH_DIE[kept, 0 if die < wild else target])
    return kept


@routine
def plan_to_win(
    scratch: Scratch, game: Game, position: Position, order: int, duels: duel.Table, playouts: int
) -> int:
    """Solve the mover's turn into `scratch.plan` and `scratch.points`, and give the best lane."""
    players, _, most = game
    taken, placed, scores, played = position
    seat = played % players
    crowding = crowding_for(taken, placed, seat)
    for row in range(FACES):
        crowd = byte(crowding, row)
        if crowd == CLOSED:
            continue
        twin = 0
        while byte(taken, twin) != crowd or byte(placed, twin) != byte(placed, row):
            twin += 1
        for column in range(COLUMNS):
            now_taken, now_placed = with_token(taken, placed, seat, row, column)
            if twin < row or LANDING[crowd, column] != column:
                payoff = scratch.payoffs[twin, column]
            elif players == 2:
                lead = byte(scores, seat) + column - byte(scores, 1 - seat)
                payoff = duel.chance(duels, now_taken, now_placed, lead)
            else:
                after = now_taken, now_placed, scores + (column << 8 * seat), played + 1
                forecast.estimate(scratch, game, after, playouts, EXPERT_SEED)
                payoff = scratch.chances[seat]
            scratch.payoffs[row, column] = payoff
    planner.solve_each_face(scratch.plan, crowding, order, scratch.payoffs, most)
    planner.solve_each_face(scratch.points, crowding, order, scratch.point_payoffs, most)
    return planner.best_lane(scratch.plan, scratch.points)
