"""What the lab may ask of the dice, beyond what it asks of any game."""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.extensions import Event, Questions, Rarity
from tablee.core.messages import Message


def _count_tallies(events: Sequence[Event]) -> dict[str, tuple[int, int]]:
    turns, with_five = 0, set()
    for event in events:
        turns += event["type"] == "score"
        if event.get("five_of_a_kind"):
            with_five.add(turns)
    was_tied = any(event.get("tiebreak") for event in events)
    return {"five-of-a-kind": (len(with_five), turns), "tie-break": (int(was_tied), 1)}


QUESTIONS = Questions(
    house_rule={"turns": 3},
    tallies={
        "five-of-a-kind": Message("dice.lab.five-of-a-kind"),
        "tie-break": Message("dice.lab.tie-break"),
    },
    count_tallies=_count_tallies,
    rarities=(
        Rarity(
            id="five",
            title=Message("dice.lab.five-title"),
            caption=Message("dice.lab.five-caption"),
            figure=Message("dice.lab.five-figure"),
            tallies={"five-of-a-kind": "cup"},
        ),
    ),
)
