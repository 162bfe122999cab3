"""The hunt as numbers, for the adapters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import get_args

from tablee.core.options import Options
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.cards import (
    CARDS,
    CARDS_PER_TYPE,
    HAND_SIZE,
    HUNTERS,
    NUMBERS,
    TYPES,
    number,
)
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.learning_histories import Histories
from tablee.games.hunt.state import UsualStep, power_of
from tablee.games.hunt.tiles import NO_POWER, Power, cards_in
from tablee.games.hunt.view import HuntView

_ALL_CARDS = CARDS_PER_TYPE * len(TYPES)
_LONGEST_TURN = len(("look", "peek", "slide", "draw", "play"))


def _with_each_card(*verbs: str) -> tuple[str, ...]:
    return tuple(f"{verb} {card}" for verb in verbs for card in CARDS)


_USUAL_MOVES = (
    *_with_each_card("play", "discard", "bury", "swap", "give"),
    "pass",
    "look",
    "slide",
)
MOVES = (*_USUAL_MOVES, "extra", "spy", *_with_each_card("steal"))
OUTCOMES = (
    *_with_each_card("deal", "flip", "draw", "peek", "take"),
    *(f"hunter {hunter}" for hunter in HUNTERS),
)


def _turns(players: int) -> int:
    """Also the deck's size after the deal."""
    return _ALL_CARDS - players * HAND_SIZE - 1


def action_count(options: Options) -> int:
    return len(MOVES if HouseRules.of(options).has_invented_powers else _USUAL_MOVES)


def longest_game(players: int, options: Options) -> int:
    return players * (1 + HAND_SIZE) + 1 + _turns(players) * _LONGEST_TURN


def best_score(options: Options) -> int:
    return _ALL_CARDS * (max(NUMBERS) + HouseRules.of(options).has_invented_powers)


def _unseen(view: HuntView) -> Counter[str]:
    """The cards that the seat can't place."""
    unseen = Counter(view.house_rules.deck)
    placed = filter(None, (view.peeked, *view.under))
    unseen.subtract(chain(view.hand, view.pile, view.discards, placed, *view.won, *view.known))
    return unseen


def features(view: HuntView) -> dict[str, list[float]]:
    """Lists by seat start with the viewer's own. A count is a share of that card's copies."""
    players, copies = len(view.hand_sizes), view.house_rules.copies
    seats = [((view.seat or 0) + offset) % players for offset in range(players)]
    hunters = dict(enumerate(view.hunters))
    rules, powers = view.house_rules, {seat: power_of(view, seat) for seat in seats}
    all_points = max(rules.total(rules.deck, one) for one in (NO_POWER, *rules.in_play.values()))

    def shares(cards: Iterable[str]) -> list[float]:
        counts = Counter(cards)
        return [counts[card] / (copies[number(card) - 1] or 1) for card in CARDS]

    under: list[float] = [card == placed for placed in view.under for card in (*CARDS, None)]
    usual: dict[str, list[float]] = {
        "seat": [seat == view.seat for seat in range(players)],
        "turn": [seat == view.turn for seat in seats],
        "step": [step == view.step for step in get_args(UsualStep)],
        "hunters": [hunters.get(seat) == hunter for seat in seats for hunter in HUNTERS],
        "hand": shares(view.hand),
        "hand_sizes": [view.hand_sizes[seat] / (HAND_SIZE + 1) for seat in seats],
        "known": [share for seat in seats[1:] for share in shares(view.known[seat])],
        "top": [(card,) == view.pile[-1:] for card in CARDS],
        "pile": shares(view.pile),
        "discards": shares(view.discards),
        "won": [share for seat in seats for share in shares(view.won[seat])],
        "scores": [rules.total(view.won[seat], powers[seat]) / all_points for seat in seats],
        "unseen": shares(_unseen(view).elements()),
        "deck_size": [view.deck_size / _ALL_CARDS],
        "peeked": [card == view.peeked for card in CARDS],
        "under": under + [0.0] * (_turns(players) * (len(CARDS) + 1) - len(under)),
    }
    if not rules.has_invented_powers:
        return usual
    return usual | {
        "extra_step": [view.step == "extra", view.step == "bury"],
        "powers": [flag for seat in seats for flag in _tiles(powers[seat])],
    }


def _tiles(power: Power) -> list[bool]:
    sets = (cards_in(power.when), cards_in(power.cards))
    return [action == power.do for action in ACTIONS] + [
        card in one for one in sets for card in CARDS
    ]


resampler = Histories
