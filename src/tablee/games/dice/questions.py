"""What the lab may ask of the dice, beyond what it asks of any game."""

from __future__ import annotations

from tablee.core.extensions import Questions, Rarity
from tablee.core.text import Text

QUESTIONS = Questions(
    house_rule={"turns": 3},
    tallies={
        "five-of-a-kind": Text("Cinq pareils", "Five of a kind"),
        "tie-break": Text("Égalité à départager", "Tie-break"),
    },
    rarities=(
        Rarity(
            id="five",
            title=Text("Cinq pareils, est-ce que c’est rare\u00a0?", "How rare is five of a kind?"),
            caption=Text(
                "Sur 100 tours, dés enchantés compris", "Out of 100 turns, counting enchanted dice"
            ),
            figure=Text(
                "on obtient {probably}cinq pareils {amount} fois en 100 tours",
                "five of a kind {probably}comes up {amount} times in 100 turns",
            ),
            tallies={"five-of-a-kind": "cup"},
        ),
    ),
)
