"""Room set aside beside an SQLite file, because starting and erasing both have to write."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from pathlib import Path

RESERVE_BYTES = 1_500_000


class Reserve:
    """A file that holds nothing. Whatever goes wrong with it, the database works as without it."""

    def __init__(self, database_file: Path) -> None:
        self._file = database_file.with_name(f"{database_file.name}-reserve")

    def restore(self) -> None:
        """On a disk that is nearly full, it takes half of what is left."""
        with suppress(OSError):
            held = self._file.stat().st_size if self._file.exists() else 0
            size = min(RESERVE_BYTES, (held + self._free_bytes()) // 2)
            if size > held:
                # Zeros would take no room on a disk that compresses.
                self._file.write_bytes(os.urandom(size))

    def release(self) -> None:
        with suppress(OSError):
            self._file.unlink()

    def release_if_needed(self) -> None:
        with suppress(OSError):
            if self._free_bytes() < RESERVE_BYTES:
                self.release()

    def _free_bytes(self) -> int:
        return shutil.disk_usage(self._file.parent).free
