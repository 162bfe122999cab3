"""The dice game on paper: what its Typst templates need to know of the rules."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tablee.core.options import complete_options
from tablee.games.dice import GAME
from tablee.games.dice.printing import words

TEMPLATES = Path(__file__).parent


def describe(options: Mapping[str, Any]) -> dict[str, Any]:
    rules: dict[int, dict[str, Any]] = {
        seats: complete_options(GAME.options, seats, options) for seats in GAME.seat_counts
    }
    scoring = rules[1]["scoring"]
    house_rules = []
    if "turns" in options:
        turns = words.SEVERAL_TURNS if options["turns"] > 1 else words.ONE_TURN
        house_rules.append(turns.format(turns=options["turns"]))
    if scoring == "most":
        house_rules.append(words.MOST_DICE)
    return {
        "faces": [piece.id for piece in GAME.pieces],
        "turns": [chosen["turns"] for chosen in rules.values()],
        "house-rules": house_rules,
        "words": {**words.FIXED, "row-how": words.ROW[scoring]},
    }
