"""Each change to a stored edition, as a pure function.

A change says what it replaces, and is refused if someone else has changed that meanwhile.
A picture that leaves its last slot goes to the shelf with its words, and from there to any slot.
"""

from __future__ import annotations

from collections.abc import Container, Mapping
from dataclasses import asdict, replace
from typing import Any, NamedTuple, TypeVar

from tablee.core.messages import Message
from tablee.core.options import Options
from tablee.core.registry import find_game
from tablee.workshop import limits
from tablee.workshop.checks import check_options
from tablee.workshop.edition import Custom, Edition, FamilyWords, WorkshopError
from tablee.workshop.slots import slots
from tablee.workshop.stored import Drawing, StoredEdition

Fields = TypeVar("Fields", Edition, Custom, FamilyWords)

_UNSET: Any = object()
_EARLIER_STATES = 12


class Change(NamedTuple):
    was: Any
    now: Any


def with_details(stored: StoredEdition, changes: Mapping[str, Change]) -> StoredEdition:
    """`changes` are to the edition's own words, or to its `options`."""
    edition = _changed(stored.edition, {k: v for k, v in changes.items() if k != "options"})
    if "options" in changes:
        game = find_game(edition.game)
        # A power's tiles only make sense together.
        powers = [option.id for option in game.options if option.invention]
        options = _merged(edition.options, *changes["options"], powers)
        edition = replace(edition, options=check_options(game, options))
    return replace(stored, edition=edition)


def _merged(
    current: Options, was: Options, now: Options, shallow: Container[str] = (), depth: int = 2
) -> Options:
    """Only what differs from `was` changes: an option, one of its entries, or an entry's field.

    The entries of the `shallow` options change whole.
    """
    changed = dict(current)
    for key in {**was, **now}:
        held, before, after = (one.get(key, _UNSET) for one in (current, was, now))
        if before == after:
            continue
        entries: list[Any] = [{} if one is _UNSET else one for one in (held, before, after)]
        if depth and all(isinstance(one, dict) for one in entries):
            below = 0 if key in shallow else depth - 1
            changed[key] = _merged(entries[0], entries[1], entries[2], (), below) or _UNSET
        else:
            _check_agreed(held, Change(before, after))
            changed[key] = after
    return {key: value for key, value in changed.items() if value is not _UNSET}


def with_piece(stored: StoredEdition, slot: str, changes: Mapping[str, Change]) -> StoredEdition:
    return _with_words(stored, slot, _changed(stored.edition.pieces.get(slot, Custom()), changes))


def _with_words(stored: StoredEdition, slot: str, words: Custom) -> StoredEdition:
    pieces = {**stored.edition.pieces, slot: words}
    named = {id: custom for id, custom in pieces.items() if custom != Custom()}
    return replace(stored, edition=replace(stored.edition, pieces=named))


def with_family(stored: StoredEdition, id: str, changes: Mapping[str, Change]) -> StoredEdition:
    families = dict(stored.edition.families)
    families[id] = _changed(families.get(id, FamilyWords()), changes)
    named = {id: words for id, words in families.items() if words != FamilyWords()}
    return replace(stored, edition=replace(stored.edition, families=named))


def with_sound(stored: StoredEdition, slot: str, version: str | None) -> StoredEdition:
    return replace(stored, sounds=_setting(stored.sounds, slot, version))


def without_sound(stored: StoredEdition, slot: str) -> StoredEdition:
    """It may be a child's voice, so it also leaves the slot's earlier pictures, on the shelf."""
    erased = stored.sounds.get(slot)
    places = [slot, *(one for one in stored.shelf if stored.sounds.get(one) == erased)]
    return replace(stored, sounds={at: v for at, v in stored.sounds.items() if at not in places})


def with_picture(stored: StoredEdition, slot: str, change: Change) -> StoredEdition:
    """`change` is from one version to another. None is our art."""
    leaving = stored.versions.get(slot)
    _check_agreed(leaving, change)
    words, sound = stored.edition.pieces.get(slot, Custom()), stored.sounds.get(slot)
    if change.now in stored.shelf:
        label = stored.labels.get(change.now, Custom())
        brought = {key: value for key, value in asdict(label).items() if value}
        stored = _with_words(stored, slot, replace(words, **{"artist": None, **brought}))
        stored = with_sound(stored, slot, stored.sounds.get(change.now, sound))
    stored = replace(stored, versions=_setting(stored.versions, slot, change.now))
    return with_shelved(stored, leaving, words, sound) if leaving else _tidied(stored)


