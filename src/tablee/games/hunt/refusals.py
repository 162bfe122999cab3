"""Why a move is refused, in words that a parent can repeat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.core.errors import IllegalMove
from tablee.core.messages import Message
from tablee.games.hunt.wording import term

if TYPE_CHECKING:
    from tablee.games.hunt.house_rules import HouseRules


def refusal(code: str, **values: object) -> IllegalMove:
    return IllegalMove(Message(f"hunt.refusal.{code}", **values), code)


def cannot_beat(rules: HouseRules, card: str, top: str) -> IllegalMove:
    """For a card of another family than the top one."""
    own, other, prey = card[0], top[0], dict(rules.prey)
    if other not in prey[own]:
        if own in prey[other]:
            hunter, verb = term("the_{}", other), term("{}_verb", other)
            why = Message(
                "hunt.refusal.wrong-prey", hunter=hunter, verb=verb, prey=term("the_{}", own)
            )
        else:
            why = Message(
                "hunt.refusal.no-prey", own=term("the_{}", own), other=term("the_{}", other)
            )
        return IllegalMove(why, f"wrong-prey-{own}")
    if not rules.beats(card, top, strength=9):
        return refusal("shielded")
    why = Message("hunt.refusal.too-weak", own=term("this_{}", own), other=term("this_{}", other))
    return IllegalMove(why, f"too-weak-{own}")
