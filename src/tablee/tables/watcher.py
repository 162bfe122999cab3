"""One device that follows a table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tablee.tables.errors import Refusal


@dataclass(slots=True, eq=False)
class Watcher:
    """It speaks for `seat` (None: a spectator); its device also holds the seats in `held`.

    `key` and `also` are the hashes of its tokens. `push` sends it a frame and `end` sends it away:
    neither may wait, so that a slow reader holds up no one.
    """

    key: str | None
    also: Sequence[str]
    push: Callable[[bytes], None]
    end: Callable[[Refusal], None]
    seat: int | None = None
    held: list[int | None] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)

    @property
    def seats(self) -> list[int]:
        return [seat for seat in (self.seat, *self.held) if seat is not None]
