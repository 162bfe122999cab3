"""All that is kept of the games played. Every report, chart and sentence is read from it.

It holds whole numbers only, so the order of adding never matters. A page carries it from one
request to the next as its `notes`, so that the server keeps nothing.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import lcm
from typing import Any

from tablee.lab import estimates
from tablee.lab.estimates import Estimate

_WINS = "wins "
MOVES = "moves"


def parts_per_win(players: int) -> int:
    """Wins are counted in parts, so that any number of winners can split one exactly."""
    return lcm(*range(1, players + 1))


def wins(kind: str, who: object = "") -> str:
    """The key of the wins of a `bot`, a `seat`, a `role` and so on."""
    return f"{_WINS}{kind} {who}"


def tally(name: str = "") -> str:
    return f"tally {name}"


def scores_of(bot: int) -> str:
    """The name of a histogram."""
    return f"score {bot}"


@dataclass(slots=True)
class Counts:
    """For each thing watched, how many `times` it happened, and how many `chances` it had."""

    players: int
    games: int = 0
    times: Counter[str] = field(default_factory=Counter)
    chances: Counter[str] = field(default_factory=Counter)

    @classmethod
    def from_json(cls, players: int, notes: Mapping[str, Any]) -> Counts:
        counts = cls(players, notes["games"])
        for key, (times, chances) in notes["seen"].items():
            counts.note(key, int(times), chances)
        return counts

    def to_json(self) -> dict[str, Any]:
        seen = {key: (times, self.chances[key]) for key, times in self.times.items()}
        return {"games": self.games, "seen": seen}

    def note(self, key: str, times: int, chances: int = 0) -> None:
        self.times[key] += times
        self.chances[key] += chances

    def note_value(self, histogram: str, value: int, times: int = 1) -> None:
        self.times[f"{histogram}={value}"] += times

    def add(self, other: Counts) -> None:
        self.games += other.games
        self.times.update(other.times)
        self.chances.update(other.chances)

    def add_game(
        self, scores: Sequence[int], winners: Collection[int], roles: Sequence[str], number: int = 0
    ) -> None:
        """`scores` and `roles` are by seat. The game's `number` tells which bot had which."""
        self.games += 1
        for seat, score in enumerate(scores):
            bot = (seat - number) % self.players
            parts = parts_per_win(self.players) // len(winners) if seat in winners else 0
            self.note_value(scores_of(bot), score)
            self.note(wins("bot", bot), parts, 1)
            self.note(wins("seat", seat), parts, 1)
            for role in roles[seat : seat + 1]:
                self.note(wins("role", role), parts, 1)

    def names(self, prefix: str) -> list[str]:
        """What follows it in the keys that had a chance, in order."""
        keys = (key for key in +self.chances if key.startswith(prefix))
        return sorted(key.removeprefix(prefix) for key in keys)

    def seen(self, *keys: str) -> tuple[float, int]:
        """Times and chances, for those keys together."""
        times = sum(self.times[key] for key in keys)
        parts = parts_per_win(self.players) if keys[0].startswith(_WINS) else 1
        return times / parts, sum(self.chances[key] for key in keys)

    def share(self, *keys: str) -> Estimate:
        times, chances = self.seen(*keys)
        return estimates.share(min(times, chances), chances, self.games)

    def out_of_100(self, *keys: str) -> Estimate:
        return self.share(*keys).times(100)

    def histogram(self, *names: str) -> dict[int, int]:
        """How often each value came, lowest first, in those histograms together."""
        found: Counter[int] = Counter()
        for key, times in self.times.items():
            name, _, value = key.partition("=")
            if name in names and times and len(value) <= 6 and value.removeprefix("-").isdecimal():
                found[int(value)] += times
        return dict(sorted(found.items()))

    def mean(self, *names: str) -> Estimate | None:
        if not (histogram := self.histogram(*names)):
            return None
        mean = estimates.mean(histogram, min(self.games, sum(histogram.values())))
        return mean._replace(low=max(mean.low, min(0, *histogram)))


def add_each(totals: Sequence[Counts], more: Sequence[Counts]) -> None:
    for total, counts in zip(totals, more, strict=True):
        total.add(counts)
