"""What a seat remembers in a batch, as `memory.py` does, and so all that its expert may know.

Notes have a table's deck and hands, with 0 where the seat can't tell the card.
"""

from __future__ import annotations

from tablee.games.hunt.kernels import bits
from tablee.games.hunt.kernels.bits import CARD_KINDS, LOOK, SLIDE
from tablee.games.hunt.kernels.dealing import PLAYS, UNSEEN
from tablee.games.hunt.kernels.lanes import Lanes, Rows, everywhere, inline, routine, where
from tablee.games.hunt.kernels.table import (
    DECK,
    HAND_SIZE,
    HANDS,
    HUNTERS,
    LUCK,
    PILFERER,
    PLAY_STEP,
    TOP,
    TRADER,
    TRAPPER,
    House,
    exchange,
    hand_of,
    next_seat,
    put_under,
)

NOTE_ROWS = TOP


@routine
def _note_trade(hand: Rows, lost: Lanes, gained: Lanes, lost_unseen: Lanes) -> None:
    """Strike one copy of `lost` off, or all where a card left unseen; then write `gained` in."""
    exchange(hand, lost, everywhere(0))
    for slot in range(HAND_SIZE):
        kept = where(lost_unseen, 0, hand[slot])
        hand[slot] = bits.either(kept, gained)
        gained = where(kept, gained, 0)


@routine
def note_move(
    known_cards: Rows,
    watcher: int,
    table: Rows,
    house: House,
    step: int,
    seat: int,
    size: int,
    move: Lanes,
    brought: Lanes,
) -> None:
    """`brought` is the card that the move drew, showed, swapped for or took."""
    nothing, hand, victim = everywhere(0), hand_of(known_cards, seat), next_seat(house, seat)
    on_deck, is_mine = known_cards[DECK + size - 1], everywhere(seat) == watcher
    if step == PLAY_STEP:
        # The card comes in before one goes out, so a card drawn and played changes nothing.
        changes = move != on_deck
        _note_trade(hand, move & changes, on_deck & changes, nothing)
        return
    hunter, card = table[HUNTERS + seat], move & bits.EVERY_CARD
    buried, swapped = card & (hunter == TRAPPER), card & (hunter == TRADER)
    given = card & (hunter == PILFERER)
    seen = given & (is_mine | (everywhere(victim) == watcher))
    gained = where(buried, on_deck, where(swapped | seen, brought, 0))
    _note_trade(hand, swapped | seen, gained, buried | given & ~seen)
    _note_trade(hand_of(known_cards, victim), where(seen, brought, 0), seen, given & ~seen)
    known_cards[DECK + size - 1] = where(move & LOOK & is_mine, brought, on_deck)
    put_under(known_cards, size, buried | move & SLIDE, where(buried, buried & is_mine, on_deck))


@inline
def _sort(hand: Rows) -> None:
    for last in range(HAND_SIZE - 1, 0, -1):
        for slot in range(last):
            left, right = hand[slot], hand[slot + 1]
            hand[slot] = where(left > right, left, right)
            hand[slot + 1] = where(left > right, right, left)


@routine
def see(
    sight: Rows, table: Rows, known_cards: Rows, house: House, step: int, seat: int, size: int
) -> None:
    """The table as the seat to act sees it: hidden cards leave their places and join `UNSEEN`."""
    for row in range(PLAYS):
        sight[row] = table[row] if TOP <= row < LUCK else everywhere(0)
    mine = HANDS + seat * HAND_SIZE
    for row in range(HANDS + house.players * HAND_SIZE):
        if DECK + size <= row < HANDS:
            continue
        is_drawn = step == PLAY_STEP and row == DECK + size - 1
        sight[row] = table[row] if is_drawn or mine <= row < mine + HAND_SIZE else known_cards[row]
        for kind in range(CARD_KINDS):
            sight[UNSEEN + kind] += (sight[row] == 1 << kind) - (table[row] == 1 << kind)
    # A view lists a hand in order, the card just drawn included.
    for holder in range(house.players):
        _sort(hand_of(sight, holder))
    if step == PLAY_STEP:
        hand, drawn = hand_of(sight, seat), sight[DECK + size - 1]
        for slot in range(HAND_SIZE):
            card = hand[slot]
            hand[slot], drawn = where(card > drawn, card, drawn), where(card > drawn, drawn, card)
        sight[DECK + size - 1] = drawn
