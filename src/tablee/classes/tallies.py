"""The lab's trials, which each device counts for itself and the class adds up."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import Any

from tablee.classes.classroom import ClassError, Classroom, Tally

MOST_EXPERIMENTS = 16
TEACHER_DEVICE = 0


def with_tally(room: Classroom, experiment: str, device: int, counts: Tally) -> Classroom:
    """It replaces the device's whole tally, so sending it twice counts it once."""
    if experiment not in room.tallies and len(room.tallies) >= MOST_EXPERIMENTS:
        raise ClassError("too-many-experiments", most=MOST_EXPERIMENTS)
    by_device = {**room.tallies.get(experiment, {}), device: counts}
    return replace(room, tallies={**room.tallies, experiment: by_device})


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
