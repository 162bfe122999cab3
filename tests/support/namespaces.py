"""Commands run in a private network or with private mounts."""

import os
import subprocess

import pytest


def in_namespace(kind, setup, *arguments):
    """The words that go before a command. `kind` is a flag of `unshare`, and `setup` a script."""
    prefix = ["unshare", f"-r{kind}", "sh", "-c", setup, *arguments]
    try:
        subprocess.run([*prefix, "true"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"`unshare -r{kind}` is refused.")
    return prefix
