"""The lab's trials, which each device counts for itself and the class adds up."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import TypedDict

from tablee.classes.classroom import ClassError, Classroom, Tally

MOST_EXPERIMENTS = 16
MOST_COUNTS = 12_000
"""In all, since a class is stored whole: enough for 61 devices to count 12 things in each."""


class Pool(TypedDict):
    counts: dict[str, int]
    devices: int


def with_tally(
    room: Classroom, experiment: str, device: int, counts: Tally, series: int | None = None
) -> Classroom:
    """It replaces the device's whole tally, so sending it twice counts it once."""
    if series not in (None, room.series.get(experiment, 0)):
        return room
    by_device = {**room.tallies.get(experiment, {}), device: counts}
    tallies = {**room.tallies, experiment: by_device}
    size = sum(len(one) or 1 for devices in tallies.values() for one in devices.values())
    if len(tallies) > MOST_EXPERIMENTS or size > MOST_COUNTS:
        raise ClassError("too-many-experiments")
    return replace(room, tallies=tallies)


def cleared(room: Classroom, experiment: str) -> Classroom:
    others = [(name, number) for name, number in room.series.items() if name != experiment]
    return replace(
        room,
        tallies={name: by_device for name, by_device in room.tallies.items() if name != experiment},
        series={**dict(others[-4 * MOST_EXPERIMENTS :]), experiment: room.next_id},
        last_id=room.next_id,
    )


def handed_over(room: Classroom, device: int | None, heir: int | None) -> Classroom:
    """With no heir they go. Where the heir has counted too, they only stay in the class's sums."""
    tallies = {
        name: counted
        if heir in counted
        else {
            owner: counts
            for counter, counts in counted.items()
            if (owner := heir if counter == device else counter) is not None
        }
        for name, counted in room.tallies.items()
    }
    return replace(room, tallies=tallies)


def pooled(room: Classroom) -> dict[str, Pool]:
    """By experiment: the sums, and how many devices have counted something."""
    sums = {}
    for experiment, by_device in room.tallies.items():
        counted = [counts for counts in by_device.values() if any(counts.values())]
        total = Counter[str]()
        for counts in counted:
            total.update(counts)
        sums[experiment] = Pool(counts=dict(total), devices=len(counted))
    return sums
