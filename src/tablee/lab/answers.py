"""From estimates to a few plain sentences that claim no more than the games show."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import Literal, NamedTuple

from tablee.core.messages import Message
from tablee.lab.estimates import Estimate

Certainty = Literal["unsure", "likely", "sure"]

# A class looks at a chart many times, and one look in twenty falls outside a 95% interval.
# So "sure" asks for one this much wider, which holds 99.9% of the time.
_SURE = 1.68


class Outcome(NamedTuple):
    """One thing that the answer may be: a guess before the games, a claim after them."""

    id: str
    guess: Message
    claim: Message
    picture: str


class Answer(NamedTuple):
    certainty: Certainty
    outcomes: tuple[str, ...]
    """The guesses that look right: none while unsure, several if they are level."""
    sentence: Message


def judge(estimate: Estimate, bounds: Sequence[float], precision: float) -> tuple[int, Certainty]:
    """Which of the classes that `bounds` separate holds the truth, and how surely.

    A truth that sits on a bound is never surely on one side, so within `precision` it is settled.
    """
    value, low, high = estimate
    far_low, far_high = value - _SURE * (value - low), value + _SURE * (high - value)
    found = bisect(bounds, value)
    if bisect(bounds, far_low) == bisect(bounds, far_high) or far_high - far_low < precision:
        return found, "sure"
    return found, "likely" if bisect(bounds, low) == bisect(bounds, high) else "unsure"


def answer(
    outcome: Outcome, certainty: Certainty, figure: Message, beside: Message | None
) -> Answer:
    """The claim, the figure that supports it, and a second figure to set `beside` that one."""
    figures = Message("lab.answer.two-sentences", first=figure, second=beside) if beside else figure
    sentence = Message(f"lab.answer.{certainty}", claim=outcome.claim, figures=figures)
    return Answer(certainty, () if certainty == "unsure" else (outcome.id,), sentence)


def needs_tenths(shares: Iterable[float]) -> bool:
    """Shares that are shown together are rounded alike, so that they can be compared."""
    return any(0.05 <= share < 5 for share in shares)


def stated(sentence: Message, estimate: Estimate, tenths: bool, ours: bool = False) -> Message:
    """Give a sentence its `amount`: a single number only once the interval is narrow.

    It may also heed whether that is a `range`, the `count` that a noun after it agrees with, and
    whether it is about house rules (`ours`).
    """
    value, low, high = estimate
    is_range = high - low >= 1
    count = ceil(high) if is_range else round(value, int(tenths))
    amount = (
        Message("lab.answer.between", low=floor(low), high=count)
        if is_range
        else Message("lab.answer.about", value=count, tenths=tenths)
    )
    return sentence.format(amount=amount, range=is_range, count=count, ours=ours)
