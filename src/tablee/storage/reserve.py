"""Room set aside beside an SQLite file, because starting and erasing both have to write."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from pathlib import Path

RESERVE_BYTES = 1_500_000


class Reserve:
    """A file that holds nothing.

    It is never smaller than what the write-ahead log has yet to add to the database. So once it is
    released, the log can always be emptied, and the log's own room then serves to erase.
    """

    def __init__(self, database_file: Path) -> None:
        self._database_file = database_file
        self._file = database_file.with_name(f"{database_file.name}-reserve")

    def cover(self, database_bytes: int) -> bool:
        """Before a commit that makes the database this large. False if the disk has no room."""
        owed, held = database_bytes - _size(self._database_file), _size(self._file)
        if owed > held:
            self._resize(min(owed + RESERVE_BYTES, held + self._free_bytes() // 2))
            # Where there is room, trouble with this file must not stop the database.
            return _size(self._file) >= owed or self._free_bytes() > owed + RESERVE_BYTES
        if held > max(owed, 0) + 2 * RESERVE_BYTES:
            self._resize(max(owed, 0) + RESERVE_BYTES)
        return True

    def restore(self) -> None:
        """With the log empty. On a disk that is nearly full, it takes half of what is left."""
        self._resize(min(RESERVE_BYTES, (_size(self._file) + self._free_bytes()) // 2))

    def release(self) -> None:
        self._resize(0)

    def release_if_needed(self) -> None:
        if self._free_bytes() < RESERVE_BYTES:
            self.release()

    def _resize(self, size: int) -> None:
        missing = size - _size(self._file)
        with suppress(OSError), self._file.open("ab") as file:
            if missing < 0:
                file.truncate(size)
            # Zeros would take no room on a disk that compresses.
            file.write(os.urandom(max(missing, 0)))

    def _free_bytes(self) -> int:
        with suppress(OSError):
            return shutil.disk_usage(self._file.parent).free
        return 0


def _size(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_size
    return 0
