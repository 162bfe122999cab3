"""A power is made of tiles: what the hunter does, when, and with which cards."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from tablee.core.errors import SetupError
from tablee.core.messages import Message, listing, quote
from tablee.games.hunt.cards import CAPTURES, CARDS, HUNTERS, TYPES, beats

ACTIONS: Mapping[str, tuple[str, ...]] = {
    "look": ("when",),
    "bury": ("when", "cards"),
    "extra": ("when",),
    "swap": ("when", "cards"),
    "give": ("when", "cards"),
    "spy": ("when",),
    "steal": ("when", "cards"),
    "boost": ("when", "cards"),
    "bonus": ("cards",),
}
"""The tiles that each action takes."""

DIGITS = "1234"
ANY = "MAS1234"
_CARD_SET = re.compile("[MAS]{0,3}[1-4]{0,4}")

Tiles = dict[str, str]
"""A power as JSON: `do`, and any of `when` and `cards`."""


@cache
def cards_in(tile: str) -> frozenset[str]:
    return frozenset(card for card in CARDS if card[0] in tile and card[1] in tile)


def in_full(tile: str) -> str:
    """With no letter all types count, and with no digit all numbers."""
    return "".join(
        "".join(sign for sign in signs if sign in tile) or signs
        for signs in ("".join(TYPES), DIGITS)
    )


@dataclass(frozen=True, slots=True)
class Power:
    """`when` and `cards` are written in full: a card is in one if its letter and digit both are."""

    do: str
    when: str = ANY
    cards: str = ANY

    @classmethod
    def of(cls, tiles: Mapping[str, str]) -> Power:
        return cls(tiles["do"], in_full(tiles.get("when", "")), in_full(tiles.get("cards", "")))

    def tiles(self) -> Tiles:
        """In the shortest spelling."""
        sets = {"when": self.when, "cards": self.cards}
        short = {name: tile.replace("MAS", "").replace(DIGITS, "") for name, tile in sets.items()}
        return {"do": self.do, **{name: tile for name, tile in short.items() if tile}}

    def captures(self, top: str) -> frozenset[str]:
        """The cards with which its hunter beats that one."""
        if self.do == "boost" and top in cards_in(self.when):
            return _boosted_captures(top, self.cards)
        return CAPTURES[top]


@cache
def _boosted_captures(top: str, boosted: str) -> frozenset[str]:
    return CAPTURES[top] | {card for card in cards_in(boosted) if beats(card, top, boost=1)}


NO_POWER = Power("")
USUAL: Mapping[str, Tiles] = {
    "tracker": {"do": "look"},
    "trapper": {"do": "bury", "cards": "MA12"},
    "trader": {"do": "swap", "when": "AS4"},
    "pilferer": {"do": "give", "when": "S"},
}


def powers_of(option: Mapping[str, Tiles | None]) -> tuple[Power | None, ...]:
    """In the order of `HUNTERS`, with None for one left in the box."""
    chosen = {**USUAL, **option}
    return tuple(Power.of(tiles) if (tiles := chosen[hunter]) else None for hunter in HUNTERS)


USUAL_POWERS = powers_of({})


def accept_powers(value: object) -> dict[str, Tiles | None]:
    """The option as it was written, but for case and spaces. Raises `SetupError`."""
    if not isinstance(value, Mapping):
        example = '{"trader": {"do": "spy"}}'
        raise SetupError(
            Message("hunt.bad-power.not-an-object", example=example, value=quote(value))
        )
    accepted: dict[str, Tiles | None] = {}
    for typed, tiles in value.items():
        if (hunter := _tidy(typed)) not in HUNTERS:
            known = listing(HUNTERS)
            raise SetupError(Message("hunt.bad-power.hunter", name=quote(typed), known=known))
        accepted[hunter] = None if tiles is None else _accept_power(hunter, tiles)
    return accepted


def _accept_power(hunter: str, typed: object) -> Tiles:
    def refusal(code: str, **values: object) -> SetupError:
        return SetupError(Message(f"hunt.bad-power.{code}", hunter=hunter, **values))

    if not isinstance(typed, Mapping):
        raise refusal("shape", value=quote(typed))
    tiles: dict[str, Any] = {_tidy(name): tile for name, tile in typed.items()}
    for name in tiles:
        if name not in ("do", "when", "cards"):
            raise refusal("tile", name=quote(name))
    if "do" not in tiles:
        raise refusal("no-action", known=listing(ACTIONS))
    if (action := _tidy(tiles["do"])) not in ACTIONS:
        raise refusal("action", name=quote(tiles["do"]), known=listing(ACTIONS))
    accepted = {"do": action}
    for name in ("when", "cards"):
        if (tile := tiles.get(name)) is None:
            continue
        if name not in ACTIONS[action]:
            raise refusal("spare-tile", action=quote(action), name=quote(name))
        accepted[name] = "".join(str(tile).upper().split())
        if not _CARD_SET.fullmatch(accepted[name]):
            raise refusal("cards", name=quote(name), value=quote(tile))
    return accepted


def _tidy(word: object) -> str:
    return str(word).strip().lower()
