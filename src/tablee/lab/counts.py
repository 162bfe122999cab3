"""What is kept of the games played. Whole numbers only, so the order of adding never matters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from math import lcm

from tablee.lab import estimates
from tablee.lab.estimates import Estimate


def parts_per_win(players: int) -> int:
    """Wins are counted in parts, so that any number of winners can split one exactly."""
    return lcm(*range(1, players + 1))


@dataclass(slots=True)
class Counts:
    players: int
    games: int = 0
    moves: int = 0
    bot_wins: Counter[int] = field(default_factory=Counter)
    seat_wins: Counter[int] = field(default_factory=Counter)
    role_wins: Counter[str] = field(default_factory=Counter)
    role_games: Counter[str] = field(default_factory=Counter)
    scores: Counter[tuple[int, int]] = field(default_factory=Counter)
    """How many games each (bot, score) ended."""
    happened: Counter[str] = field(default_factory=Counter)
    could_happen: Counter[str] = field(default_factory=Counter)

    def add(self, other: Counts) -> None:
        self.games += other.games
        self.moves += other.moves
        self.bot_wins.update(other.bot_wins)
        self.seat_wins.update(other.seat_wins)
        self.role_wins.update(other.role_wins)
        self.role_games.update(other.role_games)
        self.scores.update(other.scores)
        self.happened.update(other.happened)
        self.could_happen.update(other.could_happen)

    def add_game(
        self, scores: Sequence[int], winners: Collection[int], roles: Sequence[str], number: int = 0
    ) -> None:
        """`scores` and `roles` are by seat. The game's `number` tells which bot had which."""
        self.games += 1
        for seat, score in enumerate(scores):
            bot = (seat - number) % self.players
            parts = parts_per_win(self.players) // len(winners) if seat in winners else 0
            self.scores[bot, score] += 1
            self.bot_wins[bot] += parts
            self.seat_wins[seat] += parts
            for role in roles[seat : seat + 1]:
                self.role_wins[role] += parts
                self.role_games[role] += 1

    def bot_share(self, bot: int) -> Estimate:
        return self._share(self.bot_wins[bot], self.games)

    def seat_share(self, seat: int) -> Estimate:
        return self._share(self.seat_wins[seat], self.games)

    def role_share(self, role: str) -> Estimate:
        return self._share(self.role_wins[role], self.role_games[role])

    def histogram(self, bot: int | None = None) -> dict[int, int]:
        """How often each score came, lowest first: for one bot, or for all together."""
        found: Counter[int] = Counter()
        for (scorer, score), count in self.scores.items():
            if bot in (None, scorer):
                found[score] += count
        return dict(sorted(found.items()))

    def mean_score(self, bot: int) -> Estimate:
        return estimates.mean(self.histogram(bot))

    def _share(self, parts: int, games: int) -> Estimate:
        return estimates.share(parts / parts_per_win(self.players), games)
