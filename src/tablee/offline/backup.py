"""All that a device holds, in one zip: `device.json`, and each edition as its own zip."""

from __future__ import annotations

import json
import time
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, BinaryIO, NamedTuple, TypedDict

from tablee.api.checking import checked
from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.offline.house import Device
from tablee.tables.tokens import is_id
from tablee.workshop import archive, limits
from tablee.workshop.edition import about_file, too_heavy
from tablee.workshop.stored import pack

FORMAT = 1
INDEX = "device.json"

_UNREADABLE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    NotImplementedError,
    RuntimeError,
)


class Index(TypedDict):
    format: int
    date: str
    keys: dict[str, str]
    tables: dict[str, str]
    editions: list[str]


class Restored(NamedTuple):
    tables: int
    editions: int
    keys: dict[str, str]
    problems: list[Message]


async def save(device: Device, keys: Mapping[str, str], stream: BinaryIO) -> None:
    """One edition at a time is in memory."""
    own = await device.editions.store.own()
    tables, ids = await device.store.texts(), [stored.id for stored in own]
    index = Index(
        format=FORMAT, date=time.strftime("%Y-%m-%d"), keys=dict(keys), tables=tables, editions=ids
    )
    with zipfile.ZipFile(stream, "w") as written:
        written.writestr(INDEX, json.dumps(index), zipfile.ZIP_DEFLATED)
        for stored in own:
            edition = await device.editions.with_shelf(stored)
            written.writestr(_path(stored.id), archive.write_zip(edition))


async def restore(device: Device, stream: BinaryIO) -> Restored:
    try:
        opened = zipfile.ZipFile(stream)
        found: Any = json.loads(_read(opened, INDEX))
        if found["format"] > FORMAT:
            raise TableeError(Message("offline.backup.newer"))
    except TableeError:
        raise
    except (*_UNREADABLE, OSError, ValueError, TypeError):
        raise TableeError(Message("offline.backup.not-one")) from None
    index: Index = checked(Index, found)
    editions, problems = 0, []
    for id in filter(is_id, index["editions"]):
        try:
            editions += await _restore_edition(device, id, _read(opened, _path(id)), index["date"])
        except TableeError as error:
            problems.append(about_file(_path(id), error.reason))
        except _UNREADABLE:
            problems.append(about_file(_path(id), Message("edition.zip.damaged")))
    tables = await device.store.take(index["tables"])
    await device.tables.catch_up()
    return Restored(tables, editions, index["keys"], problems)


async def _restore_edition(device: Device, id: str, data: bytes, date: str) -> bool:
    """One that differs from the device's comes back beside it, under the backup's date."""
    edition = (await device.editions.read(data)).edition
    own = await device.editions.store.own()
    fingerprint = pack(edition)[0].fingerprint
    if any(stored.fingerprint == fingerprint for stored in own):
        return False
    if any(id == stored.id or edition.identity == stored.edition.identity for stored in own):
        id = fingerprint.ljust(24, "0")
        if any(id == stored.id for stored in own):
            return False
        name = f"{edition.name[: limits.NAME_LENGTH - 13]} ({date[:10]})"
        edition = replace(edition, name=name, identity=id)
    await device.editions.put(id, edition)
    return True


def _path(id: str) -> str:
    return f"editions/{id}.zip"


def _read(opened: zipfile.ZipFile, name: str) -> bytes:
    if opened.getinfo(name).file_size > limits.ZIP_BYTES:
        raise too_heavy(limits.ZIP_BYTES)
    return opened.read(name)
