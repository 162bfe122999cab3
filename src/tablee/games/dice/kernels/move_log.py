"""Games' moves as numbers: indexes in `WORDS`. A log's first cell counts the others.

A move_log that is too short goes on counting, so that its owner can try again with a longer one.
"""

from __future__ import annotations

from tablee.compute.jit import routine
from tablee.games.dice import notation
from tablee.games.dice.kernels.board import byte
from tablee.games.dice.kernels.planner import Array
from tablee.games.dice.kernels.tables import FACES, HAND_COUNT, HANDS, WITH_DIE

WORDS = tuple(
    notation.spell(verb, [notation.FACES[face] for face in hand])
    for verb in ("enchant", "roll", "keep", "score")
    for hand in HANDS
)
ENCHANT, ROLL, KEEP, SCORE = range(0, len(WORDS), HAND_COUNT)


@routine
def note(move_log: Array, verb: int, shown: int, order: int) -> None:
    """`shown` counts dice by slot, and `order` gives each slot's face."""
    hand = 0
    for slot in range(FACES):
        for _ in range(byte(shown, slot)):
            hand = WITH_DIE[hand, byte(order, slot)]
    move_log[0] += 1
    if move_log[0] < len(move_log):
        move_log[move_log[0]] = verb + hand
