"""From the readable rules' words to the kernels' bits, and back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.core.errors import SetupError
from tablee.games.hunt.baskets import score_of
from tablee.games.hunt.cards import CARDS, HAND_SIZE, HUNTERS, Cards
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.kernels import dealing, table
from tablee.games.hunt.kernels.bits import USE
from tablee.games.hunt.kernels.table import House
from tablee.games.hunt.pieces import LIMITATION
from tablee.games.hunt.state import Public, power_of
from tablee.games.hunt.tiles import Power, cards_in
from tablee.games.hunt.view import HuntView

NAMES = {1 << index: name for index, name in enumerate((*CARDS, "use", "slide", "pass"))}
BITS = {name: bit for bit, name in NAMES.items()} | dict.fromkeys(("look", "extra", "spy"), USE)
ACTIONS = ("look", "bury", "swap", "give", "extra", "spy", "steal", "boost", "bonus")
"""In the kernels' order."""
STEPS = {
    **dict.fromkeys(("hunter", "deal", "flip", "power", "take"), table.POWER_STEP),
    **dict.fromkeys(("peek", "slide", "extra", "bury"), table.SECOND_STEP),
    **dict.fromkeys(("redraw", "draw", "play"), table.PLAY_STEP),
}
"""The kernels' step that takes over from each readable one."""


class Position(NamedTuple):
    """The first arguments of a search. `rows` is one lane of a sight, with 0 for unknown cards."""

    rows: NDArray[np.int16]
    house: House
    step: int
    seat: int
    size: int


def bit_of(move: str) -> int:
    return BITS[move.rpartition(" ")[2]]


def house_of(rules: HouseRules, players: int) -> House:
    if not rules.fits_kernels:
        raise SetupError(LIMITATION)
    actions = sum({1 << ACTIONS.index(power.do) for power in rules.in_play.values()})
    must_capture, counts_cards = rules.capture == "forced", rules.score == "cards"
    return House(
        players, rules.hunters, must_capture, counts_cards, actions, rules.has_invented_powers
    )


def hunter_rows(hunter: str, power: Power) -> tuple[int, int, int, int]:
    """Its rows from `HUNTERS` to `TARGETS`."""
    when, targets = (
        sum(BITS.get(card, 0) for card in cards_in(tile)) for tile in (power.when, power.cards)
    )
    return HUNTERS.index(hunter), ACTIONS.index(power.do), when, targets


def position(
    public: Public | HuntView,
    hands: Sequence[Cards],
    deck: Sequence[str | None],
    step: int,
    seat: int,
) -> Position:
    """`hands` are the known cards, and `deck` goes from the top down. A sixth card is drawn."""
    rules, rows = public.house_rules, np.zeros(dealing.SIGHT_ROWS, np.int16)
    house = house_of(rules, len(hands))

    def write(first: int, values: Iterable[int]) -> None:
        listed = list(values)
        rows[first : first + len(listed)] = listed

    unseen = Counter(rules.deck)
    unseen.subtract(chain(public.pile, public.discards, *public.won, *hands, filter(None, deck)))
    from_top = [BITS[card] if card else 0 for card in deck]
    for holder, hand in enumerate(hands):
        cards = sorted((BITS[card] for card in hand), reverse=True)
        write(table.HANDS + holder * HAND_SIZE, cards[:HAND_SIZE])
        from_top = cards[HAND_SIZE:] + from_top
    write(table.DECK, reversed(from_top))
    write(table.TOP, (BITS[card] for card in public.pile[-1:]))
    write(table.SCORES, (score_of(public, holder) for holder in range(len(hands))))
    for holder, hunter in enumerate(public.hunters):
        own = slice(table.HUNTERS + holder, table.PENDING, table.MOST_SEATS)
        rows[own] = hunter_rows(hunter, power_of(public, holder))
    write(table.PILE, (heap.count(card) for heap in (public.pile, *public.won) for card in CARDS))
    write(dealing.UNSEEN, (unseen[card] for card in CARDS))
    write(dealing.PLAYS, (BITS[card] for play in public.plays for card in play))
    rows[table.POT] = rules.total(public.pile)
    rows[table.PENDING] = USE * (step == table.SECOND_STEP)
    return Position(rows, house, step, seat, len(from_top))


def sight(view: HuntView) -> Position:
    """What the seat to act knows."""
    hands = [view.hand if seat == view.seat else known for seat, known in enumerate(view.known)]
    peeked = [view.peeked] if view.peeked else []
    shuffled = [None] * (view.deck_size - len(peeked) - len(view.under))
    return position(view, hands, [*peeked, *shuffled, *view.under], STEPS[view.step], view.turn)
