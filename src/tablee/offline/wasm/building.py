"""Makes `kernels.zip`, in a process of its own: LLVM may abort, and keeps the memory it takes."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from tablee.core.messages import Message
from tablee.offline.packages import Tell, made_once

# Code tuned for this computer's vectors would not suit a browser's, nor give the same site twice.
_ANY_PROCESSOR = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
_BEARS_ON_KERNELS = ("tablee/compute/", "tablee/games/", "tablee/lab/", "tablee/offline/wasm/")


def kernels_zip(sources: dict[str, bytes], tell: Tell) -> bytes | None:
    """`sources` are the site's Python. None, and a word of why, where they can't be compiled."""
    recipe = [f"{version('numba')} {version('llvmlite')}".encode()]
    for path, source in sources.items():
        if path.startswith(_BEARS_ON_KERNELS) or not path.startswith("tablee/"):
            recipe.append(source)
    try:
        return made_once("kernels.zip", b"".join(recipe), lambda: _compile(tell))
    except ChildProcessError as error:
        tell(Message("offline.site.no-kernels", cause=str(error)))
        return None


def _compile(tell: Tell) -> bytes:
    with tempfile.TemporaryDirectory(prefix="tablee-") as folder:
        result, log = Path(folder, "kernels.zip"), Path(folder, "log")
        command = [sys.executable, "-m", "tablee.offline.wasm.collecting", str(result)]
        with (
            log.open("wb") as errors,
            subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=errors, env=os.environ | _ANY_PROCESSOR
            ) as process,
        ):
            for line in process.stdout or ():
                step, steps = map(int, line.split())
                tell(Message("offline.site.compiling", step=step, steps=steps))
        if process.returncode:
            lines = log.read_text(errors="replace").strip().splitlines()
            raise ChildProcessError(lines[-1] if lines else process.returncode)
        return result.read_bytes()
