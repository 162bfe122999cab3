"""Pupils who arrive, leave, or change devices. Each function gives the class as it is then."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from tablee.classes.classroom import ClassError, Classroom, Pupil, ReturnCode

MOST_PUPILS = 60
MOST_ON_A_DEVICE = 4
RETURN_CODE_SECONDS = 15 * 60


def add_pupil(
    room: Classroom,
    name: str | None,
    avatar: str | None = None,
    key: str | None = None,
    beside: Pupil | None = None,
    most_seats: int = MOST_ON_A_DEVICE,
) -> Classroom:
    """The newcomer is the last of `pupils`, on the device of `beside` or else on a new one."""
    if len(room.pupils) >= MOST_PUPILS:
        raise ClassError("class-full", most=MOST_PUPILS)
    if beside and len(room.sharing_with(beside)) >= min(MOST_ON_A_DEVICE, most_seats):
        raise ClassError("device-full", most=len(room.sharing_with(beside)))
    number = room.last_id + 1
    device = beside.device if beside else number if key else None
    return room.with_pupils(Pupil(number, name, avatar, key, device))


def remove_pupil(room: Classroom, pupil: Pupil) -> Classroom:
    """Her games still count for the others. Her device's tallies go with its last pupil."""
    gone = pupil.device if room.sharing_with(pupil) == [pupil] else None
    return replace(
        room,
        pupils=tuple(other for other in room.pupils if other != pupil),
        games=tuple(
            replace(game, pupils=tuple(None if p == pupil.id else p for p in game.pupils))
            for game in room.games
        ),
        return_codes=tuple(given for given in room.return_codes if given.pupil != pupil.id),
        tallies={
            experiment: {device: counts for device, counts in by_device.items() if device != gone}
            for experiment, by_device in room.tallies.items()
        },
    )


def give_return_code(room: Classroom, pupil: Pupil, code: str, now: int) -> Classroom:
    """It replaces any earlier code for the same device."""
    together = {other.id for other in room.sharing_with(pupil)}
    kept = (old for old in room.return_codes if old.pupil not in together and old.until >= now)
    return replace(
        room, return_codes=(*kept, ReturnCode(code, pupil.id, now + RETURN_CODE_SECONDS))
    )


def use_return_code(
    room: Classroom, code: str, now: int, holder: Pupil | None, new_key: Callable[[Pupil], str]
) -> Classroom:
    """`holder` is a pupil who already plays on the device that typed the code."""
    given = next((given for given in room.return_codes if given.code == code), None)
    if given is None or given.until < now:
        raise ClassError("used-code")
    moving = room.sharing_with(room.pupil(given.pupil))
    if holder and holder not in moving and not all(p.is_out for p in room.sharing_with(holder)):
        raise ClassError("device-in-use")
    device = room.last_id + 1
    # The one for whom the code was made wants to play, even if a bot has stood in meanwhile.
    moved = [
        replace(p, key=new_key(p), device=device, is_out=p.is_out and p.id != given.pupil)
        for p in moving
    ]
    codes = tuple(other for other in room.return_codes if other != given)
    return replace(room, last_id=device, return_codes=codes).with_pupils(*moved)
