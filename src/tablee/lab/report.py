"""The results of a simulation."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from tablee.lab import estimates
from tablee.lab.counts import MOVES, Counts, scores_of, tally, wins
from tablee.lab.trial import Trial

Interval = tuple[float, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """What `simulate` found. Tuples follow the order of `bots`, and `seat_` ones that of the seats.

    A shared win is split. Intervals are (low, high), at 95%. Later releases may add fields.
    """

    game: str
    rules: int
    options: Mapping[str, Any]
    bots: tuple[str, ...]
    seed: int
    games: int
    moves: int
    """Players' moves in all the games, forced ones too."""
    win_share: tuple[float, ...]
    interval: tuple[Interval, ...]
    mean_score: tuple[float, ...]
    mean_score_interval: tuple[Interval, ...]
    score_counts: tuple[Mapping[int, int], ...]
    """For each bot, how many games it ended on each score."""
    seat_win_share: tuple[float, ...]
    seat_interval: tuple[Interval, ...]
    role_games: Mapping[str, int]
    """Where chance deals roles, such as hunters: how many games each was in."""
    role_win_share: Mapping[str, float]
    role_interval: Mapping[str, Interval]
    tallies: Mapping[str, tuple[int, int]]
    """For each thing that the game counts, how often it happened and how often it could have."""

    def to_json(self) -> dict[str, Any]:
        """What `tablee simulate --json` prints: the same fields, as lists and dicts."""
        plain: dict[str, Any] = json.loads(json.dumps(asdict(self)))
        return plain


def report_on(trial: Trial, counts: Counts) -> Report:
    setup, each = trial.setup, range(counts.players)
    bots = [counts.share(wins("bot", bot)) for bot in each]
    scores = [estimates.mean(counts.histogram(scores_of(bot))) for bot in each]
    seats = [counts.share(wins("seat", seat)) for seat in each]
    roles = {role: counts.share(wins("role", role)) for role in counts.names(wins("role"))}
    return Report(
        game=setup.game.id,
        rules=setup.version,
        options=dict(setup.options),
        bots=trial.names,
        seed=trial.seed,
        games=counts.games,
        moves=counts.times[MOVES],
        win_share=tuple(win.value for win in bots),
        interval=tuple(win.interval for win in bots),
        mean_score=tuple(score.value for score in scores),
        mean_score_interval=tuple(score.interval for score in scores),
        score_counts=tuple(counts.histogram(scores_of(bot)) for bot in each),
        seat_win_share=tuple(seat.value for seat in seats),
        seat_interval=tuple(seat.interval for seat in seats),
        role_games={role: counts.chances[wins("role", role)] for role in roles},
        role_win_share={role: win.value for role, win in roles.items()},
        role_interval={role: win.interval for role, win in roles.items()},
        tallies={
            name: (counts.times[tally(name)], counts.chances[tally(name)])
            for name in counts.names(tally())
        },
    )
