"""A table in memory, and the one filter between it and whoever looks at it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Sequence
from typing import Any

import orjson

from tablee.core.extensions import Hint
from tablee.core.game import Event
from tablee.core.match import Match
from tablee.tables.position import Position
from tablee.tables.errors import Refusal, refusal
from tablee.tables.watcher import Watcher


class Table:
    """`position` is always one that the database holds. Change it under `lock`, with `adopt`."""

    def __init__(self, position: Position, connected: frozenset[int]) -> None:
        self.id = position.row.id
        self.position = position
        self.lock = asyncio.Lock()
        self.watchers: list[Watcher] = []
        self.connected = connected
        self.last_used = time.monotonic()
        self.ending: Refusal | None = None
        self.thinking: asyncio.Task[None] | None = None
        self.hint: tuple[int, asyncio.Task[Hint]] | None = None
        self._description: orjson.Fragment | None = None

    @property
    def match(self) -> Match:
        return self.position.match

    def state(self, seat: int | None, **more: Any) -> bytes:
        """All that this seat is told, as JSON."""
        return self._for_seat(seat, self._for_everyone() | more)

    def _for_everyone(self) -> dict[str, Any]:
        row, _, match = self.position
        return {
            "seq": row.seq,
            "to_act": match.to_act,
            "scores": match.scores,
            "winners": match.winners,
            "table": self._description or self._describe(),
        }

    def _for_seat(self, seat: int | None, body: dict[str, Any]) -> bytes:
        """Every state leaves through here. Hidden cards stop at the rules' `view`."""
        match = self.position.match
        view = match.setup.rules.view(match.state, seat)
        return orjson.dumps({**body, "seat": seat, "legal": view.legal, "view": view}, _plain)

    def _describe(self) -> orjson.Fragment:
        row, seats, match = self.position
        description = {
            "game": row.game,
            "options": dict(match.setup.options),
            "hints": row.hints,
            "edition": row.edition,
            "code": row.code,
            "rematch": row.rematch,
            "seats": [
                seat.describe() | {"connected": bool(seat.bot) or index in self.connected}
                for index, seat in enumerate(seats)
            ],
        }
        self._description = orjson.Fragment(orjson.dumps(description, default=str))
        return self._description

    def advance(self, position: Position) -> None:
        """Take a position that only has more moves, and tell everyone."""
        earlier, self.position = self.position.match, position
        if not self.watchers:
            return
        steps, event = position.steps_since(earlier), position.match.setup.rules.event
        body = {"type": "state", **self._for_everyone()}
        frames: dict[int | None, bytes] = {}
        for watcher in self.watchers:
            seat = watcher.seat
            if seat not in frames:
                body["events"] = [event(state, move, seat) for state, move in steps]
                frames[seat] = self._for_seat(seat, body)
            watcher.push(frames[seat])

    def adopt(self, position: Position, connected: frozenset[int]) -> None:
        """Take a position in which anything may have changed, and tell everyone."""
        earlier = self.position.match.moves
        # After a restore from a backup, the record may not continue the one we had.
        continues = position.match.moves[: len(earlier)] == earlier
        steps = position.steps_since(self.position.match) if continues else []
        self.position, self.connected, self._description = position, connected, None
        event = position.match.setup.rules.event
        for watcher in self.watchers:
            if watcher.key is not None and not position.knows(watcher.key):
                watcher.end(refusal("no-seat"))
                continue
            held = watcher.held
            self.seat(watcher)
            events = [event(state, move, watcher.seat) for state, move in steps]
            self.tell(watcher, events, with_held=held != watcher.held)

    def seat(self, watcher: Watcher) -> None:
        watcher.seat = self.position.seat_of(watcher.key)
        watcher.held = [self.position.seat_of(key) for key in watcher.also]

    def tell(self, watcher: Watcher, events: Sequence[Event], with_held: bool) -> None:
        more = {"held": watcher.held} if with_held else {}
        watcher.push(self.state(watcher.seat, type="state", events=events, **more))

    def show_connected(self, connected: frozenset[int]) -> None:
        if connected != self.connected:
            self.adopt(self.position, connected)

    def show_reaction(self, seat: int, reaction: str) -> None:
        frame = orjson.dumps({"type": "reaction", "seat": seat, "reaction": reaction})
        for watcher in self.watchers:
            watcher.push(frame)

    def close(self, why: Refusal) -> None:
        self.ending = why
        for watcher in self.watchers:
            watcher.end(why)


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return list(value)
    raise TypeError(f"a view or an event holds a {type(value).__name__}, which is not JSON")
