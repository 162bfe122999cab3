"""An edition as a store keeps it: its words, and the versions of its pictures and sounds."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from tablee.core.registry import find_game
from tablee.workshop.edition import Custom, Edition, FamilyWords
from tablee.workshop.slots import slots

Files = Mapping[str, bytes]
"""Pictures and sounds, by version."""


class Hashes(NamedTuple):
    """Of the two secret links' tokens. Both are None once the links are revoked."""

    maker: str | None = None
    editor: str | None = None


class Drawing(NamedTuple):
    """A picture that its device sends again and again as it grows."""

    version: str
    state: int = 0
    """The number that the device gave to this state, if it counts them."""
    earlier: tuple[str, ...] = ()
    """The versions of its last few states."""


@dataclass(frozen=True, slots=True)
class StoredEdition:
    id: str
    """Its address."""
    edition: Edition
    """Without its pictures, sounds and shelf."""
    hashes: Hashes
    versions: Mapping[str, str] = field(default_factory=dict)
    """The picture in each slot."""
    shelf: tuple[str, ...] = ()
    """The pictures in no slot, the latest first."""
    drawings: Mapping[str, Drawing] = field(default_factory=dict)
    """By the id that its device gave it."""
    labels: Mapping[str, Custom] = field(default_factory=dict)
    """The words that go with each picture on the shelf."""
    sounds: Mapping[str, str] = field(default_factory=dict)
    """The sound of each slot, and of each picture on the shelf."""
    received: tuple[str, ...] = ()
    """The fingerprints of what was handed in."""
    exported: str = ""
    """Its fingerprint when it last came from a zip or went to one."""

    @property
    def pictures(self) -> set[str]:
        return {*self.versions.values(), *self.shelf}

    @property
    def files(self) -> set[str]:
        return {*self.pictures, *self.sounds.values()}

    @property
    def fingerprint(self) -> str:
        """Of all that its zip holds."""
        sounds = {slot: one for slot, one in self.sounds.items() if slot not in self.shelf}
        contents = [asdict(self.edition), self.versions, sounds]
        return version_of(json.dumps(contents, sort_keys=True).encode())


def version_of(file: bytes) -> str:
    return hashlib.sha256(file).hexdigest()[:16]


def pack(edition: Edition) -> tuple[StoredEdition, Files]:
    """With no address and no links yet."""
    shelved = {version_of(one.picture): one for one in edition.shelf if one.picture}
    every = {**edition.pieces, **shelved}
    files = {version_of(f): f for one in every.values() for f in (one.picture, one.sound) if f}
    stored = StoredEdition(
        "",
        replace(edition, pieces=_words(edition.pieces), shelf=()),
        Hashes(),
        {slot: version_of(one.picture) for slot, one in edition.pieces.items() if one.picture},
        tuple(shelved),
        labels=_words(shelved),
        sounds={place: version_of(one.sound) for place, one in every.items() if one.sound},
    )
    return stored, files


def _words(customs: Mapping[str, Custom]) -> dict[str, Custom]:
    bare = {key: replace(one, picture=None, sound=None) for key, one in customs.items()}
    return {key: one for key, one in bare.items() if one != Custom()}


def unpack(stored: StoredEdition, files: Files) -> Edition:
    words = {**stored.edition.pieces, **stored.labels}

    def whole(place: str, version: str) -> Custom:
        sound = files.get(stored.sounds.get(place, ""))
        return replace(words.get(place, Custom()), picture=files.get(version), sound=sound)

    used = {*words, *stored.versions, *stored.sounds}
    in_order = (slot for slot in slots(find_game(stored.edition.game)) if slot in used)
    return replace(
        stored.edition,
        pieces={slot: whole(slot, stored.versions.get(slot, "")) for slot in in_order},
        shelf=tuple(whole(version, version) for version in stored.shelf),
    )


def to_json(stored: StoredEdition) -> dict[str, Any]:
    return dict(json.loads(json.dumps(asdict(stored))))


def from_json(saved: Mapping[str, Any]) -> StoredEdition:
    """Any field with a default may be missing, as it is from what an earlier release stored."""

    def each(kind: Any, of: Mapping[str, Any], name: str) -> dict[str, Any]:
        return {name: {key: kind(**fields) for key, fields in of.get(name, {}).items()}}

    own = saved["edition"]
    parts = each(Custom, own, "pieces") | each(FamilyWords, own, "families") | {"shelf": ()}
    drawings = {
        id: Drawing(one) if isinstance(one, str) else Drawing(one[0], one[1], tuple(one[2]))
        for id, one in saved.get("drawings", {}).items()
    }
    rebuilt = {
        "edition": Edition(**{**own, **parts}),
        "hashes": Hashes(*saved["hashes"]),
        "drawings": drawings,
        **each(Custom, saved, "labels"),
        **{name: tuple(saved.get(name, ())) for name in ("shelf", "received")},
    }
    return StoredEdition(**{**saved, **rebuilt})
