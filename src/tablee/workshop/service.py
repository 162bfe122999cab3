"""All that can be done with the editions of a server.

An edition's id lets anyone play, print and export it. The editors' token, which a class shares,
changes it. The maker's token also erases it.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple, Protocol, TypeVar, TypeVarTuple

from tablee.core.errors import TableeError
from tablee.core.messages import Message, quote
from tablee.core.registry import find_game
from tablee.tables.tokens import is_id, new_id, new_token, token_hash
from tablee.workshop import archive, changes, handing_in, jobs
from tablee.workshop.changes import Change
from tablee.workshop.checks import (
    check_detail,
    check_family_word,
    check_name,
    check_options,
    check_piece_word,
    spell_options,
)
from tablee.workshop.edition import Edition, WorkshopError, uncut
from tablee.workshop.picture_matching import Matched
from tablee.workshop.print_choices import PrintChoices
from tablee.workshop.slots import Slot, find_family, slots, unknown_piece
from tablee.workshop.sounds import normalise_sound
from tablee.workshop.store import EditionStore, Visit, gone
from tablee.workshop.stored import Hashes, StoredEdition, pack, unpack, version_of

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Changes = Mapping[str, Change]

VISIT_SECONDS = 60
_COLLECT = Message("workshop.collect.title")


class Worker(Protocol):
    """Runs a slow job where it holds up nobody."""

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T: ...


class Links(NamedTuple):
    id: str
    token: str
    """The maker's."""

    @property
    def edit_token(self) -> str:
        """Derived, so that the maker can show the class's link again though we keep only hashes."""
        return token_hash(f"editors of {self.token}")[:32]

    @property
    def hashes(self) -> Hashes:
        return Hashes(token_hash(self.token), token_hash(self.edit_token))


@dataclass(frozen=True, slots=True)
class Access:
    """The right to change one edition."""

    stored: StoredEdition
    role: Literal["owner", "maker", "editor"]
    edit_token: str | None


class Framing(NamedTuple):
    brighten: bool = True
    turn: int = 0
    crop: tuple[float, float, float, float] | None = None


class SavedPicture(NamedTuple):
    stored: StoredEdition
    version: str
    brightened: bool


