"""How the expert plays its own seat in playouts: weighted clues, from what that seat can see.

A clue is a set of cards, or a mask, which stands for all or none. A move's appeal is the sum of
the weights of the clues that hold its card. `scripts/train_hunt_rollout_policy.py` learns them,
so run it after changing a clue.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from tablee.games.hunt.kernels import bits
from tablee.games.hunt.kernels.bits import FOURS, ONES, PASS, SLIDE, THREES, TWOS, USE
from tablee.games.hunt.kernels.lanes import Lanes, Rows, everywhere, in_lane, inline, where
from tablee.games.hunt.kernels.table import (
    ACTIONS,
    DECK,
    EXTRA,
    GIVE,
    HAND_SIZE,
    HANDS,
    LOOK,
    POT,
    SECOND_STEP,
    STEAL,
    TOP,
    House,
    captures_of,
    hand_of,
)

CLUES = 24
POWER_WEIGHTS = 3
WEIGHTS_SHAPE = (POWER_WEIGHTS + EXTRA + 1, CLUES)
"""A row for playing a 2, a 3 or a 4 rather than a 1, then for each action up to `EXTRA`."""

_LATE, _BIG_POT = 8, 7
_NEVER = -32768


@inline
def _held_and_twins(table: Rows, seat: int, drawn: Lanes) -> tuple[Lanes, Lanes]:
    hand, held, twins = hand_of(table, seat), drawn, everywhere(0)
    for slot in range(HAND_SIZE):
        held, twins = held | hand[slot], twins | held & hand[slot]
    return held, twins


@inline
def _hidden(table: Rows, house: House, seat: int, size: int) -> tuple[Lanes, Lanes, Lanes]:
    """The cards with at least one, two and three copies in the deck or in the others' hands."""
    once = twice = thrice = everywhere(0)
    mine = HANDS + seat * HAND_SIZE
    everyone = HANDS + house.players * HAND_SIZE
    for first, last in ((DECK, DECK + size - 1), (HANDS, mine), (mine + HAND_SIZE, everyone)):
        for row in range(first, last):
            card = table[row]
            once, twice, thrice = once | card, twice | once & card, thrice | twice & card
    return once, twice, thrice


@inline
def _with_four(cards: Lanes) -> Lanes:
    """The whole types whose 4 is in the set."""
    return (cards >> 3 & ONES) * 15


@inline
def cards(
    table: Rows, house: House, weights: NDArray[np.int16], seat: int, size: int, legal: Lanes
) -> Lanes:
    """The legal cards of the most appealing number. It always wins the pile if it can."""
    top = table[TOP]
    captures = legal & captures_of(table, house, seat, top)
    legal = bits.either(captures, legal)
    held, twins = _held_and_twins(table, seat, table[DECK + size - 1])
    once, twice, thrice = _hidden(table, house, seat, size)
    # Shifted a type, so that a card's bit tells of the card that would beat it, or beat that one.
    threat, threats, many_threats = bits.prey(once), bits.prey(twice), bits.prey(thrice)
    answer, held_threat = bits.predators(held), bits.prey(held)
    clues = (
        legal,
        captures,
        legal & ~(captures | bits.family(top)),
        everywhere(size) <= _LATE,
        everywhere(size) <= house.players,
        (table[POT] >= _BIG_POT) & (captures == 0),
        twins,
        bits.weaker(held),
        bits.stronger(legal),
        _with_four(held),
        _with_four(twins),
        threat,
        threats,
        many_threats,
        _with_four(threat),
        _with_four(threats),
        _with_four(many_threats),
        held_threat | bits.weaker(held_threat),
        _with_four(held_threat),
        answer | bits.weaker(answer),
        _with_four(answer),
        _with_four(bits.predators(twins)),
        _with_four(bits.predators(twice)),
        _with_four(twice),
    )
    best = legal & ONES
    best_appeal = where(best, 0, _NEVER)
    for row in range(POWER_WEIGHTS):
        numbered = legal & TWOS << row
        appeal = where(numbered, _appeal(numbered, clues, weights, row), _NEVER)
        best = where(appeal > best_appeal, numbered, best)
        best_appeal = where(appeal > best_appeal, appeal, best_appeal)
    return best


@inline
def power(
    table: Rows, weights: NDArray[np.int16], step: int, seat: int, size: int, legal: Lanes
) -> Lanes:
    """Part with the most appealing card, if it has any appeal. All lanes have the same hunter."""
    action, top = in_lane(table[ACTIONS + seat], 0), table[TOP]
    if action == STEAL:
        loot = bits.highest(legal)
        return loot & -loot
    if (action == LOOK or action > GIVE) and step != SECOND_STEP:
        return legal & USE
    held, twins = _held_and_twins(table, seat, everywhere(0))
    beating, follows = bits.beating(top), bits.family(top)
    is_stuck, beatable = held & beating == 0, bits.prey(held | bits.weaker(held))
    clues = (
        everywhere(-1),
        everywhere(TWOS),
        everywhere(THREES),
        everywhere(FOURS),
        held if action == LOOK else twins,
        bits.weaker(held),
        bits.stronger(held),
        _with_four(held),
        follows,
        follows & FOURS,
        bits.predators(follows),
        beating,
        beating & FOURS,
        beating & is_stuck,
        beatable,
        beatable & is_stuck,
        is_stuck,
        is_stuck & (held & follows == 0),
        is_stuck & (table[POT] >= _BIG_POT),
        top & TWOS != 0,
        top & THREES != 0,
        top & FOURS != 0,
        bits.weaker(top),
        everywhere(size) <= _LATE,
    )
    row, best = POWER_WEIGHTS + action, legal & PASS
    best_appeal = everywhere(_NEVER if action == EXTRA else 0)
    # The slot after the hand's is the deck's top card.
    first = HAND_SIZE if action == LOOK else 0
    for slot in range(first, HAND_SIZE + (action in (LOOK, EXTRA))):
        card = table[DECK + size - 1] if slot == HAND_SIZE else hand_of(table, seat)[slot]
        move = legal & SLIDE if action == LOOK else legal & card
        appeal = where(move, _appeal(card, clues, weights, row), _NEVER)
        best = where(appeal > best_appeal, move, best)
        best_appeal = where(appeal > best_appeal, appeal, best_appeal)
    return best


@inline
def _appeal(card: Lanes, clues: tuple[Lanes, ...], weights: NDArray[np.int16], row: int) -> Lanes:
    appeal = everywhere(0)
    for index in range(CLUES):
        appeal += where(card & clues[index], weights[row, index], 0)
    return appeal
