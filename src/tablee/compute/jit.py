"""Numba compilation: on first call, without the GIL, and kept on disk by `compute.cache`.

A kernel freezes the globals that it reads, so they must come from source code, not from data files.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from tablee.compute import cache

F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba


def kernel_with(**options: Any) -> Callable[[F], F]:
    """Like `kernel`, with more of Numba's options."""

    def compile_lazily(function: F) -> F:
        dispatcher = _numba.njit(**{"nogil": True, "error_model": "numpy", **options})(function)
        source = Path(inspect.getfile(function))
        if source.is_file() and not _numba.config.DISABLE_JIT:
            folder = cache.folder_for(function.__module__, source)
            _keep_on_disk(dispatcher, folder, f"{function.__code__.co_firstlineno} {options}")
        return cast(F, dispatcher)

    return compile_lazily


def kernel(function: F) -> F:
    """Compile on first call. The result releases the GIL, so threads can share the cores."""
    return kernel_with()(function)


def _keep_on_disk(dispatcher: Any, folder: Path, function: str) -> None:
    # Numba reads this setting here only; other code in the process keeps its own.
    theirs, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, str(folder)
    try:
        dispatcher.enable_caching()
        dispatcher._cache._cache_file = cache.Entries(folder, function)
    except RuntimeError:
        pass  # No folder can be written: compile in each process instead.
    finally:
        _numba.config.CACHE_DIR = theirs


# Without reference counts, calls are cheaper, but kernels can't allocate: Python hands them memory.
entry = kernel_with(_nrt=False)
"""For a kernel that Python calls."""
routine = kernel_with(_nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""For a kernel that only kernels call, which compiles sooner."""
helper = kernel_with(_nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True)
"""For a small routine."""
