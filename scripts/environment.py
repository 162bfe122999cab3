"""Builds an environment from `uv.lock`, with the uv that the launcher brought."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# The core needs no installing.
sys.path.insert(0, str(ROOT / "src"))
from tablee.core.catalogues import system_language  # noqa: E402
from tablee.core.messages import Message  # noqa: E402

# By what uv prints. The first that fits is the cause.
_CAUSES = {
    "disk-full": r"No space left|not enough space|quota exceeded|os error 112\b",
    "no-wheel": r"no binary distribution|doesn't have a source distribution or wheel",
    "certificate": r"certificate",
    "denied": r"Permission denied|Read-only file|os error (5|32|1260|4551)\b",
    "filtered": r"Hash mismatch|403 Forbidden|407 Proxy",
    "network": r"dns error|error sending request|timed out|Network connectivity|Failed to fetch",
}


def say(message: Message) -> None:
    print(message.say(system_language("fr")), file=sys.stderr, flush=True)


def programs_of(environment: Path) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin")


def fingerprint(files: Iterable[Path], *more: object) -> str:
    found = hashlib.sha256(repr(more).encode())
    for file in sorted([ROOT / "pyproject.toml", ROOT / "uv.lock", *files]):
        found.update(file.relative_to(ROOT).as_posix().encode() + file.read_bytes())
    return found.hexdigest()


def install(environment: Path, wanted: str, *flags: str) -> None:
    """Run `uv sync`, unless `wanted` is what was last installed: playing needs no internet."""
    stamp = environment / "installed"
    has_python = shutil.which("python", path=programs_of(environment))
    if has_python and stamp.exists() and stamp.read_text() == wanted:
        return
    say(Message("launcher.installing"))
    stamp.unlink(missing_ok=True)
    try:
        # For players, a missing wheel is told at once, instead of looking for a compiler.
        wheels_only = ["--no-build"] if "--no-dev" in flags else []
        _sync(environment, "--no-install-project", *wheels_only, *flags)
        _sync(environment, "--reinstall-package", "tablee", "--quiet", *flags)
    except subprocess.CalledProcessError as error:
        cause = (name for name, sign in _CAUSES.items() if re.search(sign, error.stderr))
        say(Message(f"launcher.failed.{next(cause, 'other')}", folder=environment))
        sys.exit(1)
    stamp.write_text(wanted)


def _sync(environment: Path, *flags: str) -> None:
    """Shows each download, and whatever went wrong, but not the list of packages."""
    settings = {key: value for key, value in os.environ.items() if key != "VIRTUAL_ENV"}
    settings |= {"UV_PROJECT_ENVIRONMENT": str(environment), "UV_NO_WRAP": "1"}
    command = [os.environ["TABLEE_UV"], "sync", "--frozen", "--inexact", "--python", sys.executable]
    printed = ""
    with subprocess.Popen(
        [*command, *flags], cwd=ROOT, env=settings, stderr=subprocess.PIPE, encoding="utf-8"
    ) as uv:
        for line in uv.stderr or ():
            printed += line
            if download := re.match(r"Downloading (\S+)", line):
                say(Message("launcher.downloading", package=download[1]))
    if uv.returncode:
        print(printed, file=sys.stderr)
        raise subprocess.CalledProcessError(uv.returncode, command, stderr=printed)
