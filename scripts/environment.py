"""Builds the checkout's `.venv` from `uv.lock`, with nothing but Python to begin with."""

from __future__ import annotations

import hashlib
import io
import os
import platform
import shutil
import subprocess
import sys
import tomllib
import urllib.request
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_BIN = "Scripts" if os.name == "nt" else "bin"
PROGRAMS = ROOT / ".venv" / _BIN
_TOOLS = ROOT / ".tools"

_INSTALLING = "Installation de Tablée, une seule fois… Installing Tablée, just once…"
_FAILED = (
    "L’installation a échoué. Elle demande Internet, cette fois seulement.\n"
    "The installation failed. It needs the internet, this once."
)


def install(*flags: str) -> None:
    """Run `uv sync` with those flags, unless it is done already: playing needs no internet."""
    # The environment holds absolute paths, so a folder that has moved is installed again.
    wanted = hashlib.sha256(repr((str(ROOT), flags)).encode())
    for name in ("pyproject.toml", "uv.lock"):
        wanted.update((ROOT / name).read_bytes())
    stamp = PROGRAMS.parent / f"installed-{wanted.hexdigest()[:16]}"
    if stamp.exists() and shutil.which("python", path=PROGRAMS):
        return
    print(_INSTALLING, file=sys.stderr)
    settings = {key: value for key, value in os.environ.items() if key != "VIRTUAL_ENV"}
    try:
        command = [_uv(), "sync", "--quiet", "--frozen", "--inexact", "--python", sys.executable]
        subprocess.run([*command, *flags], cwd=ROOT, env=settings, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{error}\n{_FAILED}")
    stamp.touch()


def _uv() -> str:
    if found := shutil.which("uv") or shutil.which("uv", path=_TOOLS / _BIN):
        return found
    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    locked = next(package for package in lock["package"] if package["name"] == "uv")
    made = subprocess.run([sys.executable, "-m", "venv", _TOOLS], capture_output=True, check=False)
    if made.returncode == 0:
        pip = [_TOOLS / _BIN / "python", "-m", "pip", "--disable-pip-version-check"]
        subprocess.run([*pip, "install", "--quiet", f"uv=={locked['version']}"], check=True)
    else:
        _unpack_uv(locked["wheels"])
    return str(_TOOLS / _BIN / "uv")


def _unpack_uv(wheels: list[dict[str, str]]) -> None:
    """Debian's and Ubuntu's Python come without pip."""
    fitting = [w for w in wheels if "manylinux" in w["url"] and platform.machine() in w["url"]]
    if sys.platform != "linux" or not fitting:
        raise OSError("This Python has no pip. Install pip or uv.")
    with urllib.request.urlopen(fitting[0]["url"], timeout=60) as response:
        content = response.read()
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != fitting[0]["hash"]:
        raise OSError("The download of uv is damaged.")
    wheel = zipfile.ZipFile(io.BytesIO(content))
    program = _TOOLS / _BIN / "uv"
    program.parent.mkdir(parents=True, exist_ok=True)
    program.write_bytes(wheel.read(next(n for n in wheel.namelist() if n.endswith("/scripts/uv"))))
    program.chmod(0o755)
