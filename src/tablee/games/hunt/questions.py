"""What the lab may ask of the hunt, beyond what it asks of any game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from tablee.core.extensions import Event, Questions, Rarity, Roles
from tablee.core.messages import Message


def _count_tallies(events: Sequence[Event]) -> dict[str, tuple[int, int]]:
    seen = Counter(event["type"] for event in events)
    turns = seen["capture"] + seen["follow"] + seen["discard"]
    return {"capture": (seen["capture"], turns), "discard": (seen["discard"], turns)}


QUESTIONS = Questions(
    house_rule={"copies": (7, 5, 3, 1)},
    roles=Roles(
        id="hunters",
        title=Message("hunt.lab.hunters-title"),
        kind="hunter",
        heading=Message("hunt.lab.hunter"),
        needs={"hunters": True},
        even=Message("hunt.lab.hunters-even"),
        dealt=lambda state: state.public.hunters,
    ),
    tallies={"discard": Message("hunt.lab.discard"), "capture": Message("hunt.lab.capture")},
    count_tallies=_count_tallies,
    rarities=(
        Rarity(
            id="discard",
            title=Message("hunt.lab.discard-title"),
            caption=Message("hunt.lab.discard-caption"),
            figure=Message("hunt.lab.discard-figure"),
            tallies={"discard": "box", "capture": "basket"},
        ),
    ),
)
