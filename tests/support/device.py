"""A device's door with no browser: its disks are in memory, and Pillow decodes for it."""

import asyncio
import io
import json

from tablee.core.errors import TableeError
from tablee.offline.editions import built_in
from tablee.offline.house import Device
from tablee.offline.routes import Request, answer, call_of
from tablee.workshop import jobs


class Disk:
    def __init__(self, texts=()):
        self.texts, self.is_full, self.is_refused = dict(texts), False, False

    async def read(self, ids):
        await asyncio.sleep(0)
        if self.is_refused:
            raise OSError
        return {id: text for id, text in self.texts.items() if ids is None or id in ids}

    async def swap(self, old, new):
        await asyncio.sleep(0)
        if self.is_full or self.is_refused:
            raise OSError
        if any(self.texts.get(id) != text for id, text in old.items()):
            return False
        self.texts = {id: text for id, text in (self.texts | new).items() if text}
        return True


class EditionDisk(Disk):
    def __init__(self):
        super().__init__()
        self.files = {}
        self.publish()

    def publish(self, *editions):
        self.records, self.site_files = built_in(editions, Device.capabilities)
        self.site = str(hash(json.dumps(self.records)))

    async def built_in(self):
        return dict(self.records)

    async def file(self, id, name):
        return self.site_files.get(f"editions/{id}/{name}.bin") or self.files.get(f"{id}/{name}")

    async def swap(self, id, old, new, added, kept):
        if not await super().swap({id: old}, {id: new}):
            return False
        stays = {f"{id}/{version}" for version in kept}
        self.files = {k: v for k, v in self.files.items() if k in stays or not k.startswith(id)}
        self.files |= {f"{id}/{version}": file for version, file in added.items()}
        return True


class PillowDecoder:
    async def take(self, data, treatment):
        try:
            how = (treatment.get(name) for name in ("brighten", "turn", "crop"))
            taken = jobs.normalise_picture(data, next(how), next(how) or 0, next(how))
        except TableeError:
            raise OSError from None
        return (None, False) if treatment.get("may_keep") else taken


class Tablet:
    """Use it in a `with`. `restart` is what a new tab finds."""

    def __init__(self):
        self.tables, self.editions = Disk(), EditionDisk()
        self._loop = asyncio.Runner()
        self.restart()

    def restart(self):
        self.device = Device(self.tables, self.editions, PillowDecoder())

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._loop.close()

    def send(self, method, target, body=b"", token=None, content_type="application/json"):
        """The status, and the JSON or the bytes."""
        sent = io.BytesIO(body if isinstance(body, bytes) else json.dumps(body).encode())
        call = call_of(
            self.device, Request(method, target, token, content_type), sent, io.BytesIO()
        )
        reply = self._loop.run(answer(call))
        content = call.written.getvalue() + reply.content
        return reply.status, json.loads(
            content
        ) if reply.media_type == "application/json" else content

    def ok(self, *request, **details):
        status, content = self.send(*request, **details)
        assert status < 300, content
        return content
