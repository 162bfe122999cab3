"""What the lab may ask of the hunt, beyond what it asks of any game."""

from __future__ import annotations

from tablee.core.extensions import Questions, Rarity, Roles
from tablee.core.messages import Message

QUESTIONS = Questions(
    house_rule={"copies": (7, 5, 3, 1)},
    roles=Roles(
        id="hunters",
        title=Message("hunt.question.best-hunter"),
        kind="hunter",
        heading=Message("hunt.question.hunter"),
        needs={"hunters": True},
        even=Message("hunt.question.even"),
        dealt=lambda state: state.public.hunters,
    ),
    tallies={
        "discard": Message("hunt.question.discard"),
        "capture": Message("hunt.question.capture"),
    },
    rarities=(
        Rarity(
            id="discard",
            title=Message("hunt.question.rare-discard"),
            caption=Message("hunt.question.turns"),
            figure=Message("hunt.question.discard-figure"),
            tallies={"discard": "box", "capture": "basket"},
        ),
    ),
)
