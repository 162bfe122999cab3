"""Cards and moves as bits: card `CARDS[i]` is `1 << i`, a set is a union, and 0 is nothing."""

from __future__ import annotations

from tablee.compute.jit import kernel_with
from tablee.games.hunt.kernels.lanes import INLINE, Lanes, Rows, count_bits, where
from tablee.games.hunt.kernels.luck import below

CARD_KINDS = 12
ONES, TWOS, THREES, FOURS = 0x111, 0x222, 0x444, 0x888
MONSTERS, ANIMALS, SAUSAGES = 0x00F, 0x0F0, 0xF00
EVERY_CARD = 0xFFF

# A move is the card that it names, or one of these.
LOOK, SLIDE, PASS = 1 << 12, 1 << 13, 1 << 14
MOVE_KINDS = 15
MOST_MOVES = 6


@kernel_with(**INLINE)
def numbers(cards: Lanes) -> Lanes:
    """Four bits: the numbers that a set has."""
    return (cards | cards >> 4 | cards >> 8) & 15


@kernel_with(**INLINE)
def number(card: Lanes) -> Lanes:
    return count_bits(2 * numbers(card) - 1)


@kernel_with(**INLINE)
def family(card: Lanes) -> Lanes:
    """The four cards of its type."""
    four = (card + 0x777) & FOURS
    return (four << 1) - (four >> 3)


@kernel_with(**INLINE)
def beating(card: Lanes) -> Lanes:
    at_least = -card & family(card)
    return (at_least >> 4 | at_least << 8) & EVERY_CARD


@kernel_with(**INLINE)
def lowest(cards: Lanes) -> Lanes:
    """The cards of a set that have its lowest number."""
    present = numbers(cards)
    return cards & ONES * (present & -present)


@kernel_with(**INLINE)
def highest(cards: Lanes) -> Lanes:
    present = numbers(cards)
    return cards & ONES * (present & ~(present >> 1 | present >> 2 | present >> 3))


@kernel_with(**INLINE)
def either(preferred: Lanes, otherwise: Lanes) -> Lanes:
    return where(preferred, preferred, otherwise)


@kernel_with(**INLINE)
def pick(moves: Lanes, luck: Rows) -> Lanes:
    """One move of a set, each as likely as the next."""
    rank = below(luck, count_bits(moves))
    for skipped in range(MOST_MOVES - 1):
        moves &= moves + (rank > skipped)
    return moves & -moves