class Editions:
    def __init__(self, store: EditionStore, pictures: Worker, printing: Worker) -> None:
        self.store, self._pictures, self._printing = store, pictures, printing

    async def find(self, id: str) -> StoredEdition:
        if not is_id(id):
            raise gone()
        return await self.store.load(id)

    async def whole(self, id: str) -> Edition:
        """With its pictures and sounds, but not its shelf, which is for those who may change it."""
        return await self._unpacked(await self.find(id))

    async def _unpacked(self, stored: StoredEdition) -> Edition:
        stored = replace(stored, shelf=())
        return unpack(stored, await self.store.pictures(stored.id, stored.files))

    async def picture(self, id: str, version: str) -> bytes | None:
        """Or sound."""
        return (await self.store.pictures(id, [version])).get(version) if is_id(id) else None

    async def access(self, id: str, token: str | None) -> Access | None:
        """What this token gives, if it is one of the edition's."""
        stored = await self.find(id)
        if token and token_hash(token) == stored.hashes.maker:
            return Access(stored, "maker", Links(id, token).edit_token)
        if token and token_hash(token) == stored.hashes.editor:
            return Access(stored, "editor", token)
        return None

    async def create(self, game: str, name: str, credits: str, options: Mapping[str, Any]) -> Links:
        found = find_game(game)
        words = check_name(name), check_detail("credits", credits)
        edition = Edition(found.id, *words, check_options(found, options), identity=new_id())
        return await self.add(edition, is_exported=False)

    async def duplicate(self, id: str, name: str | None) -> Links:
        original = await self.whole(id)
        name = original.name if name is None else check_name(name)
        return await self.add(replace(original, name=name, identity=new_id()), is_exported=False)

    async def read(self, data: bytes) -> Matched:
        """A zip, to `add`, `update` or `merge`."""
        return await self._printing.run(jobs.read_zip, data)

    async def add(self, edition: Edition, is_exported: bool = True) -> Links:
        links = Links(new_id(), new_token())
        stored, files = pack(check_whole(edition))
        exported = stored.fingerprint if is_exported else ""
        stored = replace(stored, id=links.id, hashes=links.hashes, exported=exported)
        await self.store.create(stored, files.values())
        return links

    async def update(self, access: Access, edition: Edition) -> StoredEdition:
        """Another version of it takes its place, at the same address."""
        handing_in.check_same_edition(access.stored.edition, edition)
        newer, files = pack(check_whole(edition))
        change = partial(changes.with_newer, newer=replace(newer, exported=newer.fingerprint))
        return await self.store.change(access.stored.id, change, files.values())

    async def merge(self, access: Access, edition: Edition) -> handing_in.Merged:
        """What a pupil handed in."""
        (handed, files), attempts = pack(edition), []

        def take(stored: StoredEdition) -> StoredEdition:
            attempts.append(handing_in.merge(stored, handed))
            return attempts[-1].stored

        await self.store.change(access.stored.id, take, files.values())
        return attempts[-1]

    async def export(
        self, stored: StoredEdition, only: Sequence[str] = ()
    ) -> tuple[Edition, bytes]:
        """Its zip, or with `only` the one that hands in those slots."""
        edition = await self._unpacked(stored)
        if only:
            edition = handing_in.hand_in(edition, [_slot(stored, slot).id for slot in only])
        # Nothing is compressed, so it needs no worker.
        return edition, archive.write_zip(edition)

    async def note_saved(self, stored: StoredEdition) -> None:
        if stored.exported != stored.fingerprint:
            # A full disk must not keep anyone from saving her work elsewhere.
            with suppress(TableeError):
                await self.store.change(stored.id, partial(replace, exported=stored.fingerprint))

    async def make_pdf(
        self, edition: Edition, choices: PrintChoices
    ) -> tuple[bytes, Message | None]:
        """With a warning, if the fonts lack some characters."""
        return await self._printing.run(jobs.make_pdf, edition, choices)

    async def change_details(self, access: Access, asked: Changes) -> StoredEdition:
        """Its own words, or its `options`."""
        game = find_game(access.stored.edition.game)
        checked = {
            key: Change(spell_options(game, was), spell_options(game, now))
            if key == "options"
            else Change(was or "", check_detail(key, now))
            for key, (was, now) in asked.items()
        }
        return await self._change(access, changes.with_details, checked)

    async def change_piece(self, access: Access, id: str, asked: Changes) -> StoredEdition:
        slot = _slot(access.stored, id)
        if slot.piece is None and asked.keys() - {"artist"}:
            raise unknown_piece(find_game(access.stored.edition.game), id)
        checked = {
            key: Change(was or None, check_piece_word(slot, key, now))
            for key, (was, now) in asked.items()
        }
        return await self._change(access, changes.with_piece, id, checked)

    async def put_sound(self, access: Access, id: str, data: bytes) -> StoredEdition:
        if _slot(access.stored, id).piece is None:
            raise unknown_piece(find_game(access.stored.edition.game), id)
        sound = normalise_sound(data)
        put = partial(changes.with_sound, slot=id, version=version_of(sound))
        return await self.store.change(access.stored.id, put, [sound])

    async def erase_sound(self, access: Access, id: str) -> StoredEdition:
        stored = await self._change(access, changes.without_sound, _slot(access.stored, id).id)
        await self.store.scrub()
        return stored

    async def change_family(self, access: Access, id: str, asked: Changes) -> StoredEdition:
        family = find_family(find_game(access.stored.edition.game), id)
        checked = {
            key: Change(was or None, check_family_word(family, key, now))
            for key, (was, now) in asked.items()
        }
        return await self._change(access, changes.with_family, family.id, checked)

    async def draft(self, data: bytes) -> bytes:
        return await self._pictures.run(jobs.draft, uncut(data))

    async def put_picture(
        self,
        access: Access,
        slot: str,
        was: str | None,
        data: bytes,
        framing: Framing,
        drawing: str | None = None,
        state: int = 0,
    ) -> SavedPicture:
        """With the id of a `drawing`, it is kept even if its slot was taken meanwhile."""
        _slot(access.stored, slot)
        picture, brightened = await self._pictures.run(
            jobs.normalise_picture, uncut(data), *framing
        )
        change = Change(was, version_of(picture))

        def put(stored: StoredEdition) -> StoredEdition:
            if drawing:
                return changes.with_drawing(stored, slot, change, drawing, state)
            return changes.with_picture(stored, slot, change)

        stored = await self.store.change(access.stored.id, put, [picture])
        held = stored.drawings.get(drawing or "")
        return SavedPicture(stored, held.version if held else change.now, brightened)

    async def choose_picture(self, access: Access, slot: str, change: Change) -> StoredEdition:
        """One of the edition's pictures, by its version, or with None our art."""
        put = changes.with_kept_picture if change.now else changes.with_picture
        return await self._change(access, put, _slot(access.stored, slot).id, change)

    async def erase_shelved(self, access: Access, version: str) -> StoredEdition:
        _require_maker(access)
        stored = await self._change(access, changes.without_shelved, version)
        await self.store.scrub()
        return stored

    async def visit(self, access: Access, device: str, slot: str | None) -> list[str]:
        """Note which slot this device has open, and give those that others have."""
        id, now = access.stored.id, int(time.time())
        slot = None if slot is None else _slot(access.stored, slot).id
        visits = await self.store.visits(id, now)
        held = {name: visit.until for name, visit in visits.items() if visit.device == device}
        busy = [name for name in visits if name not in held]
        has_left = any(name != slot for name in held)
        is_due = slot and slot not in busy and held.get(slot, 0) < now + VISIT_SECONDS // 2
        # Most calls write nothing, since moves at the tables wait behind every write.
        if has_left or is_due:
            await self.store.visit(id, slot, Visit(device, now + VISIT_SECONDS), now)
        return busy

    async def erase(self, access: Access) -> None:
        _require_maker(access)
        await self.store.erase(access.stored.id)

    async def reissue_links(self, id: str) -> Links:
        links = Links(id, new_token())
        await self._set_hashes(id, links.hashes)
        return links

    async def revoke_links(self, id: str) -> None:
        await self._set_hashes(id, Hashes(None, None))

    async def _set_hashes(self, id: str, hashes: Hashes) -> None:
        await self.store.change((await self.find(id)).id, lambda old: replace(old, hashes=hashes))

    async def _change(
        self,
        access: Access,
        change: Callable[[StoredEdition, *Arguments], StoredEdition],
        *arguments: *Arguments,
    ) -> StoredEdition:
        return await self.store.change(access.stored.id, lambda old: change(old, *arguments))


def check_whole(edition: Edition) -> Edition:
    if edition.is_hand_in:
        reason = Message("edition.merge.not-whole", name=quote(edition.name), button=_COLLECT)
        raise WorkshopError(reason, "not-whole")
    return edition


def _slot(stored: StoredEdition, id: str) -> Slot:
    game = find_game(stored.edition.game)
    if id not in slots(game):
        raise unknown_piece(game, id)
    return slots(game)[id]


def _require_maker(access: Access) -> None:
    if access.role == "editor":
        raise WorkshopError(Message("edition.refusal.not-maker"), "not-maker")
