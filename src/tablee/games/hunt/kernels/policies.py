"""The bots that don't search, as `bots.py` has them. Each gives the set that it picks from."""

from __future__ import annotations

from tablee.games.hunt.kernels import bits
from tablee.games.hunt.kernels.bits import LOOK, ONES, PASS, SLIDE, TWOS
from tablee.games.hunt.kernels.lanes import Lanes, Rows, inline, rows_from, where
from tablee.games.hunt.kernels.rng import random_bits
from tablee.games.hunt.kernels.table import (
    DECK,
    HUNTERS,
    LUCK,
    PLAY_STEP,
    POWER_STEP,
    TOP,
    TRADER,
    held,
)

RANDOM, EASY, MEDIUM, EXPERT = range(4)


@inline
def medium_power(table: Rows, seat: int, legal: Lanes) -> Lanes:
    small = where(table[HUNTERS + seat] == TRADER, table[TOP] - 1, ONES | TWOS)
    return bits.either(legal & LOOK | bits.lowest(legal & small), legal & PASS)


@inline
def medium_slide(table: Rows, seat: int, size: int, legal: Lanes) -> Lanes:
    captures = bits.beating(table[TOP])
    wanted = ~(ONES | TWOS) | where(held(table, seat) & captures, 0, captures)
    return legal & where(table[DECK + size - 1] & wanted, PASS, SLIDE)


@inline
def easy_card(table: Rows, legal: Lanes) -> Lanes:
    captures, follows = legal & bits.beating(table[TOP]), legal & bits.family(table[TOP])
    discards = bits.either(legal & ~bits.highest(legal), legal)
    return bits.either(bits.highest(bits.either(captures, follows)), discards)


@inline
def choices(table: Rows, level: int, step: int, seat: int, size: int, legal: Lanes) -> Lanes:
    if level == RANDOM:
        return legal
    if step == PLAY_STEP:
        return easy_card(table, legal) if level == EASY else bits.lowest(legal)
    if step != POWER_STEP:
        return medium_slide(table, seat, size, legal)
    sensible = medium_power(table, seat, legal)
    if level == EASY:
        return where(random_bits(rows_from(table, LUCK)) < 0, legal & PASS, sensible)
    return sensible
