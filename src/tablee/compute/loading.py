"""Loads Numba, with what Windows may lack for it."""

from __future__ import annotations

import importlib
import shutil
import sys
import uuid
from importlib.metadata import files
from pathlib import Path

from tablee.cache_folder import cache_folder
from tablee.core.errors import KernelsAbsent


def load_numba() -> None:
    try:
        if sys.platform == "win32":
            _load_cpp_library()
        importlib.import_module("numba")
    except (ImportError, OSError) as error:
        raise KernelsAbsent(error) from None


def _load_cpp_library() -> None:
    """Numba wants `msvcp140.dll`, whose installer needs admin rights.

    llvmlite brings a copy under another name. Windows finds a loaded library by its name alone.
    """
    import ctypes

    for packaged in files("llvmlite") or ():
        if packaged.name.startswith("msvcp140-"):
            library = cache_folder() / packaged.stem / "msvcp140.dll"
            if not library.exists():
                _copy_whole(Path(str(packaged.locate())), library)
            ctypes.CDLL(str(library))


def _copy_whole(source: Path, target: Path) -> None:
    """Several workers may get here at once, and Windows won't replace a loaded library."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(shutil.copy(source, target.with_name(uuid.uuid4().hex)))
    try:
        draft.rename(target)
    except FileExistsError:
        draft.unlink()
