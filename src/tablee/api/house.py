"""What a door hands to the routes. Nothing else differs between the server and a device."""

from __future__ import annotations

import sys
from collections.abc import Awaitable, Callable, Mapping, Set
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Protocol

from tablee.core.capabilities import Capability
from tablee.tables.tokens import token_hash

if TYPE_CHECKING:
    from tablee.classes.service import Classes
    from tablee.lab.service import Kernels
    from tablee.tables.service import Tables
    from tablee.workshop.service import Editions, Worker

Work = Literal["reviews", "lab", "balancing", "pictures", "printing"]


@dataclass(frozen=True, eq=False)
class Allowance:
    """One address may call `count` times at once, and again over `seconds`."""

    count: int
    seconds: float


Limit = Allowance | Literal["new_tables", "hints", "wrong_codes"]
"""Those with a name are the host's to adjust."""


class House(Protocol):
    @property
    def capabilities(self) -> Set[Capability]: ...

    @property
    def tables(self) -> Tables: ...

    @property
    def editions(self) -> Editions: ...

    @property
    def classes(self) -> Classes: ...

    @property
    def is_public(self) -> bool:
        """Whether strangers can reach it."""

    def workers(self, work: Work) -> Worker: ...

    def kernels(self, use: Literal["play", "lab"], game: str) -> Kernels: ...

    async def is_owner(self, token: str | None) -> bool: ...

    def spend(self, limit: Limit, address: str) -> None:
        """Raises a 429 `Refusal` when it is used up."""

    def refund(self, limit: Limit, address: str) -> None: ...


async def _no_body(_most: int) -> bytes:
    return b""


@dataclass(slots=True)
class Call:
    """One request, through any door."""

    house: House
    method: str
    path: str
    query: Mapping[str, str] = field(default_factory=dict)
    token: str | None = None
    content_type: str = "application/json"
    read: Callable[[int], Awaitable[bytes]] = _no_body
    """The body. One of more bytes than this is refused, before it is read."""
    address: str = ""
    in_path: Mapping[str, str] = field(default_factory=dict)
    most_bytes: ClassVar[int] = sys.maxsize
    """The door's own limit on a body, whatever the route would take."""

    @property
    def key(self) -> str | None:
        """The hash of the caller's token."""
        return None if self.token is None else token_hash(self.token)

    def spend(self, limit: Limit) -> None:
        self.house.spend(limit, self.address)


class Reply(NamedTuple):
    """An answer as it travels. A route gives one only for what is not JSON."""

    content: bytes
    media_type: str | None = "application/json"
    headers: Mapping[str, str] = {}
    status: int = 200
