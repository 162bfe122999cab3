"""The dice game on paper: what its Typst templates need to know of the rules."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tablee.core.messages import Message
from tablee.core.options import complete_options
from tablee.games.dice import GAME

TEMPLATES = Path(__file__).parent


def describe(options: Mapping[str, Any]) -> dict[str, Any]:
    rules: dict[int, dict[str, Any]] = {
        seats: complete_options(GAME.options, seats, options) for seats in GAME.seat_counts
    }
    scoring = rules[1]["scoring"]
    house_rules = []
    if "turns" in options:
        house_rules.append(Message("print.dice.house-turns", turns=options["turns"]))
    if scoring == "most":
        house_rules.append(Message("print.dice.most-dice"))
    return {
        "faces": [piece.id for piece in GAME.pieces],
        "turns": [chosen["turns"] for chosen in rules.values()],
        "house-rules": house_rules,
        "scoring": scoring,
    }
