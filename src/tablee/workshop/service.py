"""All that can be done with the editions of a server.

An edition's id lets anyone play, print and export it. The editors' token, which a class shares,
changes it. The maker's token also erases it.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple, Protocol, TypeVar, TypeVarTuple

from tablee.core.messages import Message
from tablee.core.registry import find_game
from tablee.tables.tokens import is_id, new_id, new_token, token_hash
from tablee.workshop import archive, jobs
from tablee.workshop import stored as changes
from tablee.workshop.appearance import describe_edition
from tablee.workshop.checks import (
    check_credits,
    check_family_word,
    check_name,
    check_options,
    check_piece_name,
    check_power,
)
from tablee.workshop.edition import Custom, Edition, WorkshopError
from tablee.workshop.print_choices import PrintChoices
from tablee.workshop.slots import Slot, find_family, slots, unknown_piece
from tablee.workshop.store import EditionStore, Visit, gone
from tablee.workshop.stored import Change, Hashes, StoredEdition, version_of

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Changes = Mapping[str, Change]

VISIT_SECONDS = 60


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


def describe(stored: StoredEdition, with_shelf: bool = False) -> dict[str, Any]:
    path, game = f"/api/editions/{stored.id}", find_game(stored.edition.game)
    addresses = {slot: f"{path}/art/{game.id}/{slot}?v={v}" for slot, v in stored.versions.items()}
    shelf = [{"version": v, "picture": f"{path}/pictures/{v}"} for v in stored.shelf if with_shelf]
    described = describe_edition(game, stored.id, stored.edition, addresses, stored.versions)
    return {**described, "shelf": shelf}


class Editions:
    def __init__(self, store: EditionStore, pictures: Worker, printing: Worker) -> None:
        self.store, self._pictures, self._printing = store, pictures, printing

    async def find(self, id: str) -> StoredEdition:
        if not is_id(id):
            raise gone()
        return await self.store.load(id)

    async def whole(self, id: str) -> Edition:
        """With its pictures."""
        stored = await self.find(id)
        pictures = await self.store.pictures(id, stored.versions.values())
        named = stored.edition.pieces
        pieces = {
            slot: replace(named.get(slot, Custom()), picture=pictures.get(version))
            for slot in slots(find_game(stored.edition.game))
            if (version := stored.versions.get(slot, "")) or slot in named
        }
        return replace(stored.edition, pieces=pieces)

    async def picture(self, id: str, version: str) -> bytes | None:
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
        words = check_name(name), check_credits(credits)
        return await self._add(Edition(found.id, *words, check_options(found, options)))

    async def import_zip(self, data: bytes) -> tuple[Links, Edition, Sequence[Message]]:
        """The messages name what was left out."""
        matched = await self._printing.run(jobs.read_zip, data)
        return await self._add(matched.edition), matched.edition, matched.problems

    async def _add(self, edition: Edition) -> Links:
        links = Links(new_id(), new_token())
        pictures = {slot: one.picture for slot, one in edition.pieces.items() if one.picture}
        named = {
            slot: Custom(custom.name, custom.power)
            for slot, custom in edition.pieces.items()
            if custom.name or custom.power
        }
        versions = {slot: version_of(picture) for slot, picture in pictures.items()}
        stored = StoredEdition(links.id, replace(edition, pieces=named), links.hashes, versions)
        await self.store.create(stored, set(pictures.values()))
        return links

    async def export_zip(self, edition: Edition) -> bytes:
        return await self._printing.run(archive.write_zip, edition)

    async def make_pdf(
        self, edition: Edition, choices: PrintChoices
    ) -> tuple[bytes, Message | None]:
        """With a warning, if the fonts lack some characters."""
        return await self._printing.run(jobs.make_pdf, edition, choices)

    async def change_details(self, access: Access, asked: Changes) -> StoredEdition:
        """Its `name`, `credits` or `options`."""
        game = find_game(access.stored.edition.game)
        checks: dict[str, Callable[[Any], Any]] = {
            "name": check_name,
            "credits": check_credits,
            "options": partial(check_options, game),
        }
        checked = {
            key: Change("" if was is None else was, checks[key](now))
            for key, (was, now) in asked.items()
        }
        return await self._change(access, changes.with_details, checked)

    async def change_piece(self, access: Access, id: str, asked: Changes) -> StoredEdition:
        """Its `name` or `power`."""
        slot = _slot(access, id)
        if slot.piece is None:
            raise unknown_piece(find_game(access.stored.edition.game), id)
        checks = {"name": check_piece_name, "power": check_power}
        checked = {
            key: Change(was or None, checks[key](slot, now)) for key, (was, now) in asked.items()
        }
        return await self._change(access, changes.with_piece, id, checked)

    async def change_family(self, access: Access, id: str, asked: Changes) -> StoredEdition:
        family = find_family(find_game(access.stored.edition.game), id)
        checked = {
            key: Change(was or None, check_family_word(family, key, now))
            for key, (was, now) in asked.items()
        }
        return await self._change(access, changes.with_family, family.id, checked)

    async def draft(self, data: bytes) -> bytes:
        return await self._pictures.run(jobs.draft, data)

    async def put_picture(
        self,
        access: Access,
        slot: str,
        was: str | None,
        data: bytes,
        framing: Framing,
        drawing: str | None = None,
    ) -> SavedPicture:
        """With the id of a `drawing`, it is kept even if its slot was taken meanwhile."""
        _slot(access, slot)
        picture, brightened = await self._pictures.run(jobs.normalise_picture, data, *framing)
        change = Change(was, version_of(picture))

        def put(stored: StoredEdition) -> StoredEdition:
            if drawing:
                return changes.with_drawing(stored, slot, change, drawing)
            return changes.with_picture(stored, slot, change)

        stored = await self.store.change(access.stored.id, put, picture)
        return SavedPicture(stored, change.now, brightened)

    async def choose_picture(self, access: Access, slot: str, change: Change) -> StoredEdition:
        """One of the edition's pictures, by its version, or with None our art."""
        put = changes.with_kept_picture if change.now else changes.with_picture
        return await self._change(access, put, _slot(access, slot).id, change)

    async def erase_shelved(self, access: Access, version: str) -> StoredEdition:
        _require_maker(access)
        stored = await self._change(access, changes.without_shelved, version)
        await self.store.scrub()
        return stored

    async def visit(self, access: Access, device: str, slot: str | None) -> list[str]:
        """Note which slot this device has open, and give those that others have."""
        id, now = access.stored.id, int(time.time())
        slot = None if slot is None else _slot(access, slot).id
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


def _slot(access: Access, id: str) -> Slot:
    game = find_game(access.stored.edition.game)
    if id not in slots(game):
        raise unknown_piece(game, id)
    return slots(game)[id]


def _require_maker(access: Access) -> None:
    if access.role == "editor":
        raise WorkshopError(Message("edition.refusal.not-maker"), "not-maker")
