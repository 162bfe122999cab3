"""A random generator in each lane: Doty-Humphrey's sfc16, whose state is four rows."""

from __future__ import annotations

import numpy as np

from tablee.compute import rng
from tablee.games.hunt.kernels.lanes import (
    LANES,
    Lanes,
    Rows,
    high_product,
    inline,
    routine,
    set_lane,
)

RNG_ROWS = 4


@routine
def seed_lanes(generator: Rows, seed: np.uint64, first: int, stride: int) -> None:
    """Give the lanes the seed's streams `first`, `first + stride` and so on."""
    for lane in range(LANES):
        state = np.int64(rng.stream(seed, first + lane * stride))
        for row in range(RNG_ROWS):
            set_lane(generator, row * LANES + lane, state >> 16 * row)


@inline
def random_bits(generator: Rows) -> Lanes:
    a, b, c, counter = generator[0], generator[1], generator[2], generator[3]
    bits = a + b + counter
    generator[0] = b ^ b >> 5
    generator[1] = c + (c << 3)
    generator[2] = (c << 6 | c >> 10) + bits
    generator[3] = counter + 1
    return bits


@inline
def below(generator: Rows, bound: Lanes) -> Lanes:
    """A number from 0 to `bound` - 1. It takes 32 bits, as 16 would show in ten million games."""
    high, low = random_bits(generator), random_bits(generator)
    rest = high * bound
    # Flipping the sign bit makes the comparison unsigned, and a mask counts as -1.
    carries = (rest + high_product(low, bound)) ^ 0x8000 < rest ^ 0x8000
    return high_product(high, bound) - carries
