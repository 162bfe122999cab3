"""Every hand of up to five dice, numbered by size and then by faces, with its neighbours.

During a turn the faces stand in slots, and slot 0 is the enchanted face. Tables that start with
`[slots]` also cover smaller dice, whose last slot stands for several faces that can't score.
"""

from __future__ import annotations

from itertools import combinations, combinations_with_replacement, product

import numpy as np

FACES = 6
DICE = 5
THROWS = 3
COLUMNS = DICE + 1


def _hands(slots: int) -> list[tuple[int, ...]]:
    sizes = range(DICE + 1)
    return [hand for size in sizes for hand in combinations_with_replacement(range(slots), size)]


def _counts(hand: tuple[int, ...], slots: int) -> list[int]:
    return [hand.count(0) + (slot and hand.count(slot)) for slot in range(slots)]


def _code(hand: tuple[int, ...]) -> int:
    """Adds up when hands are put together, and tells hands of five dice apart."""
    return sum(COLUMNS**slot for slot in hand if slot < FACES - 1)


def _bytes(numbers: list[int]) -> int:
    return int.from_bytes(bytes(numbers), "little")


HANDS = _hands(FACES)
HAND_COUNT = len(HANDS)
NUMBER = {hand: number for number, hand in enumerate(HANDS)}
KEEPS = NUMBER[(0,) * DICE]
"""Hands below this number have fewer than five dice. A throw is a hand of five, less `KEEPS`."""
THROW_COUNT = HAND_COUNT - KEEPS

FIRST = np.zeros((FACES + 1, DICE + 2), np.uint16)
"""`[slots, size]`: the first hand of that size."""
GROWN = np.zeros((FACES + 1, KEEPS, FACES), np.uint16)
"""`[slots, hand, slot]`: that hand with one more die."""
SHRUNK = np.zeros((FACES + 1, HAND_COUNT, DICE), np.uint8)
"""`[slots, hand, die]`: that hand without that die."""
COUNTED = np.zeros((FACES + 1, HAND_COUNT, FACES), np.uint8)
"""`[slots, hand, slot]`: how many of its dice count for that slot's row."""

for _slots in range(2, FACES + 1):
    _number = {hand: number for number, hand in enumerate(_hands(_slots))}
    FIRST[_slots] = [*(_number[(0,) * size] for size in range(DICE + 1)), len(_number)]
    for _hand, _index in _number.items():
        COUNTED[_slots, _index, :_slots] = _counts(_hand, _slots)
        for _die, _slot in enumerate(_hand):
            _smaller = _number[_hand[:_die] + _hand[_die + 1 :]]
            SHRUNK[_slots, _index, _die] = _smaller
            GROWN[_slots, _smaller, _slot] = _index

WITH_DIE = GROWN[FACES].copy()
"""`[hand, slot]`, for real dice."""
SHOWN = np.array([_bytes([hand.count(slot) for slot in range(FACES)]) for hand in HANDS], np.int64)
"""`[hand]`: a byte for each slot, with the dice that show it."""
COUNTS = np.array([_bytes(_counts(hand, FACES)) for hand in HANDS[KEEPS:]], np.int64)
"""`[throw]`: a byte for each slot, with the dice that count for its row."""
IS_FIVE = np.array([DICE in _counts(hand, FACES) for hand in HANDS[KEEPS:]], np.uint8)

PARTS = np.zeros((THROW_COUNT, 32), np.uint8)
"""`[throw]`: the hands that may be kept, in rising order."""
PART_COUNT = np.zeros(THROW_COUNT, np.uint8)
THROW_OF = np.zeros(COLUMNS**DICE, np.uint8)
"""`[code]`"""

for _index, _hand in enumerate(HANDS[KEEPS:]):
    _parts = sorted({NUMBER[part] for size in range(DICE) for part in combinations(_hand, size)})
    PARTS[_index, : len(_parts)] = _parts
    PART_COUNT[_index] = len(_parts)
    THROW_OF[_code(_hand)] = _index

_DIE_CODES = [_code((slot,)) for slot in range(FACES)]
FALLS = np.array(
    [sum(codes) for thrown in range(DICE + 1) for codes in product(_DIE_CODES, repeat=thrown)],
    np.uint16,
)
"""The code of each equally likely way that no die, one die, and so on, can fall."""
AFTER_KEEPING = np.array(
    [
        (_code(hand), (FACES ** (DICE - len(hand)) - 1) // (FACES - 1), FACES ** (DICE - len(hand)))
        for hand in HANDS[:KEEPS]
    ],
    np.uint16,
)
"""`[hand]`: its code, where the other dice's falls start, and how many there are."""
