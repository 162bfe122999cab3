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


def _lean(**options: Any) -> Callable[[F], F]:
    """Without reference counts, calls are cheaper, but kernels can't allocate memory.

    Called from a kernel, it also takes every integer but a uint64 as an int64. Numba would
    otherwise compile it again for each constant argument, and for each width.
    """

    def compile_once(function: F) -> F:
        dispatcher: Any = kernel_with(_nrt=False, **options)(function)
        if template := getattr(dispatcher, "get_call_template", None):
            dispatcher.get_call_template = lambda args, kws: template([*map(_plain, args)], kws)
        return cast(F, dispatcher)

    return compile_once


def _plain(numba_type: Any) -> Any:
    types = _numba.types
    if isinstance(numba_type, types.BaseAnonymousTuple):
        return types.BaseTuple.from_types([*map(_plain, numba_type)])
    is_narrow = isinstance(numba_type, types.Integer) and numba_type != types.uint64
    return types.int64 if is_narrow else numba_type


entry = _lean()
"""For a kernel that Python calls, and hands all its memory."""
routine = _lean(no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""For a kernel that only kernels call, which compiles sooner."""
helper = _lean(no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True)
"""For a small routine."""
