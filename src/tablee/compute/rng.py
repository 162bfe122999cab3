"""SplitMix64 for kernels. Callers pass its one uint64 of state along, so it stays in a register.

Numba turns uint64 mixed with int64 into a float: keep states out of other arithmetic.
"""

from __future__ import annotations

import numpy as np

from tablee.compute.jit import kernel

_STEP = np.uint64(0x9E3779B97F4A7C15)


@kernel
def mix(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@kernel
def stream(seed: np.uint64, number: int) -> np.uint64:
    """The first state of one of a seed's independent streams, such as one game's."""
    return mix(mix(np.uint64(seed) + _STEP) ^ (np.uint64(number) * _STEP))


@kernel
def next_bits(state: np.uint64) -> tuple[np.uint64, np.uint64]:
    """The next state, and 64 random bits."""
    state = np.uint64(state) + _STEP
    return state, mix(state)


@kernel
def below(state: np.uint64, bound: int) -> tuple[np.uint64, np.int64]:
    """The next state, and a number from 0 to `bound` - 1, with a bias under `bound` / 2**32."""
    state, bits = next_bits(state)
    return state, np.int64(((bits >> np.uint64(32)) * np.uint64(bound)) >> np.uint64(32))


def seed_of(seed: int) -> np.uint64:
    """Any Python integer as a kernel's seed."""
    return np.uint64(seed % 2**64)
