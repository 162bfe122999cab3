"""A power is made of tiles: what the hunter does, when, and with which cards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from tablee.games.hunt.cards import EVERY_CARD, HUNTERS, TERMS

DIGITS = "1234"
ANY = "MAS1234"
"""The signs of the usual game. A game with other cards has others."""

Tiles = dict[str, str]
"""A power as JSON: `do`, and any of `when` and `cards`."""


@lru_cache(maxsize=4096)
def cards_in(tile: str) -> frozenset[str]:
    return frozenset(card for card in EVERY_CARD if card[0] in tile and card[1] in tile)


def halves(tile: str) -> tuple[str, str]:
    """Its letters and its digits, each in order."""
    letters, digits = ("".join(s for s in signs if s in tile) for signs in (TERMS, "123456789"))
    return letters, digits


def in_full(tile: str, signs: str = ANY) -> str:
    """With no letter all of the game's families count, and with no digit all of its numbers."""
    return "".join(
        "".join(sign for sign in written if sign in known) or written or known
        for written, known in zip(halves(tile), halves(signs), strict=True)
    )


@dataclass(frozen=True, slots=True)
class Power:
    """`when` and `cards` are written in full: a card is in one if its letter and digit both are."""

    do: str
    when: str = ANY
    cards: str = ANY

    @classmethod
    def of(cls, tiles: Mapping[str, str], signs: str = ANY) -> Power:
        when, cards = (in_full(tiles.get(name, ""), signs) for name in ("when", "cards"))
        return cls(tiles["do"], when, cards)

    def tiles(self, signs: str = ANY) -> Tiles:
        """In the shortest spelling."""
        short = {
            name: "".join(half for half in halves(tile) if half not in halves(signs))
            for name, tile in (("when", self.when), ("cards", self.cards))
        }
        return {"do": self.do, **{name: tile for name, tile in short.items() if tile}}


NO_POWER = Power("")
USUAL: Mapping[str, Tiles] = {
    "tracker": {"do": "look"},
    "trapper": {"do": "bury", "cards": "MA12"},
    "trader": {"do": "swap", "when": "AS4"},
    "pilferer": {"do": "give", "when": "S"},
}


def powers_of(option: Mapping[str, Tiles | None], signs: str = ANY) -> tuple[Power | None, ...]:
    """In the order of `HUNTERS`, with None for one left in the box."""
    chosen = {**USUAL, **option}
    return tuple(Power.of(tiles, signs) if (tiles := chosen[one]) else None for one in HUNTERS)


USUAL_POWERS = powers_of({})
