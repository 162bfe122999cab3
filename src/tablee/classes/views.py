"""What a class tells its teacher, a pupil's device, and a stranger: the JSON of docs/http.md."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from tablee.classes.classroom import ClassGame, Classroom, Pupil
from tablee.classes.games import Live, progress
from tablee.classes.standings import against_the_robots, standings
from tablee.classes.tallies import pooled
from tablee.tables.table import Table

Json = dict[str, Any]


def stranger_view(room: Classroom) -> Json:
    """The code gives no name away."""
    return {"id": room.id, "plan": asdict(room.plan)}


def _member_view(room: Classroom, pupils: list[Pupil]) -> Json:
    return stranger_view(room) | {
        "round": room.round,
        "paused": room.is_paused,
        "activity": room.activity,
        "pupils": [describe_pupil(room, pupil) for pupil in pupils],
        "tallies": pooled(room),
    }


def describe_pupil(room: Classroom, pupil: Pupil) -> Json:
    return {
        "id": pupil.id,
        "name": pupil.name,
        "avatar": pupil.avatar,
        "device": pupil.device,
        "out": pupil.is_out,
        "seated": room.table_of(pupil) is not None,
    }


def pupil_view(room: Classroom, pupil: Pupil) -> Json:
    """Only those who share the device, and no results: showing them is the teacher's choice."""
    together = room.sharing_with(pupil)
    tables = (game.table for other in together if (game := room.table_of(other)))
    return _member_view(room, together) | {"table": next(tables, None)}


def teacher_view(room: Classroom, live: Live, now: int) -> Json:
    games = [game for game in room.games if game.round == (room.round or 1)]
    return _member_view(room, list(room.pupils)) | {
        "code": room.code,
        "created": room.created,
        "scoring": room.scoring,
        "games": [
            {"id": game.id, "table": game.table}
            | (_finished(game) if game.result else _playing(room, game, live[game.id], now))
            for game in games
            if game.result or game.id in live
        ],
        "standings": [line._asdict() for line in standings(room)],
        "together": against_the_robots(room),
    }


def _finished(game: ClassGame) -> Json:
    assert game.result
    scores, winners, bots = game.result.scores, game.result.winners, game.result.bots
    seats = [
        {"pupil": pupil, "bot": bots[i], "score": scores[i], "won": i in winners, "away": False}
        for i, pupil in enumerate(game.pupils)
    ]
    return {"over": True, "progress": 1, "to_act": None, "stuck": 0, "seats": seats}


def _playing(room: Classroom, game: ClassGame, table: Table, now: int) -> Json:
    row, seats, match = table.position
    is_held = room.is_paused or room.activity != "tables"
    waited = 0 if is_held or row.waits_for != "person" else now - max(row.updated, room.resumed)
    places = [
        {
            "pupil": pupil,
            "bot": seat.bot,
            "score": score,
            "won": False,
            "away": not (seat.bot or index in table.connected or room.activity != "tables"),
        }
        for index, (pupil, seat, score) in enumerate(
            zip(game.pupils, seats, match.scores, strict=True)
        )
    ]
    return {
        "over": False,
        "progress": progress(table),
        "to_act": match.to_act,
        "stuck": max(0, waited // 60),
        "seats": places,
    }


def finished_games(room: Classroom) -> list[Json]:
    """For the lab, with no names."""
    return [
        {
            "game": game.plan.game,
            "options": game.plan.options,
            "edition": game.plan.edition,
            "table": game.table,
            "on_paper": game.table is None,
            **asdict(game.result),
        }
        for game in room.games
        if game.result
    ]


def summary(room: Classroom) -> Json:
    return {"game": room.plan.game, "pupils": len(room.pupils), "created": room.created}
