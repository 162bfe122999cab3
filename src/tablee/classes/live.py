"""Tells the teacher's page and each pupil's device what changes in their class."""

from __future__ import annotations

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from tablee.classes import views
from tablee.classes.access import device_of, is_teacher
from tablee.classes.changes import ClassChanges
from tablee.classes.classroom import ClassError, Classroom
from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.tables.conversation import Line
from tablee.tables.errors import StorageError, TableError
from tablee.tables.presence import Presence

# Looking this often covers moves, other processes and the clock alike, whatever the pace of play.
LOOK_SECONDS = 0.4
SOCKETS_PER_TOKEN = 20

log = logging.getLogger(__name__)

# Changes that come in a burst, as when a whole class tallies, go out together.
_BREATH_SECONDS = 0.05


@dataclass(slots=True, eq=False)
class _Device:
    key: str
    line: Line
    told: str = ""
    version: int = -1


class Broadcasts:
    """One task follows each class that has a device connected to this process."""

    def __init__(self, class_changes: ClassChanges, presence: Presence) -> None:
        self._class_changes, self._presence = class_changes, presence
        self._devices: dict[str, list[_Device]] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def online(self, class_id: str) -> set[int]:
        """The devices that are connected, to this process or to another."""
        return set(map(int, self._presence.marks(class_id)))

    def expect(self, class_id: str, device: int) -> None:
        """It has just spoken, so it counts as connected while its socket opens."""
        with self._presence.attending(class_id, str(device)):
            pass

    async def converse(
        self, class_id: str, line: Line, key_of: Callable[[str], Awaitable[str]]
    ) -> None:
        """A greeting with a token, then states out. Returns when the line closes."""
        try:
            greeting = await line.receive()
            token = greeting.get("token") if isinstance(greeting, dict) else None
            if not isinstance(token, str):
                raise TableError("invalid", Message("class.greeting"))
            key = await key_of(token)
            mark = str(device_of(await self._class_changes.load(class_id), key))
            device = self._admit(class_id, key, line)
            try:
                with self._presence.attending(class_id, mark):
                    while True:
                        frame = await line.receive()
                        if isinstance(frame, dict) and frame.get("type") == "ping":
                            line.push(b'{"type":"pong"}')
            finally:
                self._dismiss(class_id, device)
        except TableeError as error:
            line.end(error)
        except EOFError:
            pass

    def _admit(self, class_id: str, key: str, line: Line) -> _Device:
        devices = self._devices.setdefault(class_id, [])
        if sum(other.key == key for other in devices) >= SOCKETS_PER_TOKEN:
            raise TableError("too-many-sockets", most=SOCKETS_PER_TOKEN)
        devices.append(_Device(key, line))
        if class_id not in self._tasks:
            self._tasks[class_id] = asyncio.create_task(self._follow(class_id))
        self._class_changes.changes(class_id).set()
        return devices[-1]

    def _dismiss(self, class_id: str, device: _Device) -> None:
        self._devices[class_id].remove(device)
        if not self._devices[class_id]:
            del self._devices[class_id]

    async def _follow(self, class_id: str) -> None:
        changes, room = self._class_changes.changes(class_id), None
        while devices := self._devices.get(class_id, []):
            changes.clear()
            try:
                # Those who come in while the class is being read may be newer than it.
                present = list(devices)
                room = await self._tell(await self._class_changes.load(class_id, room), present)
            except ClassError as error:
                for device in devices if error.code != "contended" else ():
                    device.line.end(error)
            except StorageError:
                pass  # Already in the log. The pages keep what they show.
            except Exception:
                log.exception("Following the class %s failed.", class_id)
            await asyncio.sleep(_BREATH_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(changes.wait(), LOOK_SECONDS - _BREATH_SECONDS)
        del self._tasks[class_id]

    async def _tell(self, room: Classroom, devices: list[_Device]) -> Classroom:
        if teachers := [device for device in devices if is_teacher(room, device.key)]:
            room, live = await self._class_changes.look(room)
            frame = _frame(views.teacher_view(room, live, self.online(room.id), int(time.time())))
            for device in teachers:
                _push(device, frame)
        for device in devices:
            if device.version != room.version and device not in teachers:
                device.version = room.version
                try:
                    _push(device, _frame(views.device_view(room, device_of(room, device.key))))
                except ClassError as error:
                    device.line.end(error)
        return room

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)


def _frame(view: views.ClassInside) -> str:
    return json.dumps({"type": "class", **view}, separators=(",", ":"))


def _push(device: _Device, frame: str) -> None:
    if frame != device.told:
        device.told = frame
        device.line.push(frame.encode())
