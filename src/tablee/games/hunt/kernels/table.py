"""The rules on lanes. A table is rows of lanes, and a lane holds one game.

Unlike the readable rules, it shuffles once. With `size` cards left, the deck's top card is row
`DECK + size - 1`, and it stays there, as a hand's sixth card, until the turn ends.
"""

from __future__ import annotations

from typing import NamedTuple

from tablee.games.hunt.kernels import bits
from tablee.games.hunt.kernels.bits import LOOK, PASS, SLIDE
from tablee.games.hunt.kernels.lanes import (
    Lanes,
    Rows,
    anywhere,
    everywhere,
    inline,
    rows_from,
    where,
)
from tablee.games.hunt.kernels.rng import LUCK_ROWS, below

PACK_SIZE, HAND_SIZE, MOST_SEATS, MOST_TURNS = 48, 5, 4, 37

DECK = 0
HANDS = DECK + MOST_TURNS
TOP = HANDS + MOST_SEATS * HAND_SIZE
POT = TOP + 1
"""What the pile is worth."""
SCORES = POT + 1
HUNTERS = SCORES + MOST_SEATS
LOOKING = HUNTERS + MOST_SEATS
"""Not 0 while the tracker looks at the deck's top card."""
LUCK = LOOKING + 1
TABLE_ROWS = LUCK + LUCK_ROWS

TRACKER, TRAPPER, TRADER, PILFERER = range(4)
POWER_STEP, SLIDE_STEP, PLAY_STEP = range(3)
STEPS = 3

_BURIED = (bits.ONES | bits.TWOS) & ~bits.SAUSAGES
_TRADED = bits.FOURS & ~bits.MONSTERS


class House(NamedTuple):
    players: int
    has_hunters: bool
    must_capture: bool
    counts_cards: bool


@inline
def turns(house: House) -> int:
    """Also the deck's size after the deal."""
    return PACK_SIZE - HAND_SIZE * house.players - 1


@inline
def next_seat(house: House, seat: int) -> int:
    return seat + 1 if seat + 1 < house.players else 0


@inline
def hand_of(table: Rows, seat: int) -> Rows:
    return rows_from(table, HANDS + seat * HAND_SIZE)


@inline
def held(table: Rows, seat: int) -> Lanes:
    hand = hand_of(table, seat)
    return hand[0] | hand[1] | hand[2] | hand[3] | hand[4]


@inline
def worth(house: House, card: Lanes) -> Lanes:
    return everywhere(1) if house.counts_cards else bits.number(card)


@inline
def exchange(hand: Rows, lost: Lanes, gained: Lanes) -> None:
    """Replace one copy of `lost`. Where the hand has none, nothing changes."""
    for slot in range(HAND_SIZE):
        found = hand[slot] & lost
        hand[slot] = where(found, gained, hand[slot])
        lost ^= found


@inline
def put_under(table: Rows, size: int, puts: Lanes, card: Lanes) -> None:
    """Where `puts`, the deck loses its top card and gets `card` at the bottom."""
    for row in range(DECK, DECK + size):
        card, table[row] = table[row], where(puts, card, table[row])


@inline
def power_moves(table: Rows, seat: int, size: int) -> Lanes:
    """Nothing where the power is not offered."""
    hunter, top, hand = table[HUNTERS + seat], table[TOP], held(table, seat)
    moves = (hunter == TRADER) & where(top & _TRADED, PASS | hand & bits.family(top) & ~top, 0)
    moves |= (hunter == PILFERER) & where(top & bits.SAUSAGES, PASS | hand, 0)
    if size > 1:
        moves |= (hunter == TRACKER) & (PASS | LOOK)
        moves |= (hunter == TRAPPER) & (PASS | hand & _BURIED)
    return moves


@inline
def card_moves(table: Rows, house: House, seat: int, size: int) -> Lanes:
    top, hand = table[TOP], held(table, seat) | table[DECK + size - 1]
    captures, follows = hand & bits.beating(top), hand & bits.family(top)
    playable = bits.either(captures, follows) if house.must_capture else captures | follows
    return bits.either(playable, hand)


@inline
def legal_moves(table: Rows, house: House, step: int, seat: int, size: int) -> Lanes:
    if step == PLAY_STEP:
        return card_moves(table, house, seat, size)
    if step == POWER_STEP:
        return power_moves(table, seat, size)
    return where(table[LOOKING], SLIDE | PASS, 0)


@inline
def use_power(table: Rows, house: House, seat: int, size: int, move: Lanes) -> Lanes:
    """Make a move of either of a power's steps. Returns the card that it brings or shows."""
    hunter, top, drawn = table[HUNTERS + seat], table[TOP], table[DECK + size - 1]
    card = move & bits.EVERY_CARD
    swapped, given = card & (hunter == TRADER), card & (hunter == PILFERER)
    table[LOOKING] = move & LOOK
    gained = drawn
    if anywhere(swapped):
        table[POT] += where(swapped, worth(house, swapped) - worth(house, top), 0)
        table[TOP] = bits.either(swapped, top)
        gained = where(swapped, top, gained)
    # Drawn in every lane, so that no game's luck depends on the games beside it.
    chosen_slot = below(rows_from(table, LUCK), everywhere(HAND_SIZE))
    if anywhere(given):
        victim = hand_of(table, next_seat(house, seat))
        for slot in range(HAND_SIZE):
            taken = given & (chosen_slot == slot)
            gained = where(taken, victim[slot], gained)
            victim[slot] = bits.either(taken, victim[slot])
    buried = where(move & SLIDE, drawn, card & (hunter == TRAPPER))
    if anywhere(buried):
        put_under(table, size, buried, buried)
    exchange(hand_of(table, seat), card, gained)
    return gained


@inline
def play_card(table: Rows, house: House, seat: int, size: int, card: Lanes) -> None:
    top, pot = table[TOP], table[POT]
    won = where(card & bits.beating(top), pot, 0)
    on_pile = won | card & bits.family(top)
    table[SCORES + seat] += won
    table[POT] = where(on_pile, pot - won + worth(house, card), pot)
    table[TOP] = where(on_pile, card, top)
    exchange(hand_of(table, seat), card, table[DECK + size - 1])
