"""Taking back any of the teacher's changes, while leaving what the pupils have done since."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any, TypeVar

from tablee.classes.classroom import ClassError, Classroom, Step

MOST_STEPS = 20

Value = TypeVar("Value", bound=Any)

_SETTINGS = ("plan", "scoring", "mixes", "activity", "round", "round_plan")
_RECORDS = ("devices", "pupils", "games")
_BY_EXPERIMENT = ("tallies", "series")


def noted(before: Classroom, after: Classroom, what: str, pupil: int | None = None) -> Classroom:
    """`after`, with the step that leads to it."""
    if after == before:
        return after
    step = Step(after.next_id, what, pupil, _unlike(before, after), _unlike(after, before))
    return replace(after, last_id=step.id, steps=(*after.steps, step)[-MOST_STEPS:])


def _unlike(room: Classroom, other: Classroom) -> Classroom:
    def only_here(name: str) -> dict[Any, Any]:
        theirs = _by_key(other, name)
        return {
            key: value for key, value in _by_key(room, name).items() if theirs.get(key) != value
        }

    parts: dict[str, Any] = {name: tuple(only_here(name).values()) for name in _RECORDS}
    parts |= {name: only_here(name) for name in _BY_EXPERIMENT}
    return replace(room, return_codes=(), steps=(), **parts)


def _by_key(room: Classroom, name: str) -> Mapping[Any, Any]:
    held = getattr(room, name)
    return {record.id: record for record in held} if name in _RECORDS else dict(held)


def last_step(room: Classroom) -> Step | None:
    """None once a game that it opened or reseated has finished: undoing never loses a result."""
    if not room.steps:
        return None
    touched = {game.id for game in room.steps[-1].after.games if not game.result}
    return None if any(g.id in touched and g.result for g in room.games) else room.steps[-1]


def undone(room: Classroom, step_id: int) -> Classroom:
    """`step_id` is the one that she saw, so that a second click undoes no second step."""
    if (step := last_step(room)) is None or step.id != step_id:
        raise ClassError("cannot-undo")
    room = replace(_reverted(room, step.before, step.after, _SETTINGS), steps=room.steps[:-1])
    gone: dict[str, set[Any]] = {}
    for name in _RECORDS:
        now, before, after = (_by_key(r, name) for r in (room, step.before, step.after))
        gone[name] = after.keys() - before.keys()
        room = room.with_records(
            *(old for key, old in before.items() if key not in after),
            *(_reverted(now[k], before[k], after[k]) for k in now.keys() & before & after.keys()),
        )
    for name in _BY_EXPERIMENT:
        kept = {k: v for k, v in _by_key(room, name).items() if k not in getattr(step.after, name)}
        restored: dict[str, Any] = {name: kept | getattr(step.before, name)}
        room = replace(room, **restored)
    # What came back may name a device or a pupil that has gone since.
    gone["devices"] |= {pupil.device for pupil in room.pupils} - {d.id for d in room.devices}
    gone["pupils"] |= {p for game in room.games for p in game.pupils} - {p.id for p in room.pupils}
    return room.without(**gone)


def _reverted(now: Value, before: Value, after: Value, names: tuple[str, ...] = ()) -> Value:
    """Only the fields that the step changed go back."""
    old = {name: getattr(before, name) for name in names or (f.name for f in fields(now))}
    return replace(now, **{name: old[name] for name in old if old[name] != getattr(after, name)})
