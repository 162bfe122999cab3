"""Compiles, once on each device, the modules that Python would compile again at every start.

The site's builder can't: it may run another version of Python than the browser's.
"""

from __future__ import annotations

import asyncio
import importlib.util
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

_UNCHECKED_HASH = (1).to_bytes(4, "little")
_PAUSE = 0.01


async def for_library(archive: Any) -> bytes:
    """The standard library, which is imported straight from its zip."""
    place = str(Path(json.__file__).parents[1])
    return await _with_bytecode(archive.to_bytes(), place, lambda name: f"{name}c")


async def for_tablee(archive: Any) -> bytes:
    """Our own zip, or NumPy's, which is unpacked beside it."""
    place = str(Path(__file__).parents[2])
    return await _with_bytecode(archive.to_bytes(), place, importlib.util.cache_from_source)


async def _with_bytecode(archive: bytes, place: str, name_of: Callable[[str], str]) -> bytes:
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    result = io.BytesIO(archive)
    with zipfile.ZipFile(result, "a") as opened:
        names = opened.namelist()
        for name in names:
            if name.endswith(".py") and f"{place}/{name}" in loaded and name_of(name) not in names:
                source = opened.read(name)
                code = compile(source, f"{place}/{name}", "exec", dont_inherit=True)
                head = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH
                head += importlib.util.source_hash(source)
                opened.writestr(name_of(name), head + marshal.dumps(code))
                await asyncio.sleep(_PAUSE)  # A move may be waiting.
    return result.getvalue()
