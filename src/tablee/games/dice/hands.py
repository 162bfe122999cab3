"""Every handful of up to five dice, numbered, with its neighbours. Faces are numbers here."""

from __future__ import annotations

from itertools import combinations_with_replacement

FACE_COUNT = 6
FULL = 5

Hand = tuple[int, ...]
"""Faces in rising order."""

HANDS: tuple[tuple[Hand, ...], ...] = tuple(
    tuple(combinations_with_replacement(range(FACE_COUNT), size)) for size in range(FULL + 1)
)
"""By size."""

PLACE = {hand: place for same_size in HANDS for place, hand in enumerate(same_size)}
"""A hand's index among those of its size."""

GROWN = tuple(
    tuple([PLACE[tuple(sorted((*hand, face)))] for hand in same_size] for face in range(FACE_COUNT))
    for same_size in HANDS[:FULL]
)
"""`[size][face][place]`: the place of that hand with one more die, of that face."""

SHRUNK = tuple(
    tuple([PLACE[hand[:die] + hand[die + 1 :]] for hand in same_size] for die in range(size))
    for size, same_size in enumerate(HANDS)
)
"""`[size][die][place]`: the place of that hand without that die."""

COUNTED = tuple(
    [hand.count(0) + (face and hand.count(face)) for hand in HANDS[FULL]]
    for face in range(FACE_COUNT)
)
"""`[row][place]`: how many of five dice count for that row when face 0 is enchanted."""
