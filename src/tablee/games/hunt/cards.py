"""The cards, and which beats which."""

from __future__ import annotations

from collections.abc import Sequence

TYPES = ("M", "A", "S")
NUMBERS = (1, 2, 3, 4)
CARDS = tuple(f"{kind}{number}" for kind in TYPES for number in NUMBERS)
CARDS_PER_TYPE = 16
HAND_SIZE = 5
HUNTERS = ("tracker", "trapper", "trader", "pilferer")

PREY = {"M": "A", "A": "S", "S": "M"}
"""A monster catches an animal, an animal eats a sausage, a sausage scares a monster."""

Cards = tuple[str, ...]


def number(card: str) -> int:
    return int(card[1])


def beats(card: str, top: str, boost: int = 0) -> bool:
    return PREY[card[0]] == top[0] and number(card) + boost >= number(top)


CAPTURES = {top: frozenset(card for card in CARDS if beats(card, top)) for top in CARDS}
FOLLOWS = {top: frozenset(card for card in CARDS if card[0] == top[0]) for top in CARDS}


def full_deck(copies: Sequence[int]) -> Cards:
    return tuple(card for card in CARDS for _ in range(copies[number(card) - 1]))


def with_card(cards: Cards, card: str) -> Cards:
    """Sorted, so that a hand's order tells nothing of how its cards came."""
    return tuple(sorted((*cards, card)))


def without_card(cards: Cards, card: str) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
