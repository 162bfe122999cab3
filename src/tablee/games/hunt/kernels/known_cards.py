"""What a seat remembers in a batch, as `memory.py` does, and so all that its expert may know.

Its rows are a table's deck and hands, with 0 where the seat can't tell the card.
"""

from __future__ import annotations

from tablee.games.hunt.kernels import bits
from tablee.games.hunt.kernels.bits import CARD_KINDS, EVERY_CARD, SLIDE, USE
from tablee.games.hunt.kernels.dealing import PLAYS, UNSEEN
from tablee.games.hunt.kernels.lanes import Lanes, Rows, everywhere, inline, routine, where
from tablee.games.hunt.kernels.table import (
    ACTIONS,
    BURY,
    DECK,
    EXTRA,
    GIVE,
    HAND_SIZE,
    HANDS,
    PENDING,
    PLAY_STEP,
    RNG,
    SPY,
    SWAP,
    TARGETS,
    TOP,
    House,
    exchange,
    hand_of,
    next_seat,
    put_under,
)

KNOWN_ROWS = TOP


@routine
def _remember_trade(hand: Rows, lost: Lanes, gained: Lanes, forgets: Lanes) -> None:
    """Strike off one copy of each card of `lost`, or all where it `forgets`; then add `gained`."""
    exchange(hand, lost, everywhere(0))
    for slot in range(HAND_SIZE):
        kept = where(forgets, 0, hand[slot])
        hand[slot] = bits.either(kept, gained)
        gained = where(kept, gained, 0)


@routine
def remember_move(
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
        _remember_trade(hand, move & changes, on_deck & changes, nothing)
        return
    action, card, targets = table[ACTIONS + seat], move & EVERY_CARD, table[TARGETS + seat]
    buried, put_back = card & (action == BURY), card & (action == EXTRA)
    swapped, given = card & (action == SWAP), card & (action == GIVE)
    seen = given & (is_mine | (everywhere(victim) == watcher))
    unseen_gift, is_spy = given & ~seen, table[ACTIONS + watcher] == SPY
    left_unseen = buried | put_back | unseen_gift
    # After an extra card, the copy to strike off may be the one that has just come.
    suspects = where(left_unseen, targets & ~where(put_back, on_deck, 0), 0)
    gained = where(buried, on_deck, where(swapped | seen, brought, 0))
    _remember_trade(hand, swapped | seen | suspects, gained, left_unseen & ~is_spy)
    others = hand_of(known_cards, victim)
    taken = where(seen, brought, where(unseen_gift, EVERY_CARD, 0))
    _remember_trade(others, taken, seen, unseen_gift & ~is_spy)
    for slot in range(HAND_SIZE):
        spied = hand_of(table, victim)[slot]
        others[slot] = where(move & USE & is_mine & is_spy, spied, others[slot])
    known_cards[DECK + size - 1] = where(table[PENDING] & is_mine, brought, on_deck)
    under = buried | put_back
    put_under(known_cards, size, under | move & SLIDE, where(under, under & is_mine, on_deck))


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
        sight[row] = table[row] if TOP <= row < RNG else everywhere(0)
    mine = HANDS + seat * HAND_SIZE
    has_six = (everywhere(step) == PLAY_STEP) | table[PENDING] & (table[ACTIONS + seat] == EXTRA)
    for row in range(HANDS + house.players * HAND_SIZE):
        if DECK + size <= row < HANDS:
            continue
        sight[row] = table[row] if mine <= row < mine + HAND_SIZE else known_cards[row]
        if row == DECK + size - 1:
            sight[row] = where(has_six, table[row], sight[row])
        for kind in range(CARD_KINDS):
            sight[UNSEEN + kind] += (sight[row] == 1 << kind) - (table[row] == 1 << kind)
    # A view lists a hand in order, the card just drawn included.
    for holder in range(house.players):
        _sort(hand_of(sight, holder))
    hand, drawn = hand_of(sight, seat), sight[DECK + size - 1]
    for slot in range(HAND_SIZE):
        card = hand[slot]
        trades = has_six & (drawn > card)
        hand[slot], drawn = where(trades, drawn, card), where(trades, card, drawn)
    sight[DECK + size - 1] = drawn
