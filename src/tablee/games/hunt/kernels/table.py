"""The rules on lanes. A table is rows of lanes, and a lane holds one game.

Unlike the readable rules, it shuffles once. With `size` cards left, the deck's top card is row
`DECK + size - 1`, and it stays there, as a hand's sixth card, until the turn ends.
"""

from __future__ import annotations

from typing import NamedTuple

from tablee.games.hunt.kernels import bits
from tablee.games.hunt.kernels.bits import CARD_KINDS, PASS, SLIDE, USE
from tablee.games.hunt.kernels.lanes import (
    Lanes,
    Rows,
    anywhere,
    everywhere,
    inline,
    routine,
    rows_from,
    where,
)
from tablee.games.hunt.kernels.rng import RNG_ROWS, below

PACK_SIZE, HAND_SIZE, MOST_SEATS, MOST_TURNS = 48, 5, 4, 37

DECK = 0
HANDS = DECK + MOST_TURNS
TOP = HANDS + MOST_SEATS * HAND_SIZE
POT = TOP + 1
"""What the pile is worth."""
SCORES = POT + 1
HUNTERS = SCORES + MOST_SEATS
ACTIONS = HUNTERS + MOST_SEATS
"""With the next two, the tiles of each seat's power."""
WHENS = ACTIONS + MOST_SEATS
TARGETS = WHENS + MOST_SEATS
PENDING = TARGETS + MOST_SEATS
"""Not 0 between the two steps of a `look` or an `extra`."""
PILE = PENDING + 1
"""How many of each card the pile has, then each seat has won. Kept only if `tracks_cards`."""
WON = PILE + CARD_KINDS
RNG = WON + MOST_SEATS * CARD_KINDS
TABLE_ROWS = RNG + RNG_ROWS

LOOK, BURY, SWAP, GIVE, EXTRA, SPY, STEAL, BOOST, BONUS = range(9)
POWER_STEP, SECOND_STEP, PLAY_STEP = range(3)
STEPS = 3


class House(NamedTuple):
    players: int
    has_hunters: bool
    must_capture: bool
    counts_cards: bool
    actions: int
    """A bit for each action in play, so that a game pays nothing for the others."""
    has_invented_powers: bool


@inline
def has(house: House, action: int) -> int:
    return house.actions >> action & 1


@inline
def tracks_cards(house: House) -> int:
    return house.actions & (1 << STEAL | 1 << BONUS)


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
def won_by(table: Rows, seat: int) -> Rows:
    return rows_from(table, WON + seat * CARD_KINDS)


@inline
def count_in(counts: Rows, cards: Lanes) -> Lanes:
    found = everywhere(0)
    for kind in range(CARD_KINDS):
        found += where(cards & 1 << kind, counts[kind], 0)
    return found


@inline
def recount(counts: Rows, lost: Lanes, gained: Lanes) -> None:
    for kind in range(CARD_KINDS):
        counts[kind] += (lost == 1 << kind) - (gained == 1 << kind)


@inline
def bonus_cards(table: Rows, seat: int) -> Lanes:
    return table[TARGETS + seat] & (table[ACTIONS + seat] == BONUS)


@inline
def captures_of(table: Rows, house: House, seat: int, top: Lanes) -> Lanes:
    """The cards with which that seat beats `top`."""
    captures = bits.beating(top)
    if has(house, BOOST):
        boosted = table[TARGETS + seat] & (table[ACTIONS + seat] == BOOST)
        captures |= where(top & table[WHENS + seat], boosted & captures >> 1 & 0x777, 0)
    return captures


@inline
def power_moves(table: Rows, house: House, seat: int, size: int) -> Lanes:
    """Nothing where the power is not offered."""
    action, targets, top = table[ACTIONS + seat], table[TARGETS + seat], table[TOP]
    usable = held(table, seat) & targets
    moves = (action == SWAP) & (PASS | usable & bits.family(top) & ~top)
    moves |= (action == GIVE) & (PASS | usable)
    moves |= (action == SPY) & (PASS | USE)
    if size > 1:
        moves |= ((action == LOOK) | (action == EXTRA)) & (PASS | USE)
        moves |= (action == BURY) & (PASS | usable)
    if has(house, STEAL):
        won, loot = won_by(table, next_seat(house, seat)), everywhere(0)
        for kind in range(CARD_KINDS):
            loot |= where(won[kind], targets & 1 << kind, 0)
        moves |= (action == STEAL) & where(loot, PASS | loot, 0)
    return where(top & table[WHENS + seat], moves, 0)


