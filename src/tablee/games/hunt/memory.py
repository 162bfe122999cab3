"""What each seat knows for certain of the others' hands. It depends only on what that seat saw."""

from __future__ import annotations

from collections.abc import Container, Iterable

from tablee.games.hunt.state import Sighting

Sightings = tuple[Sighting, ...]


def enters(known: Sightings, holder: int, card: str, witnesses: Iterable[int]) -> Sightings:
    seen = [Sighting(seat, holder, card) for seat in witnesses if seat != holder]
    return tuple(sorted((*known, *seen)))


def leaves(known: Sightings, holder: int, card: str, witnesses: Container[int]) -> Sightings:
    """A witness strikes one copy off. The others can't tell which card went, so know no more."""
    kept: list[Sighting] = []
    struck: set[int] = set()
    for sighting in known:
        if sighting.holder == holder:
            if sighting.seat not in witnesses:
                continue
            if sighting.card == card and sighting.seat not in struck:
                struck.add(sighting.seat)
                continue
        kept.append(sighting)
    return tuple(kept)
