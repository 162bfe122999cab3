"""What the lab may ask of the dice, beyond what it asks of any game. See `tablee.lab.room`."""

from __future__ import annotations

from tablee.core.text import Text

HOUSE_RULE = {"turns": 3}

RARITIES = (
    {
        "id": "five",
        "title": Text("Cinq pareils, est-ce que c’est rare\u00a0?", "How rare is five of a kind?"),
        "caption": Text("Sur 100 tours", "Out of 100 turns"),
        "figure": Text(
            "on obtient {probably}cinq pareils {amount} fois sur 100 tours",
            "five of a kind {probably}comes up in {amount} turns out of 100",
        ),
        "tallies": (
            ("five_of_a_kind", Text("Cinq pareils", "Five of a kind"), "cup"),
            ("five_enchanted", Text("Cinq dés enchantés", "Five enchanted dice"), "wand"),
        ),
    },
)
