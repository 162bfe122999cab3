"""Making the roles that chance deals equally strong, where they are built from tiles."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from tablee.core.messages import Message
from tablee.core.options import Options


@dataclass(frozen=True, slots=True)
class Balance:
    """The best proposal found. Figures are by role, from duels between `medium` bots."""

    fair: bool
    options: Options
    """Those asked for, complete, with the tiles proposed."""
    before: Mapping[str, float]
    """Each role's share of its duels, with the tiles that it had."""
    after: Mapping[str, float]
    uses: Mapping[str, float]
    """How often its proposed power is used in a game."""
    verdict: Message
    """One sentence: that it is fair, or why not."""


class Balancer(Protocol):
    def run(self, options: Options, seed: int) -> Balance:
        """From checked options. The same seed gives the same answer. Raises `SetupError`."""
