"""The workshop's service on a device, where one edition has one address and no secret link."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence, Set
from dataclasses import replace
from functools import partial

from tablee.core.capabilities import Capability
from tablee.core.errors import TableeError
from tablee.core.messages import Message, quote
from tablee.offline.edition_store import DeviceEditionStore, EditionDisk, Json, record_of
from tablee.offline.pictures import BrowserPictures, Decoder
from tablee.statuses import Refusal
from tablee.tables.tokens import is_id, new_token
from tablee.workshop.changes import with_newer
from tablee.workshop.edition import Edition
from tablee.workshop.picture_matching import Matched
from tablee.workshop.service import Access, Editions, Links, Worker, check_whole
from tablee.workshop.store import gone
from tablee.workshop.stored import Files, StoredEdition, pack, unpack


def address_of(edition: Edition) -> str:
    """It outlives changes to the edition, as do the links and the games that name it."""
    identity = edition.identity
    return identity if is_id(identity) else hashlib.sha256(identity.encode()).hexdigest()[:24]


def _packed(id: str, edition: Edition, is_exported: bool = True) -> tuple[StoredEdition, Files]:
    stored, files = pack(replace(edition, is_hand_in=False))
    return replace(stored, id=id, exported=stored.fingerprint if is_exported else ""), files


def built_in(
    editions: Sequence[Edition], can: Set[Capability]
) -> tuple[dict[str, Json], dict[str, bytes]]:
    """For the site's builder: the records by address, and the files by path."""
    records: dict[str, Json] = {}
    paths: dict[str, bytes] = {}
    for edition in editions:
        if (id := address_of(edition)) in records:
            raise TableeError(Message("offline.site.same-name", name=quote(edition.name)))
        stored, files = _packed(id, edition)
        records[id] = record_of(stored, can, is_built_in=True) | {"files": sorted(files)}
        paths |= {f"editions/{id}/{version}.bin": file for version, file in files.items()}
    return records, paths


class DeviceEditions(Editions):
    store: DeviceEditionStore

    def __init__(
        self, disk: EditionDisk, decoder: Decoder, printing: Worker, can: Set[Capability]
    ) -> None:
        self._browser = BrowserPictures(decoder)
        store = DeviceEditionStore(disk, self._browser.tidy, can)
        super().__init__(store, self._browser, printing)

    async def access(self, id: str, token: str | None) -> Access:
        return Access(await self.find(id), "maker", None)

    async def read(self, data: bytes) -> Matched:
        return await self._browser.read_zip(data)

    async def add(self, edition: Edition, is_exported: bool = True) -> Links:
        """One that is here already is refused. The reason has its `id`, to update or merge."""
        known = await self.store.built_in() | {one.id: one for one in await self.store.own()}
        for stored in known.values():
            if (stored.edition.game, stored.edition.identity) == (edition.game, edition.identity):
                raise _already_here(stored, edition)
        await self.put(id := address_of(edition), check_whole(edition), is_exported)
        return Links(id, new_token())

    async def put(self, id: str, edition: Edition, is_exported: bool = True) -> None:
        stored, files = _packed(id, edition, is_exported)
        await self.store.create(stored, files.values())

    async def with_shelf(self, stored: StoredEdition) -> Edition:
        return unpack(stored, await self.store.pictures(stored.id, stored.files))

    async def take_built_in(self, id: str) -> None:
        if not (newer := (await self.store.built_in()).get(id)):
            raise gone()
        files = (await self.store.pictures(id, newer.files)).values()
        await self.store.change(id, partial(with_newer, newer=newer), files, is_from_site=True)


def _already_here(stored: StoredEdition, edition: Edition) -> Refusal:
    values = {"id": stored.id, "name": stored.edition.name}
    if edition.is_hand_in:
        return Refusal(409, "hand-in", Message("offline.import.hand-in", **values))
    if pack(edition)[0].fingerprint == stored.fingerprint:
        return Refusal(409, "already-here", Message("offline.import.already-here", **values))
    return Refusal(409, "other-version", Message("offline.import.other-version", **values))
