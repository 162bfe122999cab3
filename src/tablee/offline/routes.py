"""The table of routes on a device, and those that are about the device's own store."""

from __future__ import annotations

import io
import traceback
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, BinaryIO, NamedTuple, TypedDict
from urllib.parse import parse_qsl, unquote, urlsplit

from tablee.api.house import Call, Reply
from tablee.api.routes import Given, Route, Routes
from tablee.api.schemas import Json
from tablee.api.table import every_route, find_route
from tablee.core.errors import TableeError
from tablee.core.messages import Message, MessageBody
from tablee.offline.house import Device, DeviceCall
from tablee.offline.store import MOST_TABLES
from tablee.statuses import INTERNAL, Refusal, refusal_json, status_of, too_large
from tablee.tables.errors import TableError
from tablee.tables.table import encode_json

KEYS_BYTES = 20_000_000

routes = Routes("device", needs="backup")


class Request(NamedTuple):
    method: str
    target: str
    """The path, with its query."""
    token: str | None = None
    content_type: str = "application/json"


def call_of(device: Device, request: Request, sent: BinaryIO, written: BinaryIO) -> DeviceCall:
    async def read(most: int) -> bytes:
        size = sent.seek(0, io.SEEK_END)
        if size > DeviceCall.most_bytes < most:
            heavy = Message("edition.file.too-heavy", most=DeviceCall.most_bytes / 1_000_000)
            raise Refusal(413, "too-large", heavy)
        if size > most:
            raise too_large(most)
        sent.seek(0)
        return sent.read(size)

    method, target, token, content_type = request
    address = urlsplit(target)
    path, query = unquote(address.path), dict(parse_qsl(address.query, keep_blank_values=True))
    return DeviceCall(device, method, path, query, token, content_type, read, "", {}, sent, written)


def every_device_route() -> Iterator[Route]:
    yield from routes
    yield from every_route()


async def answer(call: DeviceCall) -> Reply:
    try:
        return await find_route(every_device_route(), call).answer(call)
    except TableeError as error:
        refusal = error
    except Exception:
        traceback.print_exc()
        refusal = INTERNAL
    return Reply(encode_json(refusal_json(refusal)), status=status_of(refusal))


async def _device(call: Call) -> object:
    return call.house


Here = Annotated[Device, Given(_device)]


class SpareKeys(TypedDict):
    id: str
    url: Annotated[str, "The table's page, with tokens for its people and its host."]
    updated: int
    is_over: bool


class Restored(TypedDict):
    tables: int
    editions: int
    keys: Annotated[dict[str, str], "What the pages remembered, for them to take back."]
    problems: list[MessageBody]


@routes.add("GET /api/editions")
async def list_device_editions(call: Call, device: Here) -> list[Json]:
    """`web/editions.js` answers this by itself while what the disk holds is up to date."""
    return await device.editions.store.listed()


@routes.add("POST /api/device/editions/{id}/update", status=204)
async def take_site_edition(call: Call, device: Here, id: str) -> None:
    """An edition that was changed here takes the version that the site now has."""
    await device.editions.take_built_in(id)


@routes.add("GET /api/device/tables")
async def list_device_tables(call: Call, device: Here) -> list[str]:
    return list(await device.store.texts())


@routes.add("POST /api/device/keys")
async def lend_keys(call: Call, device: Here, body: list[str]) -> list[SpareKeys]:
    """For these tables. A browser that is killed may keep a game, and lose its tokens."""
    wanted, lent = set(body), []
    rows = await device.store.newest(MOST_TABLES * 2, 0)
    # Lending replaces the spare tokens of the rematches too, so those come after.
    for row in sorted(rows, key=lambda row: (row.created, not row.rematch)):
        if row.id in wanted:
            wanted.add(row.rematch or row.id)
            with suppress(TableError):
                url = (await device.tables.reopen(row.id, keep=True))["url"]
                is_over = row.waits_for == "nobody"
                lent.append(SpareKeys(id=row.id, url=url, updated=row.updated, is_over=is_over))
    return lent


@routes.add("POST /api/device/backup", most_bytes=KEYS_BYTES, gives=("application/zip",))
async def save_device(call: DeviceCall, device: Here, body: dict[str, str]) -> Reply:
    """All that the device holds, as one zip. The body is what its pages remember."""
    from tablee.offline.backup import save

    await save(device, body, call.written)
    return Reply(b"", "application/zip")


@routes.add("PUT /api/device/backup")
async def restore_device(call: DeviceCall, device: Here) -> Restored:
    """Adds what that zip holds. Nothing on the device is lost."""
    from tablee.offline.backup import restore

    tables, editions, keys, problems = await restore(device, call.sent)
    said = [problem.to_json() for problem in problems]
    return {"tables": tables, "editions": editions, "keys": keys, "problems": said}
