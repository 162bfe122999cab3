"""Compiled kernels on disk, in a cache that can't go stale.

Numba's own cache misses an edit to a function or a constant in another file, lets two processes
mix up their entries, and fails on a damaged one. Here a module's folder is named after its source
and all the source that it imports, and each entry is one file, named after its key.

This and `jit.py` use private parts of Numba, which is why `pyproject.toml` bounds it.
"""

from __future__ import annotations

import ast
import hashlib
import pickle
import sys
import uuid
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core import serialize

from tablee.cache_folder import cache_folder

_pickled: Any = serialize.dumps


def folder_for(module: str, source: Path) -> Path:
    return cache_folder() / "kernels" / f"{module}-{_fingerprint(module, source)}"


class Entries:
    """One function's compiled versions. It stands in for Numba's `IndexDataCacheFile`."""

    def __init__(self, folder: Path, function: str) -> None:
        self._folder, self._function = folder, function

    def load(self, key: object) -> object:
        try:
            stored = self._path(key).read_bytes()
        except OSError:
            return None
        checksum, entry = stored[:32], stored[32:]
        return pickle.loads(entry) if hashlib.sha256(entry).digest() == checksum else None

    def save(self, key: object, compiled: object) -> None:
        entry = _pickled(compiled)
        draft = self._folder / f"{uuid.uuid4().hex[:16]}.tmp"
        try:
            draft.write_bytes(hashlib.sha256(entry).digest() + entry)
            draft.replace(self._path(key))
        except OSError:  # A full disk only costs the next process a compilation.
            with suppress(OSError):
                draft.unlink()

    def _path(self, key: object) -> Path:
        return self._folder / hashlib.sha256(f"{self._function} {key}".encode()).hexdigest()[:24]


@cache
def _fingerprint(module: str, source: Path) -> str:
    """Covers the module, and what it imports from its own package and from ours, at any depth."""
    found, waiting = {module: source}, [module]
    while waiting:
        importer = waiting.pop()
        for candidates in _imports(importer, found[importer]):
            for name in candidates:
                is_watched = _top(name) in (_top(module), _top(__name__))
                if is_watched and (path := _source_of(name)):
                    if name not in found:
                        found[name] = path
                        waiting.append(name)
                    break
    digest = hashlib.sha256(f"{sys.version} {numba.__version__} {np.__version__}".encode())
    for name in sorted(found):
        digest.update(found[name].read_bytes())
    return digest.hexdigest()[:16]


def _top(module: str) -> str:
    return module.partition(".")[0]


@cache
def _imports(module: str, source: Path) -> list[tuple[str, ...]]:
    """For each imported name, the modules that it may stand for, the likeliest first."""
    package = module.split(".") if source.stem == "__init__" else module.split(".")[:-1]

    def each() -> Iterator[tuple[str, ...]]:
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((alias.name,) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                parents = package[: len(package) + 1 - node.level] if node.level else []
                origin = ".".join(filter(None, [*parents, node.module]))
                yield from ((f"{origin}.{alias.name}", origin) for alias in node.names)

    return list(each())


@cache
def _source_of(module: str) -> Path | None:
    top, *parts = module.split(".")
    for folder in getattr(sys.modules.get(top), "__path__", ()):
        place = Path(folder, *parts)
        for path in (place / "__init__.py", place.with_suffix(".py")):
            # Where file names ignore case, a constant `RULES` is still not the module `rules`.
            if path.is_file() and module.islower():
                return path
    return None
