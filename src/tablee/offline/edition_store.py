"""The editions' store on a device: a JSON text for each, and its files apart.

Those built into the site lie under the device's own: one that is changed is first copied.
"""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from typing import Any, Protocol

from tablee.api.games import as_offered
from tablee.core.capabilities import Capability
from tablee.core.descriptions import describe_game
from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.core.registry import find_game
from tablee.offline.store import unreadable
from tablee.statuses import Refusal
from tablee.workshop.description import describe
from tablee.workshop.edition import Custom, Edition, FamilyWords, WorkshopError
from tablee.workshop.store import Visit, gone
from tablee.workshop.stored import Files, StoredEdition, from_json, pack, to_json, version_of

Json = dict[str, Any]

FORMAT = 2
MOST_EDITIONS = 40


class EditionDisk(Protocol):
    """The browser's storage, and the site's files. Each raises `OSError` when it is refused."""

    @property
    def site(self) -> str:
        """The site's version."""

    async def read(self, ids: Sequence[str] | None) -> dict[str, str]:
        """Those that exist. None asks for all."""

    async def built_in(self) -> dict[str, Json]: ...

    async def file(self, id: str, name: str) -> bytes | None:
        """By its version, or in format 1 by its slot."""

    async def swap(
        self, id: str, old: str | None, new: str | None, added: Files, kept: Collection[str]
    ) -> bool:
        """All of it, if the disk still holds `old`. Only the `kept` files stay."""


def record_of(
    stored: StoredEdition, can: Set[Capability], is_built_in: bool = False, has_update: bool = False
) -> Json:
    """`shown` and `game` spare the pages a wait for Python."""
    game = describe_game(find_game(stored.edition.game), stored.edition.options)
    return {
        "format": FORMAT,
        "stored": to_json(stored),
        "shown": {**describe(stored), "built_in": is_built_in, "has_update": has_update},
        "game": as_offered(can, game),
    }


