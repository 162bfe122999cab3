"""Who is connected to each table, here and at the peers that share the store."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from tablee.tables.store import Notice
from tablee.tables.table import Position, Table, Watcher

GRACE_SECONDS = 3.0
SILENCE_SECONDS = 8.0

_NOBODY: frozenset[int] = frozenset()


class Presence:
    """It follows tokens, by the start of their hashes, so that a freed seat is away at once."""

    def __init__(self, tables: Mapping[str, Table], say: Callable[[Notice], None]) -> None:
        self._tables, self._say = tables, say
        self._here: dict[str, list[str]] = {}
        self._elsewhere: dict[str, dict[str, list[str]]] = {}
        self._last_heard: dict[str, float] = {}

    def connected(self, position: Position) -> frozenset[int]:
        if not (marks := self.marks(position.row.id)):
            return _NOBODY
        seats = enumerate(position.seats)
        return frozenset(i for i, seat in seats if _mark(seat.token_hash or "") in marks)

    def marks(self, place: str) -> set[str]:
        """Of those who are at a table, or in a class."""
        peers = (self._here, *self._elsewhere.values())
        return {mark for peer in peers for mark in peer.get(place, ())}

    @contextmanager
    def attending(self, place: str, mark: str) -> Iterator[None]:
        self._count(place, [mark], list.append)
        try:
            yield
        finally:
            later = asyncio.get_running_loop().call_later
            later(GRACE_SECONDS, self._count, place, [mark], list.remove)

    def arrive(self, table: Table, watcher: Watcher) -> None:
        """Its seats count until `GRACE_SECONDS` after it leaves, so that a reload goes unseen."""
        seats = table.position.seats
        watcher.marks = [_mark(seats[seat].token_hash or "") for seat in set(watcher.seats)]
        self._count(table.id, watcher.marks, list.append)

    def leave(self, table: Table, watcher: Watcher) -> None:
        if watcher.marks:
            later = asyncio.get_running_loop().call_later
            later(GRACE_SECONDS, self._count, table.id, watcher.marks, list.remove)

    def _count(
        self, table_id: str, marks: list[str], change: Callable[[list[str], str], None]
    ) -> None:
        here = self._here.setdefault(table_id, [])
        before = set(here)
        for mark in marks:
            change(here, mark)
        if not here:
            del self._here[table_id]
        if set(here) != before:
            self._announce(table_id)
            self._show(table_id)

    def _announce(self, table_id: str) -> None:
        marks = sorted(set(self._here.get(table_id, ())))
        self._say({"kind": "present", "table": table_id, "marks": marks})

    def _show(self, table_id: str) -> None:
        if table := self._tables.get(table_id):
            table.show_connected(self.connected(table.position))

    def hear(self, notice: Notice) -> None:
        """Any notice shows that its peer lives. A newcomer is asked who is there."""
        kind, peer = notice["kind"], notice["from"]
        if peer not in self._last_heard:
            self._say({"kind": "who", "to": peer})
        self._last_heard[peer] = time.monotonic()
        if kind == "present":
            known = self._elsewhere.setdefault(peer, {})
            known[notice["table"]] = notice["marks"]
            if not notice["marks"]:
                del known[notice["table"]]
            self._show(notice["table"])
        elif kind == "who":
            self.announce_all()

    def announce_all(self) -> None:
        self._say({"kind": "alive"})
        for table_id in self._here:
            self._announce(table_id)

    def start_over(self) -> None:
        """After a time without listening, what was heard before may be wrong."""
        for peer in list(self._last_heard):
            self._forget(peer)
        self._say({"kind": "who", "to": None})
        self.announce_all()

    def beat(self) -> None:
        self._say({"kind": "alive"})
        for peer, heard in list(self._last_heard.items()):
            if time.monotonic() - heard > SILENCE_SECONDS:
                self._forget(peer)

    def _forget(self, peer: str) -> None:
        del self._last_heard[peer]
        for table_id in self._elsewhere.pop(peer, ()):
            self._show(table_id)


def _mark(key: str) -> str:
    return key[:12]
