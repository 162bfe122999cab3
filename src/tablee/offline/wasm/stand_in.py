"""Numba as a browser has it: `njit` gives the kernel that the site's builder has compiled.

The kernels' modules and their callers therefore run unchanged.
"""

from __future__ import annotations

import struct
import sys
import zipfile
from collections.abc import Callable
from functools import cache, partial
from typing import Any

_NOT_NEEDED = (
    *("numba", "numba.core", "numba.core.datamodel", "numba.extending"),
    *("llvmlite", "platformdirs", "numpy.linalg._umath_linalg"),
)
"""The kernels' modules import these, but use them only to compile."""
_STACK_BYTES = 1 << 19
_ALIGNMENT = 64

Instantiate = Callable[[memoryview, int, int], Callable[[int, int], int]]
"""`instantiate` of `web/kernels.js`: from code and the addresses of its constants and stack."""


class _Inert(type):
    """Of classes that answer anything with themselves."""

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return cls

    def __call__(cls, *arguments: Any, **options: Any) -> Any:
        return cls


def install(kernels: zipfile.ZipFile, instantiate: Instantiate) -> None:
    """`kernels` is the builder's `kernels.zip`. NumPy must be on the path."""
    stand_in: Any = _Inert("Numba", (), {})
    sys.modules.update(dict.fromkeys(_NOT_NEEDED, stand_in))

    import numpy as np

    from tablee.offline.wasm.arguments import address_of, flatten

    stack = np.empty(_STACK_BYTES, np.uint8)
    stack_top = (address_of(stack) + _STACK_BYTES) & -_ALIGNMENT

    @cache
    def load(name: str) -> tuple[Callable[[int, int], int], str, object]:
        data = kernels.read(f"{name}.data")
        constants = np.empty(len(data) + _ALIGNMENT, np.uint8)
        gap = -address_of(constants) % _ALIGNMENT
        constants.data[gap : gap + len(data)] = data
        code = memoryview(kernels.read(f"{name}.wasm"))
        run = instantiate(code, address_of(constants) + gap, stack_top)
        return run, kernels.read(f"{name}.result").decode(), (constants, stack)

    def call(function: Callable[..., Any], *arguments: Any) -> Any:
        name, packed = flatten(function, arguments)
        run, layout, _ = load(name)
        slots, result = np.frombuffer(packed, np.uint8), np.empty(len(layout) + 1, np.int64)
        if run(address_of(slots), address_of(result)):
            raise RuntimeError(f"{name} raised an error")
        numbers = struct.unpack_from(layout, result.data)
        return numbers if len(numbers) > 1 else next(iter(numbers), None)

    stand_in.njit = lambda **options: lambda function: partial(call, function)
