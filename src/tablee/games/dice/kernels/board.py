"""The board as integers that hold a byte for each row.

`taken` has a bit for each of a row's columns 1 to 5 that holds a token, and `placed` one for each
seat with a token in the row. A seat's `crowding` is `taken`, with `CLOSED` for the rows that it
has used. An `order` lists rows, a byte each. `scores` holds a byte for each seat.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tablee.compute.jit import helper
from tablee.games.dice.kernels.tables import COLUMNS, COUNTS, DICE, FACES

CLOSED = 1 << DICE
ONES = 0x010101010101
IN_ORDER = 0x050403020100

LANDING = np.array(
    [
        [
            max((c for c in range(1, count + 1) if not row & (CLOSED | 1 << c - 1)), default=0)
            for count in range(COLUMNS)
        ]
        for row in range(CLOSED + 1)
    ],
    np.uint8,
)
"""`[crowding, count]`: the column reached, or 0 if the row gives nothing."""

_TOPS = ONES << 7
_LEAST = np.array([COLUMNS - np.count_nonzero(landings) for landings in LANDING], np.uint8)


def pack(rows: Sequence[Sequence[int | None]]) -> tuple[int, int, int]:
    """`taken`, `placed` and `scores`, from the readable rules' rows."""
    taken = placed = scores = 0
    for row, columns in enumerate(rows):
        for seat, column in enumerate(columns):
            if column is not None:
                taken |= 1 << column >> 1 << 8 * row
                placed |= 1 << 8 * row + seat
                scores += column << 8 * seat
    return taken, placed, scores


@helper
def byte(packed: int, index: int) -> int:
    return packed >> 8 * index & 0xFF


@helper
def wrapped(left: int, right: int) -> int:
    """A product's lowest 64 bits. The compiler assumes that a signed product never overflows."""
    return int(np.int64(np.uint64(left) * np.uint64(right)))


@helper
def with_token(taken: int, placed: int, seat: int, row: int, column: int) -> tuple[int, int]:
    return taken | 1 << column >> 1 << 8 * row, placed | 1 << 8 * row + seat


@helper
def crowding_for(taken: int, placed: int, seat: int) -> int:
    closed = placed >> seat & ONES
    return taken & ~(closed * 0xFF) | closed * CLOSED


@helper
def rising(rows: int) -> int:
    """The order that sorts bytes below 127, equal ones staying as they are."""
    order = 0
    for row in range(FACES):
        earlier = ONES & (1 << 8 * row) - 1
        ahead = (((rows >> 8 * row & 0xFF) * ONES + earlier | _TOPS) - rows - ONES) >> 7 & ONES
        order |= row << 8 * (wrapped(ahead, ONES) >> 40 & 0xFF)
    return order


@helper
def arranged(rows: int, order: int) -> int:
    result = 0
    for place in range(FACES):
        result |= (rows >> 8 * (order >> 8 * place & 0xFF) & 0xFF) << 8 * place
    return result


@helper
def to_front(rows: int, place: int) -> int:
    before = (1 << 8 * place) - 1
    return rows & ~(before << 8 | 0xFF) | (rows & before) << 8 | rows >> 8 * place & 0xFF


@helper
def least_counts(crowding: int) -> int:
    """For each row, the fewest dice that give points: six if it is closed."""
    least = 0
    for row in range(FACES):
        least |= int(_LEAST[crowding >> 8 * row & 0x3F]) << 8 * row
    return least


@helper
def scorable(least: int, throw: int, is_last: bool, must_score_most: bool) -> int:
    """A bit for each slot whose row may be scored, given `least_counts` by slot."""
    counts = COUNTS[throw]
    allowed = ((counts | _TOPS) - least) >> 7 & ONES
    if must_score_most:
        most = 0
        for slot in range(FACES):
            most = max(most, (counts & allowed * 0xFF) >> 8 * slot & 0xFF)
        allowed &= ((counts | _TOPS) - most * ONES) >> 7
    if is_last and not allowed:
        allowed = (_TOPS + DICE * ONES - least) >> 7 & ONES
    # This product gathers each byte's lowest bit.
    return wrapped(allowed, 0x010204081020) >> 40 & 0x3F
