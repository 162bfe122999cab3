"""Intervals against published values, and by how often they hold the truth."""

from collections import Counter
from math import comb
from random import Random

import pytest

from tablee.lab import estimates


@pytest.mark.parametrize(
    ("successes", "trials", "low", "high"),
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", method 3.
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_a_share_has_wilsons_interval(successes, trials, low, high):
    assert estimates.share(successes, trials).interval == pytest.approx((low, high), abs=5e-5)


@pytest.mark.parametrize("trials", [10, 100])
@pytest.mark.parametrize("truth", [0.05, 0.25, 0.5])
def test_a_shares_interval_holds_the_truth_about_95_times_in_100(trials, truth):
    intervals = [estimates.share(wins, trials).interval for wins in range(trials + 1)]
    held = sum(
        comb(trials, wins) * truth**wins * (1 - truth) ** (trials - wins)
        for wins, (low, high) in enumerate(intervals)
        if low <= truth <= high
    )
    assert 0.91 < held < 0.99


@pytest.mark.parametrize("size", [3, 10, 100])
def test_a_means_interval_holds_the_truth_about_95_times_in_100(size):
    rng = Random(size)
    samples = (Counter(round(rng.gauss(50, 15)) for _ in range(size)) for _ in range(1000))
    held = sum(low <= 50 <= high for _, low, high in map(estimates.mean, samples))
    assert 930 < held < 970


def test_turns_of_one_game_count_as_one_trial():
    assert estimates.share(300, 1200, independent=100) == estimates.share(25, 100)


def test_a_difference_has_newcombes_interval():
    gap = estimates.difference(estimates.share(48, 80), estimates.share(56, 70))
    assert gap == pytest.approx((0.2, 0.0524, 0.3339), abs=5e-5)
