"""From an estimate to one plain sentence that claims no more than the games show."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from math import ceil, floor
from typing import Literal, NamedTuple

from tablee.core.messages import Message
from tablee.core.text import Text
from tablee.lab.estimates import Estimate
from tablee.lab.figures import capitalised, number

Certainty = Literal["unsure", "likely", "sure"]

# A class looks at a chart many times, and one look in twenty falls outside a 95% interval.
# So "sure" asks for one this much wider, which holds 99.9% of the time.
_SURE = 1.68

_FRAMES: dict[Certainty, Message] = {
    "unsure": Text("Trop tôt pour le dire\u00a0: {figure}.", "It's too early to tell: {figure}."),
    "likely": Text("On dirait que {claim}\u00a0: {figure}.", "It looks as if {claim}: {figure}."),
    "sure": Text("{claim}\u00a0: {figure}.", "{claim}: {figure}."),
}
_ABOUT = Text("environ {value}", "about {value}")
_BETWEEN = Text("entre {low} et {high}", "between {low} and {high}")
_FROM_TO = Text("{low} à {high}", "{low} to {high}")
_PROBABLY = Text("probablement ", "probably ")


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


def answer(outcome: Outcome, certainty: Certainty, figure: Message) -> Answer:
    sentence = capitalised(_FRAMES[certainty].format(claim=outcome.claim, figure=figure))
    return Answer(certainty, () if certainty == "unsure" else (outcome.id,), sentence)


def is_narrow(estimate: Estimate) -> bool:
    return estimate.high - estimate.low < 1


def amount(estimate: Estimate, decimals: int = 0, span: Message = _FROM_TO) -> Message:
    """A single number only once the interval is narrow; until then, its ends."""
    if is_narrow(estimate):
        shown = 1 if abs(estimate.value) < 2 else decimals
        return _ABOUT.format(value=number(estimate.value, shown))
    return span.format(low=number(floor(estimate.low)), high=number(ceil(estimate.high)))


def state(clause: Message, estimate: Estimate, decimals: int = 0, **more: object) -> Message:
    """Fill a clause's `{amount}`, and its `{probably}` while that is a range."""
    probably = "" if is_narrow(estimate) else _PROBABLY
    return clause.format(amount=amount(estimate, decimals, _BETWEEN), probably=probably, **more)
