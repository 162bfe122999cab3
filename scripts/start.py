"""What `./start` and the launchers run."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys

from environment import PROGRAMS, install

if __name__ == "__main__":
    install("--no-dev", "--extra", "postgresql")
    command = [str(PROGRAMS / "python"), "-m", "tablee", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows can't replace a process.
    with contextlib.suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(command))
