"""A small disk in a private mount, which a test can fill."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def small_disk(folder, megabytes):
    """Gives the disk's path, which lasts across a server's restarts."""
    folder.mkdir()
    script = f'mount -t tmpfs -o size={megabytes}m none "$0" && echo ready && read -r _'
    command = ["unshare", "-rm", "sh", "-c", script, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("This system gives no private mounts, to make a small disk with.")
        enter = ["nsenter", "-t", str(holder.pid), "-U", "-m", "--preserve-credentials"]
        yield Disk(folder, Path(f"/proc/{holder.pid}/root{folder}"), enter)


class Disk:
    """A program started after `prefix` finds it at `folder`."""

    def __init__(self, folder, from_outside, prefix):
        self.folder, self.prefix, self._filler = folder, prefix, from_outside / "filler"

    def fill(self):
        with pytest.raises(OSError, match="No space left"), self._filler.open("ab", 0) as filler:
            while True:
                filler.write(bytes(1 << 20))

    def empty(self):
        self._filler.unlink()
