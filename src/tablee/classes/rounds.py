"""The tables of a round, seats for latecomers, and games played on paper."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tablee.classes.classroom import ClassError, ClassGame, Classroom, Plan, Pupil, Result
from tablee.classes.grouping import Device, Lineup, make_tables
from tablee.classes.roster import add_pupil

MOST_GAMES = 1000

# Past this share of a game, a bot's seat is no gift.
_TOO_FAR_ALONG = 0.5


class PaperPlayer(NamedTuple):
    """One of the class's pupils, or else the name of a new one."""

    pupil: int | None
    name: str | None
    score: int
    has_won: bool


def _bots_kept(room: Classroom) -> int:
    return int(room.scoring == "together")


def lineups(
    room: Classroom, devices: Sequence[Device], most_seats: int, rng: Random
) -> list[Lineup]:
    """Against the robots, a table keeps a seat for one, and grows by that seat if it must."""
    made = make_tables(devices, room.plan.table_size, _bots_kept(room), room.games, rng)
    if len(room.games) + len(made) > MOST_GAMES:
        raise ClassError("too-many-games", most=MOST_GAMES)
    if any(len(lineup) > most_seats for lineup in made):
        raise ClassError("device-full", most=most_seats)
    return [
        (*lineup, None)
        if _bots_kept(room) and None not in lineup and len(lineup) < most_seats
        else lineup
        for lineup in made
    ]


def next_round(number: int) -> Callable[[Classroom], Classroom]:
    def begin(room: Classroom) -> Classroom:
        if number != room.round + 1:
            raise ClassError("wrong-round", next=room.round + 1)
        return replace(room, round=number, activity="tables", is_paused=False)

    return begin


def same_round(number: int, late: Sequence[Device]) -> Callable[[Classroom], Classroom]:
    def check(room: Classroom) -> Classroom:
        if number != room.round or any(room.table_of(p) for device in late for p in device):
            raise ClassError("nobody-to-seat")
        return room

    return check


def add_tables(room: Classroom, games: Sequence[ClassGame]) -> Classroom:
    """A bot plays for any pupil who was removed while they were opening."""
    known = {pupil.id for pupil in room.pupils}
    for game in games:
        pupils = tuple(pupil if pupil in known else None for pupil in game.pupils)
        room = room.with_games(replace(game, id=room.last_id + 1, round=room.round, pupils=pupils))
    return room


def standing(room: Classroom) -> list[Device]:
    """The devices on which nobody has a table."""
    return [device for device in room.devices() if not any(map(room.table_of, device))]


def take_bots_seats(room: Classroom, progress: Mapping[int, float]) -> Classroom:
    """Latecomers replace bots in games that have barely begun. `progress` is by game.

    A device is at one table only, so whoever joins a seated friend can only sit at hers.
    """
    for device in room.devices():
        late = [pupil for pupil in device if not room.table_of(pupil)]
        theirs = [game for pupil in device if (game := room.table_of(pupil))]
        fitting = [
            game
            for game in theirs or room.tables()
            if not game.result
            and progress.get(game.id, 1) < _TOO_FAR_ALONG
            and game.pupils.count(None) - _bots_kept(room) >= len(late)
        ]
        if late and fitting:
            room = room.with_games(_seat(min(fitting, key=lambda game: progress[game.id]), late))
    return room


def _seat(game: ClassGame, late: Sequence[Pupil]) -> ClassGame:
    ids = (pupil.id for pupil in late)
    return replace(game, pupils=tuple(pupil or next(ids, None) for pupil in game.pupils))


def add_paper_game(room: Classroom, plan: Plan, players: Sequence[PaperPlayer]) -> Classroom:
    """It counts in the present round, or in the first if none has begun."""
    if len(room.games) >= MOST_GAMES:
        raise ClassError("too-many-games", most=MOST_GAMES)
    ids = []
    for player in players:
        if player.pupil is None and player.name:
            room = add_pupil(room, player.name)
            ids.append(room.pupils[-1].id)
        else:
            ids.append(room.pupil(player.pupil or 0).id)
    if len({player.pupil or player.name for player in players}) < len(players):
        raise ClassError("listed-twice")
    scores = tuple(player.score for player in players)
    ticked = tuple(seat for seat, player in enumerate(players) if player.has_won)
    best = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    result = Result(scores, ticked or best, (None,) * len(players))
    game = ClassGame(room.last_id + 1, room.round or 1, plan, tuple(ids), None, result)
    return room.with_games(game)


def remove_paper_game(room: Classroom, game_id: int) -> Classroom:
    games = tuple(game for game in room.games if game.id != game_id or game.table)
    if len(games) == len(room.games):
        raise ClassError("no-paper-game")
    return replace(room, games=games)
