"""The locked dependencies have a wheel for each computer, up to the newest Python it can have."""

import subprocess
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parents[2]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
MATRIX = {
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": PYTHONS[:3],  # Numba's last wheel there.
    "x86_64-manylinux_2_28": PYTHONS[:4],
    "aarch64-manylinux_2_28": PYTHONS[:4],
    "x86_64-manylinux_2_39": PYTHONS[4:],  # orjson's wheel for 3.15 needs that glibc.
    "aarch64-manylinux_2_39": PYTHONS[4:],
}


@pytest.mark.parametrize("platform", MATRIX)
def test_every_dependency_has_a_wheel(tmp_path, platform):
    uv, lock = find_uv_bin(), tmp_path / "pylock.toml"
    export = [uv, "export", "--frozen", "--no-dev", "--no-emit-project", "--extra", "postgresql"]
    subprocess.run([*export, "--quiet", "--output-file", lock], cwd=ROOT, check=True)
    install = [uv, "pip", "install", "--dry-run", "--offline", "--no-build", "-r", lock]
    for python in MATRIX[platform]:
        where = ["--target", tmp_path, "--python-platform", platform, "--python-version", python]
        tried = subprocess.run([*install, *where], capture_output=True, text=True, check=False)
        assert tried.returncode == 0, tried.stderr
        assert " + numba" in tried.stderr
