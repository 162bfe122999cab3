"""Estimates with their 95% intervals."""

from __future__ import annotations

from collections.abc import Mapping
from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple, TypedDict

_Z = NormalDist().inv_cdf(0.975)
# Student's t for 1 to 4 degrees of freedom, where the expansion in `_student` is poor.
_FIRST_T = (12.706, 4.303, 3.182, 2.776)


class EstimateBody(TypedDict):
    value: float
    low: float
    high: float


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def interval(self) -> tuple[float, float]:
        return self.low, self.high

    def to_json(self) -> EstimateBody:
        return EstimateBody(value=self.value, low=self.low, high=self.high)

    def times(self, factor: float) -> Estimate:
        return Estimate(self.value * factor, self.low * factor, self.high * factor)


def share(successes: float, trials: int, independent: int | None = None) -> Estimate:
    """Wilson's interval, which stays sound for ten trials and for shares near 0 or 1.

    Split wins vary less than whole ones, so with them it is a little too wide, never too narrow.
    Where trials come in dependent groups, as one game's turns do, `independent` counts the groups.
    """
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    value, pull = successes / trials, _Z**2 / min(trials, independent or trials)
    centre = (value + pull / 2) / (1 + pull)
    reach = sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    low, high = max(0.0, centre - reach), min(1.0, centre + reach)
    return Estimate(value, min(low, value), max(high, value))


def mean(counts: Mapping[int, int], independent: int | None = None) -> Estimate:
    """Student's interval for the mean of a histogram. One value alone has no spread to show.

    Where values come in dependent groups, as one game's scores do, `independent` counts the groups.
    """
    size = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    groups = independent or size
    if groups < 2:
        return Estimate(total / size, min(counts), max(counts))
    variance = (size * squares - total * total) / (size * (size - 1))
    reach = _student(groups - 1) * sqrt(variance / groups)
    return Estimate(total / size, total / size - reach, total / size + reach)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """`second` minus `first`, from independent samples, by Newcombe's method."""
    gap = second.value - first.value
    return Estimate(
        gap,
        gap - hypot(second.value - second.low, first.high - first.value),
        gap + hypot(second.high - second.value, first.value - first.low),
    )


def _student(freedom: int) -> float:
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    # Fisher's expansion, within 0.02 from five degrees of freedom on.
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2 + 2.6 / freedom**3
