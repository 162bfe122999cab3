"""What a device hands to the routes: its own stores, and workers that need no process."""

from __future__ import annotations

import io
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar, Literal, NoReturn

from tablee.api.house import Call, Limit, Work
from tablee.api.routes import needs_server
from tablee.core.capabilities import CAPABILITIES
from tablee.offline.kernels import KernelThinker, KernelWorker, capabilities
from tablee.offline.store import DeviceStore, Disk
from tablee.tables.service import Tables

if TYPE_CHECKING:
    from tablee.lab.service import Kernels
    from tablee.offline.edition_store import EditionDisk
    from tablee.offline.editions import DeviceEditions
    from tablee.offline.pictures import Decoder
    from tablee.workshop.service import Worker


class Device:
    """Whoever holds it may do anything on it, as often as she likes."""

    capabilities = CAPABILITIES["offline"]
    is_public = False

    def __init__(
        self,
        disk: Disk,
        edition_disk: EditionDisk,
        decoder: Decoder,
        on_unsaved: Callable[[bool], None] = lambda is_unsaved: None,
        kernels: Any = None,
        printer: Callable[[], Worker] = lambda: KernelWorker(None),
    ) -> None:
        self._kernels, self._printer = KernelWorker(kernels), cache(printer)
        self.capabilities = capabilities(has_kernels=bool(kernels))
        self.store = DeviceStore(disk, on_unsaved)
        self.tables = Tables(self.store, KernelThinker(self._kernels))
        self._edition_disk, self._decoder = edition_disk, decoder

    @cached_property
    def editions(self) -> DeviceEditions:
        """Imported late, since a game with our own pieces needs none of it."""
        from tablee.offline.editions import DeviceEditions

        printing = self.workers("printing")
        return DeviceEditions(self._edition_disk, self._decoder, printing, self.capabilities)

    @property
    def classes(self) -> NoReturn:
        raise needs_server()

    def workers(self, work: Work) -> Worker:
        return self._printer() if work == "printing" else self._kernels

    def kernels(self, use: Literal["play", "lab"], game: str) -> Kernels:
        return self._kernels.readiness

    async def is_owner(self, token: str | None) -> bool:
        return True

    def spend(self, limit: Limit, address: str) -> None:
        pass

    def refund(self, limit: Limit, address: str) -> None:
        pass


@dataclass(slots=True)
class DeviceCall(Call):
    """With its body and its answer as streams too, for what would not fit in memory."""

    sent: BinaryIO = field(default_factory=io.BytesIO)
    written: BinaryIO = field(default_factory=io.BytesIO)
    """It goes before the reply's content."""
    most_bytes: ClassVar[int] = 50_000_000
    """Of one that is read whole. It is less than a server takes, to spare a tablet's memory."""
