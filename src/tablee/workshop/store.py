"""What the editions' service asks of whatever keeps them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple, Protocol

from tablee.core.messages import Message
from tablee.workshop import limits
from tablee.workshop.edition import WorkshopError
from tablee.workshop.stored import StoredEdition


class Visit(NamedTuple):
    device: str
    until: int


def gone() -> WorkshopError:
    return WorkshopError(Message("edition.refusal.gone"), "unknown-edition")


def full() -> WorkshopError:
    size = limits.STORED_BYTES // limits.MEGABYTE
    reason = Message("edition.refusal.full", editions=limits.EDITIONS, size=size)
    return WorkshopError(reason, "workshop-full")


class EditionStore(Protocol):
    """Each write is all or nothing, and on disk when it returns. It may raise `gone` or `full`."""

    async def create(self, stored: StoredEdition, files: Collection[bytes]) -> None: ...

    async def load(self, id: str) -> StoredEdition: ...

    async def pictures(self, id: str, versions: Collection[str]) -> Mapping[str, bytes]:
        """Those of them that it has. Sounds are kept in the same way."""

    async def change(
        self,
        id: str,
        change: Callable[[StoredEdition], StoredEdition],
        files: Collection[bytes] = (),
    ) -> StoredEdition:
        """Nobody else changes it meanwhile. It then has just the `files` that the result names."""

    async def erase(self, id: str) -> None: ...

    async def scrub(self) -> None:
        """Leave no trace on the disk of the pictures that a change dropped."""

    async def summaries(self) -> list[dict[str, Any]]:
        """The most recently changed first."""

    async def visits(self, id: str, now: int) -> Mapping[str, Visit]:
        """For each slot that is open somewhere: on which device, and until when we believe it."""

    async def visit(self, id: str, slot: str | None, visit: Visit, now: int) -> None:
        """The device leaves its last slot, and takes this one unless another device has it."""

    async def strangers_may_create(self) -> bool: ...

    async def let_strangers_create(self, may: bool) -> None: ...
