"""With `waits`, the expert leaves a file `thinking-PID` and waits for one named `go`."""

import os
import time
from pathlib import Path

LEVELS = ("medium", "expert")


def make(level, playouts):
    return expert if level == "expert" else lambda view, rng: "take 1"


def expert(view, rng):
    folder = Path(os.environ["STICKS_FOLDER"])
    if view.trouble == "raises":
        raise KeyError("no kernel for M3")
    if view.trouble == "dies":
        os._exit(9)
    if view.trouble == "cheats":
        return "take 7"
    if view.trouble == "waits":
        (folder / f"thinking-{os.getpid()}").touch()
        while not (folder / "go").exists():
            time.sleep(0.01)
    return f"take {view.left % 3 or 1}"
