"""The hunt on paper: what its Typst templates need to know of the rules."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tablee.core.messages import Message, listing
from tablee.core.options import abilities, complete_options
from tablee.games.hunt import GAME
from tablee.games.hunt.cards import CARDS, PREY, beats, full_deck

TEMPLATES = Path(__file__).parent


def describe(options: Mapping[str, Any]) -> dict[str, Any]:
    players = GAME.seat_counts[0]
    usual = complete_options(GAME.options, players, {})
    rules: dict[str, Any] = complete_options(GAME.options, players, options)
    deck = full_deck(rules["copies"])
    house_rules: list[Message] = [
        Message(f"print.hunt.house.{name}", copies=listing(rules["copies"]))
        for name in rules
        if name != "powers" and rules[name] != usual[name]
    ]
    return {
        "deck": deck,
        "hunters": [hunter for hunter, able in abilities(GAME.options, rules).items() if able],
        "with-hunters": rules["hunters"],
        "prey": PREY,
        "beats": {card: sorted({top for top in deck if beats(card, top)}) for card in CARDS},
        "house-rules": house_rules,
        "capture": rules["capture"],
        "score": rules["score"],
    }
