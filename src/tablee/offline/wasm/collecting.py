"""Uses each game as its players would, and compiles every kernel that Python calls meanwhile.

`building.py` runs this. It prints its steps, and writes the zip that its argument names.
"""

from __future__ import annotations

import inspect
import sys
from pathlib import Path
from typing import Any, cast

import numba
from numba.core.registry import CPUDispatcher

from tablee.compute import cache
from tablee.lab.kernel_jobs import kernel_jobs
from tablee.offline.packages import zipped
from tablee.offline.wasm import compiler
from tablee.offline.wasm.arguments import flatten

_Dispatcher: Any = CPUDispatcher


def collect() -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    call = _Dispatcher.__call__

    def call_and_compile(dispatcher: Any, *arguments: Any) -> Any:
        result = call(dispatcher, *arguments)
        name, _ = flatten(dispatcher.py_func, arguments)
        if f"{name}.wasm" not in files:
            files[f"{name}.wasm"], files[f"{name}.data"] = _compiled(name, dispatcher, arguments)
            files[f"{name}.result"] = _layout(result).encode()
        return result

    # Nothing else tells which kernels Python calls, and with what.
    _Dispatcher.__call__ = call_and_compile
    jobs = kernel_jobs()
    for step, (_, game, job) in enumerate(jobs, 1):
        print(step, len(jobs), flush=True)
        job(game)
    return files


def _compiled(name: str, dispatcher: Any, arguments: tuple[Any, ...]) -> compiler.Compiled:
    """Kept beside the native code, so that an edit to one kernel spares the others."""
    function, key = dispatcher.py_func, inspect.getsource(compiler)
    folder = cache.folder_for(function.__module__, Path(inspect.getfile(function)))
    kept = cache.Entries(folder, name)
    if not (compiled := kept.load(key)):
        kinds = tuple(map(numba.typeof, arguments))
        dispatcher.compile(kinds)
        kept.save(key, compiled := compiler.compile_kernel(dispatcher.overloads[kinds]))
    return cast(compiler.Compiled, compiled)


def _layout(result: Any) -> str:
    """As `struct` writes it. A kernel gives nothing, or numbers of 64 bits."""
    if isinstance(result, tuple):
        return "".join(map(_layout, result))
    return {type(None): "", int: "q", float: "d"}[type(result)]


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(zipped(collect()))
