"""Results, told kindly: every finished game earns a star, and equals share a rank."""

from __future__ import annotations

from collections import Counter
from typing import TypedDict

from tablee.classes.classroom import Classroom
from tablee.core.registry import installed_games

STARS_FOR_PLAYING, STARS_FOR_WINNING = 1, 3


class Standing(TypedDict):
    pupil: int
    rank: int
    stars: int
    games: int
    wins: int


def stars(room: Classroom) -> Counter[tuple[int, int]]:
    """By game and pupil. In a round she earns them on screen or on paper, whichever gives more."""
    earned = [
        (game, pupil, STARS_FOR_WINNING if game.was_won_by(seat) else STARS_FOR_PLAYING)
        for game in room.games
        if game.counts
        for seat, pupil in game.players().items()
    ]
    on_screen, on_paper = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    for game, pupil, count in earned:
        (on_screen if game.table else on_paper)[game.round, pupil] += count
    return Counter(
        {
            (game.id, pupil): count
            for game, pupil, count in earned
            if bool(game.table) == (on_screen[game.round, pupil] >= on_paper[game.round, pupil])
        }
    )


def standings(room: Classroom) -> list[Standing]:
    """The best first, and equals in their order of arrival. Removed pupils have no rank."""
    games, wins, total = Counter[int](), Counter[int](), Counter[int]()
    for (_, pupil), count in stars(room).items():
        games[pupil] += 1
        wins[pupil] += count == STARS_FOR_WINNING
        total[pupil] += count
    ids = sorted((pupil.id for pupil in room.roll), key=lambda pupil: -total[pupil])
    totals = [total[pupil] for pupil in ids]
    return [
        Standing(
            pupil=p, rank=totals.index(total[p]) + 1, stars=total[p], games=games[p], wins=wins[p]
        )
        for p in ids
    ]


def against_the_robots(room: Classroom) -> dict[str, int]:
    """The games won by each side, among those where both played. A shared win counts for both."""
    score = {"pupils": 0, "robots": 0}
    for game in room.games:
        if game.counts and (result := game.result) and any(result.bots) and not all(result.bots):
            known, seats = installed_games().get(game.plan.game), len(result.bots)
            sides = known.sides(seats, game.plan.options) if known else zip(range(seats))
            winning = [side for side in sides if side[0] in result.winners]
            # A bot who is a pupil's partner wins for the class.
            for are_bots in {all(result.bots[seat] for seat in side) for side in winning}:
                score["robots" if are_bots else "pupils"] += 1
    return score
