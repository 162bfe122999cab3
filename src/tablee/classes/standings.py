"""Results, told kindly: every finished game earns a star, and equals share a rank."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from tablee.classes.classroom import Classroom

STARS_FOR_PLAYING, STARS_FOR_WINNING = 1, 3


class Standing(NamedTuple):
    pupil: int
    rank: int
    stars: int
    games: int
    wins: int


def stars_for(has_won: bool) -> int:
    return STARS_FOR_WINNING if has_won else STARS_FOR_PLAYING


def standings(room: Classroom) -> list[Standing]:
    """The best first, and equals in their order of arrival."""
    games, wins, stars = Counter[int](), Counter[int](), Counter[int]()
    for game in room.games:
        for seat, pupil in game.players().items():
            has_won = game.result is not None and seat in game.result.winners
            games[pupil] += 1
            wins[pupil] += has_won
            stars[pupil] += stars_for(has_won)
    ids = sorted((pupil.id for pupil in room.pupils), key=lambda pupil: -stars[pupil])
    totals = [stars[pupil] for pupil in ids]
    return [Standing(p, totals.index(stars[p]) + 1, stars[p], games[p], wins[p]) for p in ids]


def against_the_robots(room: Classroom) -> dict[str, int]:
    """The games won by each side, among those where both played. A shared win counts for both."""
    score = {"pupils": 0, "robots": 0}
    for result in (game.result for game in room.games if game.result):
        if any(result.bots) and not all(result.bots):
            for side in {"robots" if result.bots[seat] else "pupils" for seat in result.winners}:
                score[side] += 1
    return score
