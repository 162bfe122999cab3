"""One server process: the house that it hands to the routes."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import Literal

import orjson

from tablee.api.house import Allowance, Limit, Work
from tablee.classes.service import Classes
from tablee.core.capabilities import CAPABILITIES, Capability
from tablee.core.messages import Message
from tablee.server.addresses import lan_addresses
from tablee.server.listener import LOOPBACK, Listener
from tablee.server.rates import Rate
from tablee.server.settings import Settings, in_url
from tablee.server.upkeep import Upkeep
from tablee.storage import owner
from tablee.storage.classes import SqlClassStore
from tablee.storage.database import Database
from tablee.storage.editions import SqlEditions
from tablee.storage.notices import Announcer
from tablee.storage.store import SqlStore
from tablee.tables.service import Tables
from tablee.tables.tokens import token_hash
from tablee.workers import Pools
from tablee.workers.thinker import PoolThinker
from tablee.workers.warm_up import Readiness
from tablee.workshop.edition import Edition
from tablee.workshop.service import Editions, Worker

_WRONG_CODES = Message("server.refusal.guessing")


class Context:
    def __init__(
        self, settings: Settings, database: Database, listener: Listener, instance: str
    ) -> None:
        limits = settings.limits
        self.settings, self.database, self.listener = settings, database, listener
        self.instance, self.is_public = instance, settings.is_public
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
        self._rates: dict[Limit, Rate] = {
            "new_tables": Rate(limits.new_tables_per_hour, 3600),
            "hints": Rate(limits.hints_per_minute, 60),
            "wrong_codes": Rate(limits.wrong_codes_per_half_hour, 1800, "guessing", _WRONG_CODES),
        }
        self.sockets: Counter[str] = Counter()

    def workers(self, work: Work) -> Worker:
        pool: Worker = getattr(self.pools, work)
        return pool

    @property
    def capabilities(self) -> frozenset[Capability]:
        return CAPABILITIES["server"] - (set() if self.pools.warm_up.can_run else {"kernels"})

    def kernels(self, use: Literal["play", "lab"], game: str) -> Readiness:
        return self.pools.warm_up.readiness(use, game)

    def spend(self, limit: Limit, address: str) -> None:
        if isinstance(limit, Allowance) and limit not in self._rates:
            self._rates[limit] = Rate(limit.count, limit.seconds)
        self._rates[limit].spend(address)

    def refund(self, limit: Limit, address: str) -> None:
        self._rates[limit].refund(address)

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
