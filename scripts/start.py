"""What `./start` and the launchers run."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
from pathlib import Path

from environment import ROOT, fingerprint, install, programs_of


def main() -> None:
    # A copy, not a link: Windows misreads a link's accents, and iCloud hides its file.
    flags = ["--no-dev", "--no-editable"]
    settings = [*sys.argv[1:], os.environ.get("TABLEE_DATABASE", "")]
    if any("postgres" in setting for setting in settings):
        flags += ["--extra", "postgresql"]
    sources = [
        path
        for path in ROOT.glob("src/**/*.*")
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
    ]
    environment = Path(os.environ["TABLEE_PROGRAMS"], "environment")
    install(environment, fingerprint(sources, flags), *flags)
    command = [str(programs_of(environment) / "python"), "-P", "-m", "tablee", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows can't replace a process.
    with contextlib.suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
