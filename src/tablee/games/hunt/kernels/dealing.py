"""Dealing the cards that a seat can't place, in the light of how the others have played.

A sight is a table with 0 for each hidden card, followed by the rows below.
"""

from __future__ import annotations

from tablee.games.hunt.kernels import bits
from tablee.games.hunt.kernels.bits import CARD_KINDS, EVERY_CARD, ONES
from tablee.games.hunt.kernels.lanes import (
    Rows,
    anywhere,
    everywhere,
    inline,
    routine,
    rows_from,
    where,
)
from tablee.games.hunt.kernels.rng import below
from tablee.games.hunt.kernels.table import (
    DECK,
    HAND_SIZE,
    HANDS,
    MOST_SEATS,
    MOST_TURNS,
    PILE,
    POT,
    RNG,
    TABLE_ROWS,
    TOP,
    House,
    captures_of,
    next_seat,
    recount,
    turns,
    worth,
)

UNSEEN = TABLE_ROWS
"""For each card, how many copies are still to be dealt."""
PLAYS = UNSEEN + CARD_KINDS
"""Two rows for each turn played: the pile's top card, and the card played or discarded."""
SIGHT_ROWS = PLAYS + 2 * MOST_TURNS

ODDS_ROWS = (MOST_SEATS + 1) * CARD_KINDS
"""For each hand, then for the deck, how likely a copy of each card is to go there, relatively."""

_ONE_DRAW = 16
# What a play leaves of a card's odds, in sixteenths. Players keep their big cards, and seldom
# hold the twin of the one played.
_IF_SMALLER, _IF_SAME, _OTHERWISE = 2, 9, 15


@inline
def even_odds(odds: Rows) -> None:
    for row in range(ODDS_ROWS):
        odds[row] = HAND_SIZE * _ONE_DRAW


@routine
def infer_odds(odds: Rows, sight: Rows, house: House) -> None:
    """Each draw adds to every card's odds. Then a card that had to be played is ruled out."""
    even_odds(odds)
    seat = 0
    for turn in range(turns(house)):
        top, card = sight[PLAYS + 2 * turn], sight[PLAYS + 2 * turn + 1]
        if not anywhere(card):
            break
        captures, follows = captures_of(sight, house, seat, top), bits.family(top)
        overlooked = where(card & follows, captures & -int(house.must_capture), captures | follows)
        ruled_out = where(card & captures, 0, overlooked)
        rivals = where(card & captures, captures, where(card & follows, follows, EVERY_CARD))
        smaller = rivals & ONES * (bits.numbers(card) - 1)
        for kind in range(CARD_KINDS):
            bit, row = 1 << kind, seat * CARD_KINDS + kind
            left = where(smaller & bit, _IF_SMALLER, where(card & bit, _IF_SAME, _OTHERWISE))
            # Never 0: a power may bring any card, and every hand must be filled.
            odds[row] = where(ruled_out & bit, 0, (odds[row] + _ONE_DRAW) * left >> 4) | 1
        seat = next_seat(house, seat)


@routine
def _fill(sight: Rows, places: Rows, count: int, odds: Rows) -> None:
    """Deal to the empty places among those rows. They are the same in every lane."""
    unseen, left = rows_from(sight, UNSEEN), everywhere(0)
    for kind in range(CARD_KINDS):
        left += unseen[kind] * odds[kind]
    for place in range(count):
        if anywhere(places[place]):
            continue
        rank, card = below(rows_from(sight, RNG), left), everywhere(0)
        for kind in range(CARD_KINDS):
            rank -= unseen[kind] * odds[kind]
            found = (rank < 0) & (card == 0)
            unseen[kind] += found
            card |= found & 1 << kind
            left -= found & odds[kind]
        places[place] = card


@routine
def deal(sight: Rows, odds: Rows, house: House, size: int) -> None:
    for seat in range(house.players):
        hand = rows_from(sight, HANDS + seat * HAND_SIZE)
        _fill(sight, hand, int(HAND_SIZE), rows_from(odds, seat * CARD_KINDS))
    even, must_flip = rows_from(odds, MOST_SEATS * CARD_KINDS), not anywhere(sight[TOP])
    _fill(sight, rows_from(sight, TOP), int(must_flip), even)
    if must_flip:
        sight[POT] = worth(house, sight[TOP])
        recount(rows_from(sight, PILE), everywhere(0), sight[TOP])
    _fill(sight, rows_from(sight, DECK), size, even)
