"""Who a key is, to a class. The server's owner may do all that its teacher may."""

from __future__ import annotations

from tablee.classes.classroom import TEACHER_DEVICE, ClassError, Classroom

OWNER = "owner"
"""Stands for a key, once the door has checked the owner's. No hash is this word."""


def is_teacher(room: Classroom | None, key: str | None) -> bool:
    return key == OWNER or (room is not None and key == room.teacher)


def taught(room: Classroom, key: str | None) -> Classroom:
    if not is_teacher(room, key):
        raise ClassError("not-teacher")
    return room


def pupils_device(room: Classroom, key: str | None) -> int | None:
    """A pupil's token speaks for the device that she is on."""
    for device in room.devices:
        if key == device.key:
            return device.id
    holders = (p for p in room.roll if p.device and room.device(p.device).key_of(p.id) == key)
    return next((pupil.device for pupil in holders), None)


def device_of(room: Classroom, key: str | None) -> int:
    if is_teacher(room, key):
        return TEACHER_DEVICE
    if (device := pupils_device(room, key)) is None:
        raise ClassError("not-in-class")
    return device