@inline
def second_moves(table: Rows, house: House, seat: int, size: int) -> Lanes:
    """As at a turn's end, the card that an `extra` drew is still the deck's top one."""
    moves = everywhere(SLIDE | PASS)
    if has(house, EXTRA):
        hand = held(table, seat) | table[DECK + size - 1]
        moves = where(table[ACTIONS + seat] == EXTRA, hand, moves)
    return where(table[PENDING], moves, 0)


@inline
def card_moves(table: Rows, house: House, seat: int, size: int) -> Lanes:
    top, hand = table[TOP], held(table, seat) | table[DECK + size - 1]
    captures, follows = hand & captures_of(table, house, seat, top), hand & bits.family(top)
    playable = bits.either(captures, follows) if house.must_capture else captures | follows
    return bits.either(playable, hand)


@inline
def legal_moves(table: Rows, house: House, step: int, seat: int, size: int) -> Lanes:
    if step == PLAY_STEP:
        return card_moves(table, house, seat, size)
    if step == POWER_STEP:
        return power_moves(table, house, seat, size)
    return second_moves(table, house, seat, size)


@routine
def _steal(table: Rows, house: House, seat: int, card: Lanes) -> None:
    victim, points = next_seat(house, seat), where(card, worth(house, card), 0)
    table[SCORES + seat] += points
    table[SCORES + victim] -= points + where(card & bonus_cards(table, victim), 1, 0)
    recount(won_by(table, victim), card, everywhere(0))
    recount(won_by(table, seat), everywhere(0), card)


@inline
def use_power(table: Rows, house: House, seat: int, size: int, move: Lanes) -> Lanes:
    """Make a move of either of a power's steps. Returns the card that it brings or shows."""
    action, top, drawn = table[ACTIONS + seat], table[TOP], table[DECK + size - 1]
    card = move & bits.EVERY_CARD
    if has(house, STEAL):
        _steal(table, house, seat, card & (action == STEAL))
        card &= action != STEAL
    swapped, given = card & (action == SWAP), card & (action == GIVE)
    table[PENDING] = move & USE & (action != SPY)
    gained = drawn
    if anywhere(swapped):
        table[POT] += where(swapped, worth(house, swapped) - worth(house, top), 0)
        table[TOP] = bits.either(swapped, top)
        gained = where(swapped, top, gained)
        if tracks_cards(house):
            recount(rows_from(table, PILE), top, table[TOP])
    # Drawn in every lane, so that no game's numbers depend on the games beside it.
    chosen_slot = below(rows_from(table, RNG), everywhere(HAND_SIZE))
    if anywhere(given):
        victim = hand_of(table, next_seat(house, seat))
        for slot in range(HAND_SIZE):
            taken = given & (chosen_slot == slot)
            gained = where(taken, victim[slot], gained)
            victim[slot] = bits.either(taken, victim[slot])
    buried = where(move & SLIDE, drawn, card ^ swapped ^ given)
    if anywhere(buried):
        put_under(table, size, buried, buried)
    exchange(hand_of(table, seat), card, gained)
    return gained


@routine
def _track_play(table: Rows, seat: int, wins: Lanes, added: Lanes) -> None:
    pile, won = rows_from(table, PILE), won_by(table, seat)
    table[SCORES + seat] += count_in(pile, where(wins, bonus_cards(table, seat), 0))
    for kind in range(CARD_KINDS):
        taken = where(wins, pile[kind], 0)
        won[kind] += taken
        pile[kind] -= taken + (added == 1 << kind)


@inline
def play_card(table: Rows, house: House, seat: int, size: int, card: Lanes) -> None:
    top, pot = table[TOP], table[POT]
    won = where(card & captures_of(table, house, seat, top), pot, 0)
    on_pile = won | card & bits.family(top)
    table[SCORES + seat] += won
    table[POT] = where(on_pile, pot - won + worth(house, card), pot)
    table[TOP] = where(on_pile, card, top)
    exchange(hand_of(table, seat), card, table[DECK + size - 1])
    if tracks_cards(house):
        _track_play(table, seat, won, where(on_pile, card, 0))
