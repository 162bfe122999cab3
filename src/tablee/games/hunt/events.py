"""What a seat is told of a move. Which fields an event has follows from its `type`."""

from __future__ import annotations

from typing import TypedDict

Details = TypedDict(
    "Details",
    {
        "do": str,
        "seat": int,
        # These three are None for a seat that may not see them.
        "card": str | None,
        "taken": str | None,
        "hand": list[str] | None,
        "cards": list[str],
        "from": int,
        "with": int,
        "points": int,
        "lost": int,
        "direction": int,
        "count": int,
    },
    total=False,
)
"""What a power or a card's effect did."""


class HuntEvent(Details, total=False):
    type: str
    hunter: str
    won: list[str]
    effect: Details
