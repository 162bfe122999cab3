"""What a class tells its teacher, a pupil's device, and a stranger."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, TypedDict, cast

from tablee.classes import names, rounds, undo
from tablee.classes.classroom import (
    TEACHER_DEVICE,
    Activity,
    ClassGame,
    Classroom,
    Pupil,
    Scoring,
)
from tablee.classes.games import Live, progress
from tablee.classes.roster import Online
from tablee.classes.standings import Standing, against_the_robots, standings, stars
from tablee.classes.tallies import Pool, pooled
from tablee.tables.table import Table

Json = dict[str, Any]


class ClassPlan(TypedDict):
    game: str
    options: Json
    edition: str | None
    hints: bool
    table_size: int
    bot: str


class PupilFace(TypedDict):
    id: int
    name: str | None
    number: int | None
    """It tells namesakes apart."""
    avatar: str | None


class ClassPupil(PupilFace):
    plays_as: str | None
    device: int | None
    out: bool
    seated: bool
    has_moved: bool


class Leaver(PupilFace):
    to: int
    """The number of the device that she was sent to."""


class ClassDevice(TypedDict):
    id: int
    number: int
    online: bool


class ClassPlace(TypedDict):
    pupil: int | None
    bot: str | None
    score: int
    won: bool
    away: bool


class ClassTable(TypedDict):
    id: int
    table: str | None
    over: bool
    counts: bool
    progress: float | None
    to_act: int | None
    stuck: int
    seats: list[ClassPlace]


class ClassResult(ClassTable):
    round: int
    number: int | None
    """The table's, in its round."""
    game: str
    edition_name: str | None
    stars: list[int]


class ClassStep(TypedDict):
    id: int
    what: str
    pupil: PupilFace | None


class ClassOutside(TypedDict):
    id: str
    plan: ClassPlan


class ClassInside(ClassOutside):
    round: int
    paused: bool
    activity: Activity
    pupils: list[ClassPupil]
    tallies: dict[str, Pool]
    own_tallies: dict[str, dict[str, int]]
    series: dict[str, int]


class ClassOnDevice(ClassInside):
    device: ClassDevice
    table: str | None
    at_table: list[int]
    leavers: list[Leaver]


class ClassTaught(ClassInside):
    code: str
    created: int
    version: int
    scoring: Scoring
    mixes: bool
    next_round: int
    devices: list[ClassDevice]
    removed: list[PupilFace]
    return_codes: list[str]
    games: list[ClassTable]
    standings: list[Standing]
    together: dict[str, int]
    undo: ClassStep | None


class ClassSummary(TypedDict):
    id: str
    game: str
    pupils: int
    created: int
    damaged: bool


def stranger_view(room: Classroom) -> ClassOutside:
    return {"id": room.id, "plan": cast(ClassPlan, asdict(room.plan))}


def _member_view(room: Classroom, device: int, pupils: list[Pupil]) -> ClassInside:
    return {
        **stranger_view(room),
        "round": room.round,
        "paused": room.is_paused,
        "activity": room.activity,
        "pupils": [describe_pupil(room, pupil) for pupil in pupils],
        "tallies": pooled(room),
        "own_tallies": {
            name: dict(by[device]) for name, by in room.tallies.items() if device in by
        },
        "series": dict(room.series),
    }


def face(room: Classroom, pupil: Pupil) -> PupilFace:
    number = names.numbers(room.pupils).get(pupil.id)
    return {"id": pupil.id, "name": pupil.name, "number": number, "avatar": pupil.avatar}


def describe_pupil(room: Classroom, pupil: Pupil) -> ClassPupil:
    game = room.table_of(pupil) if room.activity != "attendance" else None
    return {
        **face(room, pupil),
        "plays_as": game.animals[game.pupils.index(pupil.id)] if game else pupil.avatar,
        "device": pupil.device,
        "out": pupil.is_out,
        "seated": room.table_of(pupil) is not None,
        "has_moved": pupil.came_from is not None,
    }


