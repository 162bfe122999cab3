"""The best play of a turn, for eight sets of payoffs at once: `turn.py`, compiled."""

from __future__ import annotations

from typing import Any

import numpy as np

from tablee.compute.jit import helper, routine
from tablee.games.dice.kernels.board import CLOSED, LANDING, byte, scorable, to_front
from tablee.games.dice.kernels.lanes import LANES, add, if_below, larger, load, spread, store, times
from tablee.games.dice.kernels.tables import (
    COLUMNS,
    COUNTED,
    COUNTS,
    FACES,
    FIRST,
    GROWN,
    HAND_COUNT,
    KEEPS,
    PART_COUNT,
    PARTS,
    SHRUNK,
    THROW_COUNT,
    THROWS,
    WITH_DIE,
)

FORBIDDEN = -1.0
ROUNDING = 1e-13
"""Values closer than this differ only by rounding."""

PLAN = np.dtype(
    [
        # [slot, count]: the payoff of scoring that row with that many dice, if it gives points.
        ("offers", np.float64, (FACES, COLUMNS, LANES)),
        # [slot]: the payoff of a zero in that row.
        ("zeros", np.float64, (FACES, LANES)),
        # [throws made, hand]: the value of keeping it or, with five dice, of throwing it next.
        ("values", np.float64, (THROWS, HAND_COUNT, LANES)),
        ("best", np.float64, (HAND_COUNT, LANES)),
    ],
    align=True,
)
Plan = Any
Array = Any


def new_record(layout: np.dtype[Any]) -> Any:
    """Zeroed memory for kernels, aligned so that eight lanes never straddle two cache lines."""
    memory = np.zeros(layout.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + layout.itemsize].view(layout)[0]


@routine
def solve(plan: Plan, slots: int, must_score_most: bool) -> None:
    """Fill `values` from `offers` and `zeros`. The last slot stands for all the missing faces."""
    offers, best = plan.offers, plan.best
    first, grown, shrunk, counted = FIRST[slots], GROWN[slots], SHRUNK[slots], COUNTED[slots]
    nothing, forbidden = spread(0), spread(FORBIDDEN)
    zero = forbidden
    for slot in range(slots):
        zero = larger(zero, load(plan.zeros, slot))

    values = plan.values[THROWS - 1]
    for hand in range(first[5], first[6]):
        most, value = nothing, forbidden
        if must_score_most:
            for slot in range(slots):
                count = counted[hand, slot]
                offer = load(offers, slot * COLUMNS + count)
                most = larger(most, if_below(offer, nothing, nothing, spread(count)))
            for slot in range(slots):
                count = counted[hand, slot]
                offer = load(offers, slot * COLUMNS + count)
                value = larger(value, if_below(spread(count), most, forbidden, offer))
        else:
            for slot in range(slots):
                value = larger(value, load(offers, slot * COLUMNS + counted[hand, slot]))
        store(best, hand, value)
        store(values, hand, if_below(value, nothing, zero, value))

    last_share, share = spread(FACES + 1 - slots), spread(1 / FACES)
    for made in range(THROWS - 1, -1, -1):
        # The missing dice are thrown one at a time.
        for step in range(first[5]):
            kept = np.uint64(first[5] - 1 - step)
            total = times(load(values, grown[kept, slots - 1]), last_share)
            for slot in range(slots - 1):
                total = add(total, load(values, grown[kept, slot]))
            store(values, kept, times(total, share))
        if made == 0:
            break
        # A hand is worth the best of its parts; with five dice, `best` still holds their score.
        store(best, 0, load(values, 0))
        for size in range(1, 5):
            for hand in range(first[size], first[size + 1]):
                value = load(values, hand)
                for die in range(size):
                    value = larger(value, load(best, shrunk[hand, die]))
                store(best, hand, value)
        values = plan.values[made - 1]
        for hand in range(first[5], first[6]):
            value = load(best, hand)
            for die in range(5):
                value = larger(value, load(best, shrunk[hand, die]))
            store(values, hand, value)


