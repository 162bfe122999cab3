"""An edition as a server keeps it, and each change to it as a pure function.

A change says what it replaces, and is refused if someone else has changed that meanwhile.
A picture that leaves its last slot goes to the shelf, from which it can go to any slot.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from tablee.core.messages import Message
from tablee.workshop import limits
from tablee.workshop.edition import Custom, Edition, FamilyWords, WorkshopError

Fields = TypeVar("Fields", Edition, Custom, FamilyWords)


class Change(NamedTuple):
    was: Any
    now: Any


class Hashes(NamedTuple):
    """Of the two secret links' tokens. Both are None once the links are revoked."""

    maker: str | None
    editor: str | None


@dataclass(frozen=True, slots=True)
class StoredEdition:
    id: str
    edition: Edition
    """Without its pictures, which the store keeps by version."""
    hashes: Hashes
    versions: Mapping[str, str] = field(default_factory=dict)
    """The picture in each slot."""
    shelf: tuple[str, ...] = ()
    """The pictures in no slot, the latest first."""
    drawings: Mapping[str, str] = field(default_factory=dict)
    """The last picture sent of each drawing, by the id that its device gave it."""

    @property
    def pictures(self) -> set[str]:
        return {*self.versions.values(), *self.shelf}


def version_of(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:16]


def with_details(stored: StoredEdition, changes: Mapping[str, Change]) -> StoredEdition:
    """`changes` are to `name`, `credits` or `options`."""
    return replace(stored, edition=_changed(stored.edition, changes))


def with_piece(stored: StoredEdition, slot: str, changes: Mapping[str, Change]) -> StoredEdition:
    pieces = dict(stored.edition.pieces)
    pieces[slot] = _changed(pieces.get(slot, Custom()), changes)
    named = {id: custom for id, custom in pieces.items() if custom != Custom()}
    return replace(stored, edition=replace(stored.edition, pieces=named))


def with_family(stored: StoredEdition, id: str, changes: Mapping[str, Change]) -> StoredEdition:
    families = dict(stored.edition.families)
    families[id] = _changed(families.get(id, FamilyWords()), changes)
    named = {id: words for id, words in families.items() if words != FamilyWords()}
    return replace(stored, edition=replace(stored.edition, families=named))


def with_picture(stored: StoredEdition, slot: str, change: Change) -> StoredEdition:
    """`change` is from one version to another. None is our art."""
    _check_agreed(stored.versions.get(slot), change)
    versions = {id: one for id, one in {**stored.versions, slot: change.now}.items() if one}
    return _shelving(replace(stored, versions=versions), stored.versions.get(slot))


def with_kept_picture(stored: StoredEdition, slot: str, change: Change) -> StoredEdition:
    """The same, for a picture that the edition already has."""
    if change.now not in stored.pictures:
        raise WorkshopError(Message("edition.refusal.unknown-picture"), "unknown-picture")
    return with_picture(stored, slot, change)


def with_drawing(stored: StoredEdition, slot: str, change: Change, drawing: str) -> StoredEdition:
    """Never refused: if its slot was taken meanwhile, it goes to the shelf.

    A later state of a drawing takes the place of the earlier one, wherever that now is, so that
    saving every few strokes does not fill the shelf.
    """
    earlier = stored.drawings.get(drawing)
    others = {id: version for id, version in stored.drawings.items() if id != drawing}
    # A picture that someone else also sent is not this drawing's to replace.
    is_own = change.now == earlier or change.now not in stored.pictures
    others = {id: version for id, version in others.items() if version != change.now}
    stored = replace(stored, drawings=others | ({drawing: change.now} if is_own else {}))
    if earlier:
        versions = {id: change.now if v == earlier else v for id, v in stored.versions.items()}
        shelf = tuple(version for version in stored.shelf if version != earlier)
        return _shelving(replace(stored, versions=versions, shelf=shelf), change.now)
    if stored.versions.get(slot) in change:
        return with_picture(stored, slot, change)
    return _shelving(stored, change.now)


def without_shelved(stored: StoredEdition, version: str) -> StoredEdition:
    return _shelving(replace(stored, shelf=tuple(v for v in stored.shelf if v != version)), None)


def _shelving(stored: StoredEdition, latest: str | None) -> StoredEdition:
    in_use = set(stored.versions.values())
    shelf = [one for one in dict.fromkeys((latest, *stored.shelf)) if one and one not in in_use]
    stored = replace(stored, shelf=tuple(shelf[: limits.SHELF_PICTURES]))
    kept = stored.pictures
    return replace(stored, drawings={id: v for id, v in stored.drawings.items() if v in kept})


def _changed(current: Fields, changes: Mapping[str, Change]) -> Fields:
    for key, change in changes.items():
        _check_agreed(getattr(current, key), change)
    return replace(current, **{key: change.now for key, change in changes.items()})


def _check_agreed(current: object, change: Change) -> None:
    # A change that is already made counts as agreed, so that sending it twice does no harm.
    if current not in change:
        raise WorkshopError(Message("edition.refusal.changed"), "changed-meanwhile")
