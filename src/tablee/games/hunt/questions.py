"""What the lab may ask of the hunt, beyond what it asks of any game."""

from __future__ import annotations

from tablee.core.extensions import Questions, Rarity, Roles
from tablee.core.text import Text

QUESTIONS = Questions(
    house_rule={"copies": (7, 5, 3, 1)},
    roles=Roles(
        id="hunters",
        title=Text("Quel chasseur est le meilleur\u00a0?", "Which hunter is best?"),
        kind="hunter",
        heading=Text("Chasseur", "Hunter"),
        needs={"hunters": True},
        even=Text(
            "les chasseurs se valent à peu près", "the hunters are about as good as each other"
        ),
        dealt=lambda state: state.public.hunters,
    ),
    tallies={
        "discard": Text("Jeter une carte", "Discarding a card"),
        "capture": Text("Gagner la pile", "Winning the pile"),
    },
    rarities=(
        Rarity(
            id="discard",
            title=Text(
                "Devoir jeter une carte, est-ce rare\u00a0?", "How rare is having to discard?"
            ),
            caption=Text("Sur 100 tours", "Out of 100 turns"),
            figure=Text(
                "on jette {probably}une carte {amount} fois en 100 tours",
                "a card is {probably}discarded {amount} times in 100 turns",
            ),
            tallies={"discard": "box", "capture": "basket"},
        ),
    ),
)
