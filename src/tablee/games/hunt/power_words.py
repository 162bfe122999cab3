"""A power as one sentence, made from its tiles."""

from __future__ import annotations

from collections.abc import Sequence

from tablee.core.messages import Message
from tablee.games.hunt.cards import TYPES
from tablee.games.hunt.tiles import ANY, DIGITS, Power


def sentence(power: Power) -> Message:
    is_always = power.when == ANY
    action = Message(
        f"hunt.action.{power.do}",
        cards=one_of(power.cards),
        always=is_always,
        any=power.cards == ANY,
    )
    if is_always:
        return Message("hunt.power.always", action=action)
    return Message("hunt.power.when", top=one_of(power.when), action=action)


def one_of(tile: str) -> Message:
    """Such as "a card", "a 1 or a 2", or "an animal 4 or a sausage 4"."""
    types, digits = ([sign for sign in signs if sign in tile] for signs in (TYPES, DIGITS))
    if tile == ANY:
        return Message("hunt.cards.any")
    if len(types) == len(TYPES):
        return _either([Message("hunt.cards.number", number=digit) for digit in digits])
    kinds = [Message(f"hunt.cards.type-{kind}") for kind in types]
    if len(digits) == len(DIGITS):
        return _either(kinds)
    if len(digits) == 1:
        return _either([Message("hunt.cards.exact", type=kind, number=digits[0]) for kind in kinds])
    return Message("hunt.cards.numbered", types=_either(kinds), numbers=_either(digits))


def _either(items: Sequence[Message | str]) -> Message:
    return Message(f"hunt.cards.one-of-{len(items)}", **dict(zip("abc", items, strict=False)))
