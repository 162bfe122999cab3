"""Who a key is, to a class. The server's owner may do all that its teacher may."""

from __future__ import annotations

from tablee.classes.classroom import ClassError, Classroom, Pupil

OWNER = "owner"
"""Stands for a key, once the door has checked the owner's. No hash is this word."""


def is_teacher(room: Classroom | None, key: str | None) -> bool:
    return key == OWNER or (room is not None and key == room.teacher)


def taught(room: Classroom, key: str | None) -> Classroom:
    if not is_teacher(room, key):
        raise ClassError("not-teacher")
    return room


def pupil_of(room: Classroom, key: str | None) -> Pupil:
    if (pupil := room.pupil_with(key)) is None:
        raise ClassError("not-in-class")
    return pupil


def member(room: Classroom, key: str | None) -> Classroom:
    if not is_teacher(room, key):
        pupil_of(room, key)
    return room
