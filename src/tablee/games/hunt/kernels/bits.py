"""Cards and moves as bits: card `CARDS[i]` is `1 << i`, a set is a union, and 0 is nothing."""

from __future__ import annotations

from tablee.games.hunt.kernels.lanes import Lanes, Rows, anywhere, count_bits, inline, where
from tablee.games.hunt.kernels.rng import below

CARD_KINDS = 12
ONES, TWOS, THREES, FOURS = 0x111, 0x222, 0x444, 0x888
MONSTERS, ANIMALS, SAUSAGES = 0x00F, 0x0F0, 0xF00
EVERY_CARD = 0xFFF

# A move is the card that it names, or one of these. `USE` is `look`, `extra` or `spy`.
USE, SLIDE, PASS = 1 << 12, 1 << 13, 1 << 14
MOVE_KINDS = 15
_FEW_MOVES = 6
"""Only a thief has more."""


@inline
def numbers(cards: Lanes) -> Lanes:
    """Four bits: the numbers that a set has."""
    return (cards | cards >> 4 | cards >> 8) & 15


@inline
def number(card: Lanes) -> Lanes:
    return count_bits(2 * numbers(card) - 1)


@inline
def family(card: Lanes) -> Lanes:
    """The four cards of its type."""
    four = (card + 0x777) & FOURS
    return (four << 1) - (four >> 3)


@inline
def predators(cards: Lanes) -> Lanes:
    """The same numbers, in the types that beat these."""
    return (cards >> 4 | cards << 8) & EVERY_CARD


@inline
def prey(cards: Lanes) -> Lanes:
    return (cards << 4 | cards >> 8) & EVERY_CARD


@inline
def beating(card: Lanes) -> Lanes:
    return predators(-card & family(card))


@inline
def weaker(cards: Lanes) -> Lanes:
    """The cards of the same type as one of these, with a lower number."""
    return cards >> 1 & 0x777 | cards >> 2 & 0x333 | cards >> 3 & 0x111


@inline
def stronger(cards: Lanes) -> Lanes:
    return cards << 1 & 0xEEE | cards << 2 & 0xCCC | cards << 3 & 0x888


@inline
def lowest(cards: Lanes) -> Lanes:
    """The cards of a set that have its lowest number."""
    present = numbers(cards)
    return cards & ONES * (present & -present)


@inline
def highest(cards: Lanes) -> Lanes:
    present = numbers(cards)
    return cards & ONES * (present & ~(present >> 1 | present >> 2 | present >> 3))


@inline
def either(preferred: Lanes, otherwise: Lanes) -> Lanes:
    return where(preferred, preferred, otherwise)


@inline
def pick(moves: Lanes, generator: Rows) -> Lanes:
    """One move of a set, each as likely as the next."""
    rank = below(generator, count_bits(moves))
    for skipped in range(_FEW_MOVES - 1):
        moves &= moves + (rank > skipped)
    if anywhere(rank >= _FEW_MOVES):
        for skipped in range(_FEW_MOVES - 1, CARD_KINDS):
            moves &= moves + (rank > skipped)
    return moves & -moves
