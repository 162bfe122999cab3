"""The expert's search: deal the unseen cards many times, and play each deal out after each move."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from tablee.compute.jit import kernel_with
from tablee.games.hunt.kernels import bits, habits
from tablee.games.hunt.kernels.bits import MOVE_KINDS, PASS, SLIDE
from tablee.games.hunt.kernels.lanes import (
    ENTRY,
    INLINE,
    LANES,
    ROUTINE,
    Lanes,
    Rows,
    anywhere,
    everywhere,
    first_lanes,
    larger,
    new_rows,
    rows_from,
    total,
    where,
)
from tablee.games.hunt.kernels.luck import seed_lanes
from tablee.games.hunt.kernels.table import (
    LOOKING,
    LUCK,
    MOST_SEATS,
    PLAY_STEP,
    POWER_STEP,
    SCORES,
    SLIDE_STEP,
    TABLE_ROWS,
    House,
    card_moves,
    deal,
    next_seat,
    play_card,
    power_moves,
    use_power,
)

WHOLE_WIN = 12
"""So that two, three or four winners share it in whole parts."""
FREE = 1 << MOVE_KINDS
"""In place of a move: leave it to the seat's habits."""
MERIT = MOST_SEATS
TOTALS_SHAPE = (MOVE_KINDS + 1, MERIT + 1)
"""For each move, each seat's wins, then its merit in the mover's eyes."""


@kernel_with(**ROUTINE)
def play_out(table: Rows, house: House, step: int, seat: int, size: int, first: int) -> None:
    """Finish the games from that step. `first` is its move, or 0 to leave it to the seat."""
    luck = rows_from(table, LUCK)
    while size:
        while step != PLAY_STEP and house.has_hunters:
            if first:
                move = everywhere(first)
            elif step == POWER_STEP:
                move = bits.pick(
                    habits.medium_power(table, seat, power_moves(table, seat, size)), luck
                )
            else:
                legal = where(table[LOOKING], SLIDE | PASS, 0)
                move = habits.medium_slide(table, seat, size, legal)
            use_power(table, house, seat, size, move)
            step, first = SLIDE_STEP if anywhere(table[LOOKING]) else PLAY_STEP, 0
        card = bits.pick(bits.lowest(card_moves(table, house, seat, size)), luck)
        play_card(table, house, seat, size, everywhere(first) if first else card)
        step, seat, size, first = POWER_STEP, next_seat(house, seat), size - 1, 0


@kernel_with(**INLINE)
def standing(table: Rows, house: House, seat: int) -> tuple[Lanes, Lanes]:
    """The seat's share of `WHOLE_WIN`, and its lead over the best of the others."""
    score, best, rivals = table[SCORES + seat], everywhere(0), everywhere(0)
    for other in range(house.players):
        if other != seat:
            best = larger(best, table[SCORES + other])
            rivals -= table[SCORES + other] == score
    shared = where(rivals == 1, WHOLE_WIN // 2, where(rivals == 2, WHOLE_WIN // 3, WHOLE_WIN // 4))
    return where(score > best, WHOLE_WIN, shared & (score == best)), score - best


@kernel_with(**ENTRY)
def search(
    sight: NDArray[np.int16],
    house: House,
    step: int,
    seat: int,
    size: int,
    legal: int,
    playouts: int,
    seed: np.uint64,
    totals: NDArray[np.int64],
) -> int:
    """The best of the legal moves, from one lane of a seat's sight. It fills `totals` by move."""
    world, table = new_rows(TABLE_ROWS), new_rows(TABLE_ROWS)
    totals[:] = 0
    for done in range(0, playouts, LANES):
        for row in range(LUCK):
            world[row] = sight[row]
        seed_lanes(rows_from(world, LUCK), seed, done, 1 + 0 * done)
        deal(world, house, size)
        counted = first_lanes(min(playouts - done, LANES))
        for kind in range(len(totals)):
            if legal >> kind & 1:
                for row in range(TABLE_ROWS):
                    table[row] = world[row]
                play_out(table, house, step, seat, size, 1 << kind & ~FREE)
                for player in range(house.players):
                    share, lead = standing(table, house, player)
                    totals[kind, player] += total(share & counted)
                    if player == seat:
                        totals[kind, MERIT] += total((share + lead) & counted)
    best = -1
    for kind in range(len(totals)):
        if legal >> kind & 1 and (best < 0 or totals[kind, MERIT] > totals[best, MERIT]):
            best = kind
    return 1 << best
