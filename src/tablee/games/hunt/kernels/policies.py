"""The bots that don't search, as `bots.py` has them. Each gives the set that it picks from."""

from __future__ import annotations

from tablee.games.hunt.kernels import bits
from tablee.games.hunt.kernels.bits import ONES, PASS, SLIDE, TWOS, USE
from tablee.games.hunt.kernels.lanes import Lanes, Rows, inline, rows_from, where
from tablee.games.hunt.kernels.rng import random_bits
from tablee.games.hunt.kernels.table import (
    ACTIONS,
    DECK,
    EXTRA,
    PLAY_STEP,
    POWER_STEP,
    RNG,
    STEAL,
    SWAP,
    TOP,
    House,
    captures_of,
    has,
    held,
)

RANDOM, EASY, MEDIUM, EXPERT = range(4)


@inline
def medium_power(table: Rows, house: House, seat: int, legal: Lanes) -> Lanes:
    action = table[ACTIONS + seat]
    small = where(action == SWAP, table[TOP] - 1, ONES | TWOS)
    cards = bits.lowest(legal & small)
    if has(house, STEAL):
        cards = where(action == STEAL, bits.highest(legal), cards)
    return bits.either(legal & USE | cards, legal & PASS)


@inline
def medium_second(table: Rows, house: House, seat: int, size: int, legal: Lanes) -> Lanes:
    """Whether to slide the card looked at, or which to put back after an extra one."""
    captures = bits.beating(table[TOP])
    wanted = ~(ONES | TWOS) | where(held(table, seat) & captures, 0, captures)
    moves = legal & where(table[DECK + size - 1] & wanted, PASS, SLIDE)
    return moves | bits.lowest(legal) if has(house, EXTRA) else moves


@inline
def easy_card(table: Rows, house: House, seat: int, legal: Lanes) -> Lanes:
    top = table[TOP]
    captures, follows = legal & captures_of(table, house, seat, top), legal & bits.family(top)
    discards = bits.either(legal & ~bits.highest(legal), legal)
    return bits.either(bits.highest(bits.either(captures, follows)), discards)


@inline
def choices(
    table: Rows, house: House, level: int, step: int, seat: int, size: int, legal: Lanes
) -> Lanes:
    if level == RANDOM:
        return legal
    if step == PLAY_STEP:
        return easy_card(table, house, seat, legal) if level == EASY else bits.lowest(legal)
    if step != POWER_STEP:
        return medium_second(table, house, seat, size, legal)
    sensible = medium_power(table, house, seat, legal)
    if level == EASY:
        return where(random_bits(rows_from(table, RNG)) < 0, legal & PASS, sensible)
    return sensible
