"""Games that were played with the printed set, as the teacher enters them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tablee.classes import names, roster, rounds
from tablee.classes.classroom import ClassError, ClassGame, Classroom, Plan, Result
from tablee.core.registry import find_game


class PaperPlayer(NamedTuple):
    """A pupil's id, or else a name: that of a pupil, however it is spelt, or a new one."""

    pupil: int | None
    name: str | None
    score: int
    has_won: bool


def find(room: Classroom, game_id: int) -> ClassGame:
    for game in room.games:
        if game.id == game_id and not game.table:
            return game
    raise ClassError("no-paper-game")


def enter(
    room: Classroom, number: int, plan: Plan, players: Sequence[PaperPlayer], instead: int | None
) -> Classroom:
    """In round `number`, perhaps `instead` of an earlier entry. Sent twice, it counts once."""
    if not 1 <= number <= max(room.round, 1):
        raise ClassError("wrong-round", next=rounds.next_number(room))
    ids = []
    for player in players:
        room, pupil = _identified(room, player)
        ids.append(pupil)
    if len(set(ids)) < len(ids):
        raise ClassError("listed-twice")
    scores = tuple(player.score for player in players)
    known = find_game(plan.game)
    sides = known.sides(len(players), plan.options)
    ticked = [seat for side in sides if any(players[s].has_won for s in side) for seat in side]
    winners = tuple(sorted(ticked)) or known.winners_from_scores(scores, plan.options)
    result = Result(scores, winners, (None,) * len(players))
    game = ClassGame(room.next_id, number, plan, tuple(ids), None, result)
    if instead is not None:
        return room.with_records(replace(game, id=find(room, instead).id))
    if any(_gist(other) == _gist(game) for other in room.games if not other.table):
        return room
    rounds.check_room(room, 1)
    return room.with_records(game)


def _identified(room: Classroom, player: PaperPlayer) -> tuple[Classroom, int]:
    if player.pupil is not None or not player.name:
        return room, room.pupil(player.pupil or 0).id
    known = names.called(room, player.name)
    if known[1:]:
        raise ClassError("which-pupil", name=player.name)
    if not known:
        room = roster.add_pupil(room, player.name)
    return room, (known or room.pupils)[-1].id


def _gist(game: ClassGame) -> object:
    """Whatever order its players were typed in."""
    scores = game.result.scores if game.result else ()
    lines = zip(game.pupils, scores, map(game.was_won_by, range(len(scores))), strict=True)
    return game.round, set(lines)
