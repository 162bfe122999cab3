"""The cards: those of the usual game, and all that a class may add."""

from __future__ import annotations

TYPES = ("M", "A", "S")
NUMBERS = (1, 2, 3, 4)
CARDS = tuple(f"{kind}{number}" for kind in TYPES for number in NUMBERS)
CARDS_PER_TYPE = 16
HAND_SIZE = 5
HUNTERS = ("tracker", "trapper", "trader", "pilferer")

PREY = {"M": "A", "A": "S", "S": "M"}
"""A monster catches an animal, an animal eats a sausage, a sausage scares a monster."""

TERMS = {"M": "monster", "A": "animal", "S": "sausage", "D": "dragon", "E": "elf"}
"""Every family that a game may have, with its word in the catalogues."""
EVERY_CARD = tuple(f"{kind}{number}" for kind in TERMS for number in range(1, 10))
FOLLOWS = {top: frozenset(card for card in EVERY_CARD if card[0] == top[0]) for top in EVERY_CARD}

Cards = tuple[str, ...]


def number(card: str) -> int:
    return int(card[1])


def with_card(cards: Cards, card: str) -> Cards:
    """Sorted, so that a hand's order tells nothing of how its cards came."""
    return tuple(sorted((*cards, card)))


def without_card(cards: Cards, card: str) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