def device_view(room: Classroom, device: int) -> ClassOnDevice:
    """Only those who share it, and no results: showing them is the teacher's choice."""
    together = room.pupils_on(device)
    game = room.table_of(*together)
    return {
        **_member_view(room, device, together),
        "device": {"id": device, "number": room.device(device).number, "online": True},
        "table": game.table if game else None,
        "at_table": [pupil.id for pupil in together if game and room.table_of(pupil) == game],
        "leavers": [
            {**face(room, pupil), "to": room.device(pupil.device).number}
            for pupil in room.roll
            if pupil.is_here and pupil.came_from == device != pupil.device
        ],
    }


def teacher_view(room: Classroom, live: Live, online: Online, now: int) -> ClassTaught:
    games = [game for game in room.games if game.round == (room.round or 1)]
    return {
        **_member_view(room, TEACHER_DEVICE, room.roll),
        "code": room.code,
        "created": room.created,
        "version": room.version,
        "scoring": room.scoring,
        "mixes": room.mixes,
        "next_round": rounds.next_number(room),
        "devices": [
            {"id": device.id, "number": device.number, "online": device.id in online}
            for device in sorted(room.devices, key=lambda device: device.number)
        ],
        "removed": [face(room, pupil) for pupil in room.pupils if pupil.is_removed],
        "return_codes": [given.code for given in room.return_codes if given.until >= now],
        "games": [
            _finished(game) if game.result else _playing(room, game, live[game.id], now)
            for game in games
            if game.result or game.id in live
        ],
        "standings": standings(room),
        "together": against_the_robots(room),
        "undo": _last_step(room),
    }


def _last_step(room: Classroom) -> ClassStep | None:
    if (step := undo.last_step(room)) is None:
        return None
    about = [face(room, p) for p in (*room.pupils, *step.before.pupils) if p.id == step.pupil]
    return {"id": step.id, "what": step.what, "pupil": about[0] if about else None}


def _finished(game: ClassGame) -> ClassTable:
    assert game.result
    lines = zip(game.pupils, game.result.bots, game.result.scores, strict=True)
    return {
        "id": game.id,
        "table": game.table,
        "over": True,
        "counts": game.counts,
        "progress": 1,
        "to_act": None,
        "stuck": 0,
        "seats": [
            {"pupil": pupil, "bot": bot, "score": score, "won": game.was_won_by(i), "away": False}
            for i, (pupil, bot, score) in enumerate(lines)
        ],
    }


def _playing(room: Classroom, game: ClassGame, table: Table, now: int) -> ClassTable:
    row, seats, match = table.position
    is_held = room.is_paused or room.activity != "tables"
    waited = 0 if is_held or row.waits_for != "person" else now - max(row.updated, room.resumed)
    lines = zip(game.pupils, seats, match.scores, strict=True)
    return {
        "id": game.id,
        "table": game.table,
        "over": False,
        "counts": True,
        "progress": progress(table),
        "to_act": match.to_act if isinstance(match.to_act, int) else None,
        "stuck": max(0, waited // 60),
        "seats": [
            {
                "pupil": pupil,
                "bot": seat.bot,
                "score": score,
                "won": False,
                "away": not (seat.bot or index in table.connected or room.activity != "tables"),
            }
            for index, (pupil, seat, score) in enumerate(lines)
        ],
    }


def results(room: Classroom, editions: Mapping[str | None, str]) -> list[ClassResult]:
    """Every finished game, round by round."""
    earned, found, numbers = stars(room), list[ClassResult](), dict[int, int]()
    for game in sorted(room.games, key=lambda game: game.round):
        numbers[game.round] = numbers.get(game.round, 0) + bool(game.table)
        if game.result:
            found.append(
                {
                    **_finished(game),
                    "round": game.round,
                    "number": numbers[game.round] if game.table else None,
                    "game": game.plan.game,
                    "edition_name": editions.get(game.plan.edition),
                    "stars": [earned[game.id, pupil or 0] for pupil in game.pupils],
                }
            )
    return found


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
        if game.result and game.counts
    ]