def with_kept_picture(stored: StoredEdition, slot: str, change: Change) -> StoredEdition:
    """The same, for a picture that the edition already has."""
    if change.now not in stored.pictures:
        raise WorkshopError(Message("edition.refusal.unknown-picture"), "unknown-picture")
    return with_picture(stored, slot, change)


def with_drawing(
    stored: StoredEdition, slot: str, change: Change, drawing: str, state: int = 0
) -> StoredEdition:
    """Never refused: if its slot was taken meanwhile, it goes to the shelf.

    A later state of a drawing takes the place of the earlier one, wherever that now is, so that
    saving every few strokes does not fill the shelf. An earlier state changes nothing.
    """
    held = stored.drawings.get(drawing)
    if held and _is_earlier(held, change, state):
        return stored
    drawings = {id: d for id, d in stored.drawings.items() if d.version != change.now}
    # A picture that someone else also sent is not this drawing's to replace.
    if change.now not in stored.pictures or (held and held.version == change.now):
        earlier = (held.version, *held.earlier)[:_EARLIER_STATES] if held else ()
        drawings[drawing] = Drawing(change.now, state, earlier)
    stored = replace(stored, drawings=drawings)
    if held:
        versions = {id: change.now if v == held.version else v for id, v in stored.versions.items()}
        label, sound = stored.labels.get(held.version, Custom()), stored.sounds.get(held.version)
        shelf = tuple(version for version in stored.shelf if version != held.version)
        stored = replace(stored, versions=versions, shelf=shelf)
        return with_shelved(stored, change.now, label, sound)
    if stored.versions.get(slot) in change:
        return with_picture(stored, slot, change)
    return with_shelved(stored, change.now, Custom(), None)


def _is_earlier(held: Drawing, change: Change, state: int) -> bool:
    if state:
        return state <= held.state
    # Undoing also goes back to an earlier picture, but knowing of the later one.
    return change.now in held.earlier and held.version not in change


def with_shelved(
    stored: StoredEdition, version: str, label: Custom, sound: str | None
) -> StoredEdition:
    """It goes to the front of the shelf, unless a slot shows it."""
    stored = with_sound(stored, version, sound)
    labels = _setting(stored.labels, version, label if label != Custom() else None)
    return _tidied(replace(stored, shelf=(version, *stored.shelf), labels=labels))


def without_shelved(stored: StoredEdition, version: str) -> StoredEdition:
    shelf = tuple(other for other in stored.shelf if other != version)
    return _tidied(replace(stored, shelf=shelf))


def with_newer(stored: StoredEdition, newer: StoredEdition) -> StoredEdition:
    """All of it gives way to another version, but for its drawings, which go to the shelf."""
    updated = replace(newer, id=stored.id, hashes=stored.hashes, received=stored.received)
    places = [*((one, one) for one in reversed(stored.shelf)), *stored.versions.items()]
    words = {**stored.edition.pieces, **stored.labels}
    for place, version in places:
        label, sound = words.get(place, Custom()), stored.sounds.get(place)
        updated = with_shelved(updated, version, label, sound)
    return updated


def _tidied(stored: StoredEdition) -> StoredEdition:
    """Each picture is in one kind of place, and nothing speaks of one that is gone."""
    in_use = set(stored.versions.values())
    shelf = tuple(one for one in dict.fromkeys(stored.shelf) if one not in in_use)
    shelf = shelf[: limits.SHELF_PICTURES]
    every_slot = slots(find_game(stored.edition.game))
    return replace(
        stored,
        shelf=shelf,
        labels={version: label for version, label in stored.labels.items() if version in shelf},
        sounds={at: one for at, one in stored.sounds.items() if at in every_slot or at in shelf},
        drawings={id: d for id, d in stored.drawings.items() if d.version in {*in_use, *shelf}},
    )


def _setting(entries: Mapping[str, Any], key: str, value: Any) -> dict[str, Any]:
    return {id: one for id, one in {**entries, key: value}.items() if one}


def _changed(current: Fields, changes: Mapping[str, Change]) -> Fields:
    for key, change in changes.items():
        _check_agreed(getattr(current, key), change)
    return replace(current, **{key: change.now for key, change in changes.items()})


def _check_agreed(current: object, change: Change) -> None:
    # A change that is already made counts as agreed, so that sending it twice does no harm.
    if current not in change:
        raise WorkshopError(Message("edition.refusal.changed"), "changed-meanwhile")
