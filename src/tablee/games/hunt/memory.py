"""What each seat knows for certain of the others' hands. It depends only on what that seat saw."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence

from tablee.games.hunt.cards import Cards
from tablee.games.hunt.state import Public, Sighting, power_of
from tablee.games.hunt.tiles import cards_in

Sightings = tuple[Sighting, ...]


def enters(known: Sightings, holder: int, card: str, witnesses: Iterable[int]) -> Sightings:
    seen = [Sighting(seat, holder, card) for seat in witnesses if seat != holder]
    return tuple(sorted((*known, *seen)))


def shown(known: Sightings, holder: int, hand: Cards, spy: int) -> Sightings:
    others = [one for one in known if (one.seat, one.holder) != (spy, holder)]
    return tuple(sorted((*others, *(Sighting(spy, holder, card) for card in hand))))


def traded(known: Sightings, hands: Sequence[Cards], one: int, other: int) -> Sightings:
    """`hands` are the new ones. What the others knew of a hand goes with it."""
    place = {one: other, other: one}
    moved = (seen._replace(holder=place.get(seen.holder, seen.holder)) for seen in known)
    known = tuple(seen for seen in moved if seen.seat != seen.holder)
    return shown(shown(known, other, hands[other], one), one, hands[one], other)


def leaves(known: Sightings, holder: int, card: str, witnesses: Iterable[int]) -> Sightings:
    """Each witness strikes one copy off."""
    return _without(known, {Sighting(seat, holder, card) for seat in witnesses})


def leaves_unseen(
    known: Sightings, public: Public, holder: int, suspects: str, witnesses: Container[int]
) -> Sightings:
    """One of the tile's cards goes. A spy strikes a copy of each off; others forget that hand."""
    doubtful = [one for one in known if one.holder == holder and one.seat not in witnesses]
    forgotten = {one for one in doubtful if power_of(public, one.seat).do != "spy"}
    kept = tuple(one for one in known if one not in forgotten)
    return _without(kept, {one for one in doubtful if one.card in cards_in(suspects)})


def _without(known: Sightings, struck: set[Sighting]) -> Sightings:
    kept = list(known)
    for sighting in struck.intersection(known):
        kept.remove(sighting)
    return tuple(kept)
