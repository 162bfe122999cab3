"""What an experiment has seen so far under one set of rules.

The page carries its notes from one request to the next, so that the server keeps nothing.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from tablee.lab import estimates
from tablee.lab.estimates import Estimate


@dataclass(frozen=True, slots=True)
class Notes:
    games: int = 0
    seen: Mapping[str, tuple[float, int]] = field(default_factory=dict)
    """For each thing watched, how often it happened and how often it could have."""

    def plus(self, other: Notes) -> Notes:
        seen = dict(self.seen)
        for key, (times, chances) in other.seen.items():
            earlier_times, earlier_chances = seen.get(key, (0, 0))
            seen[key] = (earlier_times + times, earlier_chances + chances)
        return Notes(self.games + other.games, seen)

    def out_of_100(self, key: str) -> Estimate:
        times, chances = self.seen.get(key, (0, 0))
        return estimates.share(min(times, chances), chances, self.games).times(100)

    def histogram(self) -> dict[int, int]:
        """Where the things watched are scores."""
        return {
            int(key): int(times)
            for key, (times, _) in self.seen.items()
            if times >= 1 and len(key) <= 6 and key.removeprefix("-").isdecimal()
        }
