"""The combinatorics of five dice: what may be thrown, kept and counted."""

from __future__ import annotations

from collections import Counter
from functools import cache
from itertools import combinations, product

from tablee.games.dice.notation import DICE, FACES, Dice, spell


@cache
def every_roll(thrown: int) -> tuple[str, ...]:
    """One entry for each equally likely way that the dice can fall."""
    return tuple(spell("roll", faces) for faces in product(FACES, repeat=thrown))


@cache
def weighted_rolls(thrown: int) -> tuple[tuple[str, float], ...]:
    rolls = every_roll(thrown)
    return tuple((roll, ways / len(rolls)) for roll, ways in Counter(rolls).items())


@cache
def keeps(dice: Dice) -> tuple[str, ...]:
    kept = {some for size in range(DICE) for some in combinations(dice, size)}
    return tuple(sorted(spell("keep", some) for some in kept))


@cache
def counts(dice: Dice, enchanted: str) -> tuple[int, ...]:
    """For each row, its dice plus the enchanted dice. The enchanted row counts hers once."""
    wild = dice.count(enchanted)
    return tuple(wild if face == enchanted else dice.count(face) + wild for face in FACES)
