"""The protocol of a game's `batch.py`: many games between our bots, on compiled kernels."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from tablee.core.bots import BotSpec
from tablee.core.options import Options


@dataclass(frozen=True, slots=True)
class Batch:
    """Arrays have a row for each game and a column for each seat."""

    scores: NDArray[np.int16]
    won: NDArray[np.bool_]
    moves: int
    """Players' moves in all the games, forced ones too."""
    roles: NDArray[np.int8] | None = None
    """Where chance deals each seat a role, its index in `role_ids`."""
    role_ids: tuple[str, ...] = ()
    """Ids of the game's pieces."""
    tallies: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """For each notable thing, how often it happened and how often it could have."""
    records: Sequence[Sequence[str]] = ()
    """On request, each game's moves and outcomes, in notation."""


class BatchRoom(Protocol):
    def play(
        self,
        options: Options,
        bots: Sequence[BotSpec],
        seed: int,
        games: range,
        keep_records: bool = False,
    ) -> Batch:
        """Play the games with those numbers (a range of step 1), under complete options.

        In game `n`, `bots[i]` has seat `(i + n) % len(bots)`. A game depends only on the seed
        and its number, however the numbers are cut into batches and whether or not records are
        kept. Threads may call this at once, and it releases the GIL while it plays.
        """