class DeviceEditionStore:
    def __init__(
        self, disk: EditionDisk, tidy: Callable[[bytes], Awaitable[bytes]], can: Set[Capability]
    ) -> None:
        self._disk, self._tidy, self._can = disk, tidy, can
        self._unmoved: dict[str, tuple[StoredEdition, Files]] = {}
        """Those of format 1 that a full device would not rewrite."""

    async def create(self, stored: StoredEdition, pictures: Collection[bytes]) -> None:
        """It may take the place of a built-in one."""
        if len(await self._texts(None)) >= MOST_EDITIONS:
            reason = Message("offline.too-many-editions", most=MOST_EDITIONS)
            raise WorkshopError(reason, "workshop-full")
        if not await self._write(None, stored, {version_of(one): one for one in pictures}):
            raise WorkshopError(Message("edition.refusal.changed"), "changed-meanwhile")

    async def load(self, id: str) -> StoredEdition:
        return (await self._find(id))[1]

    async def built_in(self) -> dict[str, StoredEdition]:
        try:
            listed = await self._disk.built_in()
        except OSError as error:
            raise unreadable(error) from None
        return {id: from_json(record["stored"]) for id, record in listed.items()}

    async def own(self) -> list[StoredEdition]:
        """One that can't be read is left out, and so is never written over."""
        found = []
        for id in await self._texts(None):
            with suppress(WorkshopError):
                found.append(await self.load(id))
        return found

    async def listed(self) -> list[Json]:
        records = await self._disk.built_in()
        for stored in await self.own():
            text = (await self._texts([stored.id])).get(stored.id)
            records[stored.id] = await self._record(text, stored)
            is_stale = text and json.loads(text).get("site") != self._disk.site
            if is_stale and stored.id not in self._unmoved:
                with suppress(TableeError):
                    await self._write(text, stored, {})
        return [record["shown"] for record in records.values()]

    async def pictures(self, id: str, versions: Collection[str]) -> Mapping[str, bytes]:
        if id in self._unmoved:
            return {v: file for v, file in self._unmoved[id][1].items() if v in versions}
        try:
            files = {version: await self._disk.file(id, version) for version in versions}
        except OSError as error:
            raise unreadable(error) from None
        return {version: file for version, file in files.items() if file}

    async def change(
        self,
        id: str,
        change: Callable[[StoredEdition], StoredEdition],
        files: Collection[bytes] = (),
        is_from_site: bool = False,
    ) -> StoredEdition:
        while True:
            text, old = await self._find(id)
            new = change(old)
            if new == old and not is_from_site:
                return new
            # A later site may no longer have a built-in edition's files.
            is_whole = text and id not in self._unmoved
            added = {} if is_whole else dict(await self.pictures(id, old.files))
            added |= {version_of(file): file for file in files}
            if await self._write(text, new, added, is_from_site):
                self._unmoved.pop(id, None)
                return new

    async def erase(self, id: str) -> None:
        self._unmoved.pop(id, None)
        while text := (await self._texts([id])).get(id):
            await self._swap(id, text, None, {}, ())

    async def scrub(self) -> None:
        """That is the browser's affair."""

    async def summaries(self) -> list[Json]:
        return [{"id": stored.id, "name": stored.edition.name} for stored in await self.own()]

    async def visits(self, id: str, now: int) -> Mapping[str, Visit]:
        return {}

    async def visit(self, id: str, slot: str | None, visit: Visit, now: int) -> None:
        """There is no other device to tell."""

    async def strangers_may_create(self) -> bool:
        return False

    async def let_strangers_create(self, may: bool) -> None:
        """There are none."""

    async def _texts(self, ids: Sequence[str] | None) -> dict[str, str]:
        try:
            return await self._disk.read(ids)
        except OSError as error:
            raise unreadable(error) from None

    async def _find(self, id: str) -> tuple[str | None, StoredEdition]:
        """With its text on the disk, which a built-in one lacks."""
        try:
            text = (await self._texts([id])).get(id)
        except TableeError:
            # A browser that refuses storage still plays what the site brings.
            if id not in await self.built_in():
                raise
            text = None
        if text is None:
            if found := (await self.built_in()).get(id):
                return None, found
            raise gone()
        try:
            record = json.loads(text)
            if record["format"] == FORMAT:
                return text, from_json(record["stored"])
            stored, files = self._unmoved.get(id) or await self._from_format_1(record["edition"])
        except (ValueError, TypeError, KeyError):
            raise WorkshopError(Message("offline.edition-unreadable"), "damaged") from None
        try:
            await self._write(text, stored, files)
        except Refusal:
            self._unmoved[id] = stored, files
            return text, stored
        self._unmoved.pop(id, None)
        return await self._find(id)

    async def _from_format_1(self, shown: Json) -> tuple[StoredEdition, Files]:
        """It held an edition as pages read it, and always came from a zip."""
        pieces = {}
        for slot, one in shown["pieces"].items():
            picture = (
                (await self.pictures(shown["id"], [slot])).get(slot) if one["picture"] else None
            )
            pieces[slot] = Custom(one["name"], one["power"], picture and await self._tidy(picture))
        named = {id: words for id, words in shown["families"].items() if any(words.values())}
        families = {id: FamilyWords(**words) for id, words in named.items()}
        details = (shown[name] for name in ("game", "name", "credits", "options"))
        stored, files = pack(replace(Edition(*details), pieces=pieces, families=families))
        return replace(stored, id=shown["id"], exported=stored.fingerprint), files

    async def _record(
        self, old: str | None, stored: StoredEdition, is_from_site: bool = False
    ) -> Json:
        """`base` is the fingerprint of the site's version that it last took."""
        site_own = (await self.built_in()).get(stored.id)
        offered = site_own.fingerprint if site_own else None
        is_level = old is None or is_from_site or offered == stored.fingerprint
        base = offered if is_level else json.loads(old or "{}").get("base")
        record = record_of(stored, self._can, has_update=offered not in (None, base))
        return record | {"site": self._disk.site, "base": base}

    async def _write(
        self, old: str | None, stored: StoredEdition, added: Files, is_from_site: bool = False
    ) -> bool:
        text = json.dumps(await self._record(old, stored, is_from_site))
        kept = stored.files
        return await self._swap(stored.id, old, text, {v: added[v] for v in kept & {*added}}, kept)

    async def _swap(
        self, id: str, old: str | None, new: str | None, added: Files, kept: Collection[str]
    ) -> bool:
        try:
            return await self._disk.swap(id, old, new, added, kept)
        except OSError:
            raise Refusal(503, "disk-full", Message("offline.edition-unsaved")) from None
