"""The lab's trials, which each device counts for itself and the class adds up."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import Any

from tablee.classes.classroom import ClassError, Classroom, Tally

MOST_EXPERIMENTS = 16
MOST_COUNTS = 12_000
"""In all, since a class is stored whole: enough for 61 devices to count 12 things in each."""
TEACHER_DEVICE = 0


def with_tally(room: Classroom, experiment: str, device: int, counts: Tally) -> Classroom:
    """It replaces the device's whole tally, so sending it twice counts it once."""
    by_device = {**room.tallies.get(experiment, {}), device: counts}
    tallies = {**room.tallies, experiment: by_device}
    size = sum(len(one) or 1 for devices in tallies.values() for one in devices.values())
    if len(tallies) > MOST_EXPERIMENTS or size > MOST_COUNTS:
        raise ClassError("too-many-experiments")
    return replace(room, tallies=tallies)


def without_tallies(room: Classroom, experiment: str) -> Classroom:
    return replace(room, tallies={k: v for k, v in room.tallies.items() if k != experiment})


def pooled(room: Classroom) -> dict[str, dict[str, Any]]:
    """By experiment: the sums, and how many devices have counted something."""
    sums = {}
    for experiment, by_device in room.tallies.items():
        counted = [counts for counts in by_device.values() if any(counts.values())]
        total = Counter[str]()
        for counts in counted:
            total.update(counts)
        sums[experiment] = {"counts": dict(total), "devices": len(counted)}
    return sums
