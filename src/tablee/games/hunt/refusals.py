"""Why a move is refused, in words that a parent can repeat."""

from __future__ import annotations

from tablee.core.errors import IllegalMove
from tablee.core.messages import Message


def refusal(code: str, **values: object) -> IllegalMove:
    return IllegalMove(Message(f"hunt.refusal.{code}", **values), code)
