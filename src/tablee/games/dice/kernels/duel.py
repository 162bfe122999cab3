"""The two-player game, solved exactly by working back from its last turn.

Rows differ only by their tokens, so a board is a bag of six kinds of row. The table gives, for
each board and each lead, the chance to win of the player who has just placed a token.
"""

from __future__ import annotations

import threading
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb

import numpy as np
from numpy.typing import NDArray

from tablee.compute.jit import entry, helper, routine
from tablee.games.dice.kernels import planner
from tablee.games.dice.kernels.board import (
    CLOSED,
    LANDING,
    arranged,
    byte,
    crowding_for,
    rising,
    with_token,
)
from tablee.games.dice.kernels.lanes import LANES, larger, load, spread, store
from tablee.games.dice.kernels.planner import FORBIDDEN, Array, Plan
from tablee.games.dice.kernels.tables import COLUMNS, DICE, FACES

_EVEN = 32
"""Where a lead of 0 stands among a board's values."""

_LEADS = 2 * _EVEN + LANES
_KINDS = 2 * COLUMNS + 2
_BAGS = comb(_KINDS + FACES - 1, FACES)
_COLUMN = np.array([taken.bit_length() for taken in range(CLOSED)], np.int64)
_BAGS_BELOW = np.array(
    [[comb(kind + place, place + 1) for kind in range(_KINDS)] for place in range(FACES)], np.int64
)
_ONE_AT_A_TIME = threading.Lock()

Table = tuple[NDArray[np.int16], NDArray[np.float64]]
"""The line of each bag, and the chances by line and by `_EVEN` + lead."""
NO_TABLE: Table = np.zeros(0, np.int16), np.zeros((0, _LEADS))


def table(turns: int, must_score_most: bool) -> Table:
    """Solved on first use."""
    with _ONE_AT_A_TIME:
        return _remembered(turns, must_score_most)


def solve(turns: int, must_score_most: bool) -> Table:
    boards = _boards(turns)
    solved = np.zeros(_BAGS, np.int16), np.zeros((len(boards), _LEADS))
    _solve(planner.new_record(planner.PLAN), solved, boards, turns, must_score_most)
    return solved


_remembered = cache(solve)


@entry
def chance(solved: Table, taken: int, placed: int, lead: int) -> float:
    """For the player who has just placed a token, and now leads by that much."""
    lines, chances = solved
    return float(chances[lines[_bag_number(taken, placed)], _EVEN + lead])


@routine
def _bag_number(taken: int, placed: int) -> int:
    kinds = 0
    for row in range(FACES):
        seats = byte(placed, row)
        if seats == 3:
            kinds |= _KINDS - 1 << 8 * row
        elif seats:
            kinds |= 1 + (seats - 1) * COLUMNS + _COLUMN[byte(taken, row)] << 8 * row
    kinds = arranged(kinds, rising(kinds))
    number = 0
    for place in range(FACES):
        number += _BAGS_BELOW[place, byte(kinds, place)]
    return number


def _boards(turns: int) -> NDArray[np.int64]:
    """One board for each bag, the fullest first: tokens, taken, placed, least and most lead.

    The lead is seat 0's. A row that both have closed hides up to five points either way.
    """
    boards = []
    for tokens in range(2 * turns, -1, -1):
        first, second = (tokens + 1) // 2, tokens // 2
        for shared in range(max(0, tokens - FACES), second + 1):
            both = sum(3 << 8 * row for row in range(shared))
            firsts = _lone_tokens(0, range(shared, first))
            seconds = _lone_tokens(1, range(first, tokens - shared))
            for (taken, placed, mine), (more, others, theirs) in product(firsts, seconds):
                least, most = mine - theirs - DICE * shared, mine - theirs + DICE * shared
                boards.append((tokens, taken | more, both | placed | others, least, most))
    return np.array(boards, np.int64)


def _lone_tokens(seat: int, rows: range) -> list[tuple[int, int, int]]:
    """Taken, placed and points, for each way that a seat can be alone in those rows."""
    placed = sum(1 << 8 * row + seat for row in rows)
    return [
        (sum(1 << c >> 1 << 8 * row for row, c in zip(rows, bag, strict=True)), placed, sum(bag))
        for bag in combinations_with_replacement(range(COLUMNS), len(rows))
    ]


@entry
def _solve(plan: Plan, solved: Table, boards: Array, turns: int, most: bool) -> None:
    lines, chances = solved
    for index in range(len(boards)):
        tokens, taken, placed = boards[index, 0], boards[index, 1], boards[index, 2]
        seat, left = tokens % 2, 2 * turns - tokens
        lines[_bag_number(taken, placed)], waiting = index, chances[index]
        for place in range(_LEADS):
            waiting[place] = 0.5 if place == _EVEN else place > _EVEN
        if not left:
            continue
        # Only the mover's leads that can arise, and that the turns to come can still overturn.
        low = max(-boards[index, 4] if seat else boards[index, 3], -DICE * ((left + 1) // 2))
        high = min(-boards[index, 3] if seat else boards[index, 4], DICE * (left // 2))
        for lead in range(low, high + 1, LANES):
            _solve_turn(plan, solved, taken, placed, seat, lead, most)
            for lane in range(min(LANES, high + 1 - lead)):
                waiting[_EVEN - lead - lane] = max(0.0, 1 - plan.values[0, 0, lane])


@routine
def _solve_turn(
    plan: Plan, solved: Table, taken: int, placed: int, seat: int, lead: int, most: bool
) -> None:
    """Leave in `plan.values[0, 0]` the mover's chance to win with each of eight leads."""
    lines, chances = solved
    crowding = crowding_for(taken, placed, seat)
    order = rising(crowding)
    free = 0
    while free < FACES and byte(crowding, byte(order, free)) != CLOSED:
        free += 1
    for slot in range(free):
        row = byte(order, slot)
        for count in range(COLUMNS):
            after_taken, after_placed = with_token(taken, placed, seat, row, count)
            column = int(LANDING[byte(crowding, row), count])
            if column == count:
                after = chances[lines[_bag_number(after_taken, after_placed)]]
                payoff = load(after[_EVEN + lead + column :], 0)
            else:
                payoff = load(plan.offers[slot], column)
            store(plan.offers[slot], count, payoff if column else spread(FORBIDDEN))
            if count == 0:
                store(plan.zeros, slot, payoff)
    for slot in range(free, FACES):
        store(plan.zeros, slot, spread(FORBIDDEN))
        for count in range(COLUMNS):
            store(plan.offers[slot], count, spread(FORBIDDEN))

    # Each kind of row is enchanted in turn, and the other closed rows share one slot.
    best, previous = spread(0), -1
    for slot in range(min(free + 1, FACES)):
        kind = byte(taken, byte(order, slot)) << 8 | byte(placed, byte(order, slot))
        if kind != previous:
            _swap_with_first(plan, slot)
            planner.solve(plan, min(free + 1 + (slot == free), FACES), most)
            best = larger(best, load(plan.values, 0))
        previous = kind
    store(plan.values, 0, best)


@helper
def _swap_with_first(plan: Plan, slot: int) -> None:
    zero = load(plan.zeros, slot)
    store(plan.zeros, slot, load(plan.zeros, 0))
    store(plan.zeros, 0, zero)
    for count in range(COLUMNS):
        offer = load(plan.offers[slot], count)
        store(plan.offers[slot], count, load(plan.offers, count))
        store(plan.offers, count, offer)
