"""Who sits at which table: a round's tables, and seats for latecomers."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random

from tablee.classes.classroom import ClassError, ClassGame, Classroom, Plan, Pupil
from tablee.classes.grouping import Party, make_tables, regroup
from tablee.classes.roster import Online
from tablee.tables.seats import ANIMALS
from tablee.tables.tokens import new_id

MOST_GAMES = 1000

Plans = Mapping[int, Plan]
"""One plan, as it is played at each size of table that its rules allow."""

# Past the first share of a game, leaving it spoils it. Past the second, a bot's seat is no gift.
_BARELY_BEGUN, _TOO_FAR_ALONG = 0.2, 0.5
# They still tell who has met whom.
_ABANDONED_GAMES_KEPT = 200


def next_number(room: Classroom) -> int:
    """Games on paper may have been the first round."""
    return max(room.round, bool(room.games)) + 1


def tidied(room: Classroom, online: Online) -> Classroom:
    """Before a round: without its steps, and what only undoing them could have needed."""
    abandoned = [game.id for game in room.games if not game.result and game.round < room.round]
    played = {pupil for game in room.games if game.result for pupil in game.pupils}
    return replace(room, steps=()).without(
        games=abandoned[:-_ABANDONED_GAMES_KEPT],
        pupils=[pupil.id for pupil in room.pupils if pupil.is_removed and pupil.id not in played],
        devices=[d.id for d in room.devices if not (d.id in online or room.pupils_on(d.id))],
    )


def begin(
    room: Classroom, number: int, absent: Collection[int], plans: Plans, rng: Random
) -> Classroom:
    """A class that plays on paper goes from round to round with no table."""
    if number not in (room.round + 1, next_number(room)):
        raise ClassError("wrong-round", next=next_number(room))
    room = room.with_records(
        *(replace(p, came_from=None, is_out=p.is_out or p.id in absent) for p in room.pupils)
    )
    parties = room.parties()
    if not (parties or any(game.result and game.round == number - 1 for game in room.games)):
        raise ClassError("nobody-to-seat")
    if room.mixes and sum(map(len, parties)) > _table_size(plans) - _bots_kept(room):
        for old, new in zip(parties, regroup(parties, room.games, rng), strict=True):
            movers = (pupil for pupil in new if pupil not in old)
            room = room.with_records(
                *(replace(pupil, device=old[0].device, came_from=pupil.device) for pupil in movers)
            )
    room = replace(room, round=number, round_plan=room.plan, activity="tables", is_paused=False)
    return _with_tables(room, room.parties(), plans, rng)


def _bots_kept(room: Classroom) -> int:
    return int(room.scoring == "together")


def _table_size(plans: Plans) -> int:
    """The nearest to the teacher's wish, since an edition's rules may have changed since."""
    return min(plans, key=lambda size: (abs(size - plans[size].table_size), -size))


def _with_tables(room: Classroom, parties: Sequence[Party], plans: Plans, rng: Random) -> Classroom:
    """Against the robots, a table keeps a seat for one, and grows by that seat if it must."""
    lineups = make_tables(parties, _table_size(plans), _bots_kept(room), room.games, rng)
    check_room(room, len(lineups))
    # Where each device is a table of its own, the two then have the same number.
    numbers = {p.id: room.device(p.device).number for party in parties for p in party}
    for lineup in sorted(lineups, key=lambda seats: min(numbers[p] for p in seats if p)):
        if len(lineup) > max(plans):
            raise ClassError("device-full", most=max(plans))
        wanted = len(lineup) + (_bots_kept(room) and None not in lineup)
        size = min((size for size in plans if size >= wanted), default=max(plans))
        pupils = lineup + (None,) * (size - len(lineup))
        game = ClassGame(room.next_id, room.round, plans[size], pupils, new_id())
        room = room.with_records(with_animals(room, game))
    return room


def check_room(room: Classroom, more: int) -> None:
    """Abandoned games don't count."""
    if sum(bool(g.result) or g.round == room.round for g in room.games) + more > MOST_GAMES:
        raise ClassError("too-many-games", most=MOST_GAMES)


def with_animals(room: Classroom, game: ClassGame) -> ClassGame:
    """Those who are seated keep theirs. A newcomer has her own, unless she would be a twin."""
    animals = list(game.animals or (None,) * len(game.pupils))
    own = [pupil and room.pupil(pupil).avatar for pupil in game.pupils]
    for seat, pupil in enumerate(game.pupils):
        if pupil and not animals[seat]:
            choices = (own[seat], *(animal for animal in ANIMALS if animal not in own), *ANIMALS)
            animals[seat] = next(str(one) for one in choices if one and one not in animals)
    return replace(game, animals=tuple(animals))


def waiting(room: Classroom) -> list[Pupil]:
    """Those who are here, and have no seat in this round."""
    return [pupil for pupil in room.roll if pupil.is_here and not room.table_of(pupil)]


def seat_latecomers(
    room: Classroom, progress: Mapping[int, float], plans: Plans, rng: Random
) -> Classroom:
    """In a bot's seat, or else at a new table. `progress` is by game.

    A device is at one table only. So whoever joins friends who are playing can only sit at theirs,
    unless they have barely begun: then they all start again together.
    """
    if not (room.round and waiting(room)):
        raise ClassError("nobody-to-seat")
    before, standing = room, []
    for party in room.parties():
        if not (late := [pupil for pupil in party if not room.table_of(pupil)]):
            continue
        theirs = room.game_under_way(*party)
        fitting = [
            game
            for game in ([theirs] if theirs else room.tables())
            if not game.result
            and progress.get(game.id, 1) < _TOO_FAR_ALONG
            and game.pupils.count(None) - _bots_kept(room) >= len(late)
        ]
        if fitting:
            room = _seated(room, min(fitting, key=lambda game: progress[game.id]), late)
        elif not theirs:
            standing.append(late)
        elif progress.get(theirs.id, 1) < _BARELY_BEGUN:
            leaving = [pupil for pupil in party if pupil.id in theirs.pupils]
            room = room.unseated(theirs, *leaving)
            standing.append(leaving + late)
    room = _with_tables(room, standing, plans, rng)
    if room == before:
        raise ClassError("table-full")
    return room


def _seated(room: Classroom, game: ClassGame, late: Party) -> Classroom:
    ids = (pupil.id for pupil in late)
    pupils = tuple(pupil or next(ids, None) for pupil in game.pupils)
    kept = zip(game.pupils, game.animals, strict=True)
    animals = tuple(animal if pupil else None for pupil, animal in kept)
    return room.with_records(with_animals(room, replace(game, pupils=pupils, animals=animals)))
