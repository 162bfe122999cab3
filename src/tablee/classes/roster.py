"""Who is here, and on which device. Each function gives the class as it is then."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from itertools import count
from typing import Annotated, Literal, TypedDict

from tablee.classes import tallies
from tablee.classes.classroom import (
    TEACHER_DEVICE,
    ClassError,
    Classroom,
    Device,
    Pupil,
    ReturnCode,
)
from tablee.classes.names import likeness
from tablee.tables.seats import clean_name

MOST_PUPILS = 60
MOST_ON_A_DEVICE = 4
RETURN_CODE_SECONDS = 15 * 60

Online = Collection[int]
"""The devices that are connected, the teacher's among them."""

# Removed pupils, spare devices and spent codes are kept too, and a class is stored whole.
_MOST_KEPT = 3 * MOST_PUPILS


class PupilChange(TypedDict, total=False):
    name: str | None
    out: Annotated[bool | None, "While she is out, a bot plays her seat and rounds leave her out."]
    device: Annotated[int | None, "The id of the device that she moves to. Null is none."]
    removed: Annotated[Literal[False], "Brings back a pupil who was removed."]
    same_as: Annotated[int, "The pupil whom this one is a double of. They become one."]


def add_device(room: Classroom, key: str) -> Classroom:
    """It is the last of `devices`."""
    if len(room.devices) >= _MOST_KEPT:
        raise ClassError("class-full", most=MOST_PUPILS)
    taken = {device.number for device in room.devices}
    number = next(number for number in count(1) if number not in taken)
    return room.with_records(Device(room.next_id, number, key))


def add_pupil(room: Classroom, name: str | None, avatar: str | None = None) -> Classroom:
    """She is the last of `pupils`, and has no device yet."""
    if len(room.roll) >= MOST_PUPILS or len(room.pupils) >= _MOST_KEPT:
        raise ClassError("class-full", most=MOST_PUPILS)
    return room.with_records(Pupil(room.next_id, name, avatar))


def place(room: Classroom, pupil: Pupil, device: int, most: int = MOST_ON_A_DEVICE) -> Classroom:
    """She is here, on that device. She keeps her seat, unless it plays at another table."""
    placed = replace(pupil, device=room.device(device).id, is_out=False)
    room = room.with_records(placed)
    others = [other for other in room.party(device) if other != placed]
    if len(others) >= min(most, MOST_ON_A_DEVICE):
        raise ClassError("device-full", most=len(others))
    hers, theirs = room.game_under_way(placed), room.game_under_way(*others)
    return room.unseated(hers, placed) if hers and theirs and hers != theirs else room


def move(room: Classroom, pupil: Pupil, device: int, most: int, online: Online) -> Classroom:
    """A device that has gone silent and loses its last pupil is replaced, with its tallies."""
    room = place(room, pupil, device, most)
    if pupil.device is None or pupil.device in online or room.party(pupil.device):
        return room
    old, new = room.device(pupil.device), room.device(device)
    # The one that has just arrived takes over its number too.
    if new == room.devices[-1]:
        room = room.with_records(replace(new, number=min(old.number, new.number)))
    return tallies.handed_over(room, old.id, new.id).without(devices=[old.id])


def missing(room: Classroom, online: Online) -> list[Pupil]:
    """Those whom any device may take in. Nobody, unless the teacher is there to see it."""
    if TEACHER_DEVICE not in online:
        return []
    is_open = room.activity == "attendance"
    return [p for p in room.roll if is_open or not (p.is_here and p.device in online)]


def edited(
    room: Classroom, pupil_id: int, asked: PupilChange, most: int, online: Online
) -> Classroom:
    if "removed" in asked:
        room = _restored(room, room.pupil(pupil_id))
    pupil = room.pupil(pupil_id)
    if "name" in asked:
        pupil = replace(pupil, name=clean_name(asked["name"]))
    device = asked.get("device", pupil.device)
    if device is not None and device != pupil.device:
        room = move(room, replace(pupil, came_from=pupil.device), device, most, online)
    elif device is not None and asked.get("out") is False:
        room = place(room, pupil, device)
    else:
        is_out = pupil.is_out if asked.get("out") is None else bool(asked["out"])
        room = room.with_records(replace(pupil, device=device, is_out=is_out))
    if "same_as" in asked:
        room = _merged(room, room.pupil(pupil_id), room.pupil(asked["same_as"]))
    return room


def remove(room: Classroom, pupil: Pupil) -> Classroom:
    """Her device's tallies go with its last pupil."""
    if room.pupils_on(pupil.device) == [pupil]:
        room = tallies.handed_over(room, pupil.device, None)
    return room.with_records(replace(pupil, is_removed=True))


def _restored(room: Classroom, pupil: Pupil) -> Classroom:
    """She comes back as absent, since her device may have others on it by now."""
    if not pupil.is_removed:
        return room
    if len(room.roll) >= MOST_PUPILS:
        raise ClassError("class-full", most=MOST_PUPILS)
    return room.with_records(replace(pupil, is_removed=False, is_out=pupil.device is not None))


def _merged(room: Classroom, double: Pupil, pupil: Pupil) -> Classroom:
    """One child, entered twice. She keeps her name and her seat, and gets the double's device."""
    if double == pupil or pupil.is_removed:
        raise ClassError("listed-twice")
    is_playing = room.game_under_way(replace(pupil, is_out=False))
    games = [
        replace(game, pupils=tuple(pupil.id if p == double.id else p for p in game.pupils))
        for game in room.games
        if pupil.id not in game.pupils and (game.result or not is_playing)
    ]
    room = room.with_records(*games).without(pupils=[double.id])
    pupil = replace(pupil, avatar=pupil.avatar or double.avatar)
    if double.device is None or not double.is_here:
        return room.with_records(pupil)
    return place(room, pupil, double.device)


def give_return_code(room: Classroom, pupil: Pupil, code: str, now: int) -> Classroom:
    """It replaces any earlier code for the same device."""
    together = {pupil.id, *(other.id for other in room.pupils_on(pupil.device))}
    earlier = [replace(old, until=0) if old.pupil in together else old for old in room.return_codes]
    given = ReturnCode(code, pupil.id, now + RETURN_CODE_SECONDS)
    return replace(room, return_codes=(*earlier[-MOST_PUPILS:], given))


def use_return_code(
    room: Classroom, code: str, now: int, holder: int | None, key: str
) -> Classroom:
    """The pupil's device now has this `key`. It takes in those of `holder`, which typed the code.

    Whoever came in there under the name of one who returns is that same child.
    """
    given = next((given for given in room.return_codes if given.code == code), None)
    if given is None or given.until < now or room.pupil(given.pupil).is_removed:
        raise ClassError("used-code")
    codes = tuple(replace(old, until=0) if old == given else old for old in room.return_codes)
    room = replace(room, return_codes=codes)
    if (device := room.pupil(given.pupil).device) is None:
        room = add_device(room, key)
        device = room.devices[-1].id
    room = room.with_records(replace(room.device(device), key=key, own_keys={}))
    # The one for whom the code was made wants to play, even if a bot has stood in meanwhile.
    room = place(room, room.pupil(given.pupil), device)
    if holder is None or holder == device:
        return room
    returning = {likeness(pupil): pupil.id for pupil in room.pupils_on(device)}
    for guest in room.party(holder):
        if same := returning.pop(likeness(guest), None):
            room = _merged(room, replace(guest, device=device), room.pupil(same))
        elif room.game_under_way(guest):
            raise ClassError("device-in-use")
        else:
            room = place(room, guest, device)
    return tallies.handed_over(room, holder, device).without(devices=[holder])
