"""Numba compilation, with a disk cache that can't go stale.

Numba's own cache misses an edit to a function in another file. Ours lives in a folder named after
the contents of every kernel file beside the function, and of this package. A kernel file is one
that imports this module, so the constants that kernels read belong in such files.
"""

from __future__ import annotations

import hashlib
import inspect
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba


@cache
def _cache_folder(package: Path) -> str:
    digest = hashlib.sha256()
    for folder in (Path(__file__).parent, package):
        for path in sorted(folder.glob("*.py")):
            source = path.read_bytes()
            if __name__.encode() in source or path.name == "jit.py":
                digest.update(source)
    root = os.environ.get("TABLEE_CACHE") or platformdirs.user_cache_dir("tablee", appauthor=False)
    return str(Path(root, "kernels", f"{package.name}-{digest.hexdigest()[:16]}"))


def kernel_with(**options: Any) -> Callable[[F], F]:
    """Like `kernel`, with more of Numba's options."""

    def compile_lazily(function: F) -> F:
        # Numba reads this setting while decorating; other code in the process keeps its own.
        theirs = _numba.config.CACHE_DIR
        _numba.config.CACHE_DIR = _cache_folder(Path(inspect.getfile(function)).parent)
        settings = {"nogil": True, "error_model": "numpy", **options}
        try:
            return cast(F, _numba.njit(cache=True, **settings)(function))
        except RuntimeError:  # No folder can be written: compile in each process instead.
            return cast(F, _numba.njit(**settings)(function))
        finally:
            _numba.config.CACHE_DIR = theirs

    return compile_lazily


def kernel(function: F) -> F:
    """Compile on first call. The result releases the GIL, so threads can share the cores."""
    return kernel_with()(function)