@routine
def solve_each_face(plan: Plan, crowding: int, order: int, payoffs: Array, most: bool) -> None:
    """Lane `n` enchants the nth row of `order`. `payoffs` are by row and column."""
    for lane in range(FACES):
        rows = to_front(order, lane)
        for slot in range(FACES):
            row = byte(rows, slot)
            crowd = byte(crowding, row)
            plan.zeros[slot, lane] = FORBIDDEN if crowd == CLOSED else payoffs[row, 0]
            for count in range(COLUMNS):
                column = LANDING[crowd, count]
                plan.offers[slot, count, lane] = payoffs[row, column] if column else FORBIDDEN
    solve(plan, FACES, most)


@routine
def best_lane(plan: Plan, points: Plan) -> int:
    """The best face to enchant by `plan`, then by `points`, then the last."""
    top = FORBIDDEN
    for lane in range(FACES):
        top = max(top, plan.values[0, 0, lane])
    chosen, most_points = 0, FORBIDDEN
    for lane in range(FACES - 1, -1, -1):
        is_best = plan.values[0, 0, lane] >= top - ROUNDING
        if is_best and points.values[0, 0, lane] > most_points + ROUNDING:
            chosen, most_points = lane, points.values[0, 0, lane]
    return chosen


@helper
def _score_value(plan: Plan, lane: int, slot: int, throw: int) -> float:
    offer: float = plan.offers[slot, byte(COUNTS[throw], slot), lane]
    return plan.zeros[slot, lane] if offer < 0 else offer


@routine
def choose(plan: Plan, points: Plan, lane: int, rows: int, throw: int, made: int) -> int:
    """The best choice by `plan`, then by `points`, then the simplest. `rows` are `scorable`.

    A choice is a hand to keep, or `KEEPS` plus the slot to score.
    """
    enough = plan.values[made - 1, KEEPS + throw, lane] - ROUNDING
    unbeatable = points.values[made - 1, KEEPS + throw, lane] - ROUNDING
    chosen, most_points = 0, FORBIDDEN
    for slot in range(FACES):
        if rows >> slot & 1 and _score_value(plan, lane, slot, throw) >= enough:
            value = _score_value(points, lane, slot, throw)
            if value > most_points + ROUNDING:
                chosen, most_points = KEEPS + slot, value
    for index in range(PART_COUNT[throw] if made < THROWS else 0):
        if most_points >= unbeatable:
            break
        kept = int(PARTS[throw, index])
        value = points.values[made, kept, lane]
        if plan.values[made, kept, lane] >= enough and value > most_points + ROUNDING:
            chosen, most_points = kept, value
    return chosen


@routine
def write_policy(
    policy: Array, plan: Plan, points: Plan, lane: int, least: int, most: bool
) -> None:
    """`policy[throws made - 1, throw]`: every choice of the turn."""
    for index in range(THROWS):
        for throw in range(THROW_COUNT):
            rows = scorable(least, throw, index == THROWS - 1, most)
            policy[index, throw] = choose(plan, points, lane, rows, throw, index + 1)


@routine
def follow(policy: Array, slots: int, kept: int, made: int, hands: Array, endings: Array) -> None:
    """Fill `endings[slot, column]` with the chance that the token lands there, once `kept` is.

    `slots` is the crowding by slot, and `hands` is working space.
    """
    for slot in range(FACES):
        for column in range(COLUMNS):
            endings[slot, column] = 0
    for hand in range(HAND_COUNT):
        hands[hand] = hand == kept
    for index in range(made, THROWS):
        for hand in range(KEEPS):
            if hands[hand]:
                for face in range(FACES):
                    hands[WITH_DIE[hand, face]] += hands[hand] / FACES
                hands[hand] = 0
        for throw in range(THROW_COUNT):
            choice = policy[index, throw]
            if choice < KEEPS:
                hands[choice] += hands[KEEPS + throw]
            else:
                scored = choice - KEEPS
                reached = LANDING[byte(slots, scored), byte(COUNTS[throw], scored)]
                endings[scored, reached] += hands[KEEPS + throw]
            hands[KEEPS + throw] = 0
