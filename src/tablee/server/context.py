"""What routes share, as FastAPI dependencies.

    @router.post("/api/things", dependencies=[OwnerOnly, rate_limit(60, seconds=60)])
    @accepts_bytes(1_000_000)
    async def add_thing(body: Thing, context: Shared, token: Token) -> Answer:
        result = await context.pools.lab.run(function, argument)
        await context.database.write(query, result)

To refuse, raise any `TableeError`: its code gives its status, in `tablee.statuses`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar

import orjson
from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from tablee.classes.service import Classes
from tablee.core.messages import Message
from tablee.server.addresses import lan_addresses
from tablee.server.listener import LOOPBACK, Listener
from tablee.server.rates import Rate, caller_address
from tablee.server.refusals import Refusal
from tablee.server.settings import Settings, in_url
from tablee.server.upkeep import Upkeep
from tablee.storage import owner
from tablee.storage.classes import SqlClassStore
from tablee.storage.database import Database
from tablee.storage.editions import SqlEditions
from tablee.storage.notices import Announcer
from tablee.storage.store import SqlStore
from tablee.tables.service import Tables
from tablee.tables.tokens import new_id, new_token, token_hash
from tablee.workers import Pools
from tablee.workers.thinker import PoolThinker
from tablee.workshop.edition import Edition
from tablee.workshop.service import Editions

__all__ = [
    "Address",
    "Context",
    "IsOwner",
    "Key",
    "OwnerOnly",
    "Refusal",
    "Shared",
    "Token",
    "accepts_bytes",
    "new_id",
    "new_token",
    "rate_limit",
    "token_hash",
]

F = TypeVar("F", bound=Callable[..., Any])

_WRONG_CODES = Message("server.refusal.guessing")


class Context:
    """One server process."""

    def __init__(
        self, settings: Settings, database: Database, listener: Listener, instance: str
    ) -> None:
        limits = settings.limits
        self.settings, self.database, self.listener = settings, database, listener
        self.instance = instance
        self.pools = Pools()
        self.thinker = PoolThinker(self.pools)
        self.tables = Tables(
            SqlStore(database),
            self.thinker,
            encode=partial(orjson.dumps, default=_named_tuple),
            announce=Announcer(database),
            most_tables=limits.tables,
            most_watchers=limits.sockets_per_table,
        )
        self.editions = Editions(SqlEditions(database), self.pools.pictures, self.pools.printing)
        self.classes = Classes(SqlClassStore(database), self.tables, self._edition)
        self._upkeep = Upkeep(self.tables, database, self.pools, settings.keep_days)
        self.requests = Rate(limits.requests_per_minute, 60)
        self.new_tables = Rate(limits.new_tables_per_hour, 3600)
        self.hints = Rate(limits.hints_per_minute, 60)
        self.wrong_codes = Rate(limits.wrong_codes_per_half_hour, 1800, "guessing", _WRONG_CODES)
        self.rates: dict[object, Rate] = {}
        self.sockets: Counter[str] = Counter()

    async def _edition(self, edition_id: str) -> Edition:
        return (await self.editions.find(edition_id)).edition

    def start(self) -> None:
        self._upkeep.start()

    async def close(self) -> None:
        await self._upkeep.close()
        await self.classes.broadcasts.close()
        await self.tables.close()
        self.thinker.close()
        self.pools.close()
        self.database.close()

    async def erase_everything(self) -> None:
        await self.database.erase_much(owner.erase_everything, cascades=False)
        await self.tables.catch_up()

    @property
    def local_url(self) -> str:
        return f"http://{LOOPBACK}:{self.listener.port}"

    def lan_urls(self) -> list[str]:
        """The likeliest first. Asked anew each time, since a laptop changes networks."""
        hosts = lan_addresses(self.settings.lan_address)
        return [f"http://{in_url(host)}:{self.listener.port}" for host in hosts]

    def invite_url(self) -> str | None:
        """Where other devices can reach this server, if they can."""
        if self.settings.public_url or not self.listener.is_lan:
            return self.settings.public_url
        return next(iter(self.lan_urls()), None)

    async def is_owner(self, token: str | None) -> bool:
        """Only the key proves it: behind a proxy, everyone comes from loopback."""
        if token is None:
            return False
        if self.settings.owner_key:
            return token_hash(token) == token_hash(self.settings.owner_key)
        return await self.database.read(owner.has_key, token_hash(token))


def _named_tuple(value: object) -> object:
    if isinstance(value, tuple):
        return list(value)
    raise TypeError(f"a view or an event holds a {type(value).__name__}, which is not JSON")


_bearer = HTTPBearer(
    auto_error=False, description="A seat's or a host's token, or the owner's key."
)


async def _context(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


async def _token(
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> str | None:
    return credentials.credentials.strip() if credentials else None


async def _address(connection: HTTPConnection) -> str:
    return caller_address(connection.scope)


Shared = Annotated[Context, Depends(_context)]
Token = Annotated[str | None, Depends(_token)]
"""The caller's Bearer token."""
Address = Annotated[str, Depends(_address)]


async def _key(token: Token) -> str | None:
    return None if token is None else token_hash(token)


async def _is_owner(context: Shared, token: Token) -> bool:
    return await context.is_owner(token)


Key = Annotated[str | None, Depends(_key)]
"""The hash of the caller's token."""
IsOwner = Annotated[bool, Depends(_is_owner)]


async def _require_owner(is_owner: IsOwner) -> None:
    if not is_owner:
        reason = Message("server.refusal.not-owner")
        raise Refusal(403, "not-owner", reason)


OwnerOnly = Depends(_require_owner)


def rate_limit(count: int, seconds: float) -> Any:
    """A dependency: one address may call `count` times at once, and again over `seconds`."""

    async def spend(context: Shared, address: Address) -> None:
        if spend not in context.rates:
            context.rates[spend] = Rate(count, seconds)
        context.rates[spend].spend(address)

    return Depends(spend)


def accepts_bytes(most: int) -> Callable[[F], F]:
    """Under a route's decorator: lets its body be larger than `bodies.MAX_BODY_BYTES`."""

    def mark(endpoint: F) -> F:
        vars(endpoint)["max_body_bytes"] = most
        return endpoint

    return mark
