"""A kernel's arguments as Numba passes them: one number after another, tuples taken apart."""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

SLOT_BYTES = 8


def flatten(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, bytes]:
    """The name of the version of the kernel that takes such arguments, and a slot for each number.

    Arrays are given by their address, so the kernel must share Python's memory.
    """
    kinds, slots = zip(*_parts(arguments), strict=True)
    version = hashlib.sha256(" ".join(kinds).encode()).hexdigest()[:8]
    return f"{function.__module__}.{function.__name__}-{version}", b"".join(slots)


def _parts(value: Any) -> Iterator[tuple[str, bytes]]:
    if isinstance(value, tuple):
        for item in value:
            yield from _parts(item)
    elif isinstance(value, np.ndarray):
        kind = f"{value.dtype.str} {value.ndim} {value.flags.c_contiguous}"
        no_owner = 0, 0
        layout = value.size, value.itemsize, address_of(value), *value.shape, *value.strides
        yield kind, struct.pack(f"<{2 + len(layout)}q", *no_owner, *layout)
    elif isinstance(value, np.void):
        yield f"record {value.itemsize}", struct.pack("<q", address_of(value.base))
    else:
        code = "d" if isinstance(value, float) else "Q" if isinstance(value, np.uint64) else "q"
        yield type(value).__name__, struct.pack(f"<{code}", value)


def address_of(array: Any) -> int:
    return int(array.__array_interface__["data"][0])
