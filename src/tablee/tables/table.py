"""A table in memory, and the one filter between it and whoever looks at it."""

from __future__ import annotations

import asyncio
import dataclasses
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablee.core.errors import RecordError, TableeError
from tablee.core.extensions import Hint
from tablee.core.game import CHANCE, Event
from tablee.core.match import Match, replay
from tablee.core.record import Record
from tablee.tables.buddy import parse_seat_bot
from tablee.tables.copies import Copies, unmarked
from tablee.tables.errors import Damaged, TableError
from tablee.tables.seats import Seats, read_seats
from tablee.tables.states import Attendance, LiveSeat, PublicState, State, TableBody, TableNews
from tablee.tables.store import Stored, TableRow, Waiting

Encode = Callable[[Any], bytes]
"""To JSON in UTF-8, with dataclasses as objects and tuples as arrays."""


def encode_json(value: Any) -> bytes:
    text = json.dumps(value, default=dataclasses.asdict, ensure_ascii=False, separators=(",", ":"))
    return text.encode()


class Position(NamedTuple):
    """A table as stored at one version, understood."""

    row: TableRow
    seats: Seats
    match: Match

    def seat_of(self, key: str | None) -> int | None:
        """The seat whose token has this hash."""
        if key is not None:
            for index, seat in enumerate(self.seats):
                if key in (seat.token_hash, seat.spare_hash):
                    return index
        return None

    def knows(self, key: str | None) -> bool:
        """Whether it is the hash of a seat's token or of the host's."""
        return self.row.is_host(key) or self.seat_of(key) is not None

    def steps_since(self, earlier: Match) -> list[tuple[Any, str]]:
        """Each later move, with the state before it."""
        state, play = earlier.state, self.match.setup.rules.play
        steps: list[tuple[Any, str]] = []
        for move in self.match.moves[len(earlier.moves) :]:
            if steps:
                state = play(*steps[-1])
            steps.append((state, move))
        return steps


def waits_for(match: Match, seats: Seats) -> Waiting:
    actor = match.to_act
    if not isinstance(actor, int):
        return "nobody"
    return "bot" if seats[actor].bot else "person"


def load_position(stored: Stored) -> Position:
    """Replays the record, which is the truth. Raises `Damaged`."""
    row, moves = stored
    if moves is None:
        raise Damaged("some of its moves are missing")
    try:
        seats = read_seats(row.seats)
        options = dict(json.loads(row.options))
        moves = tuple(map(unmarked, moves))
        match = replay(Record(row.game, row.rules, len(seats), options, moves))
        for seat in seats:
            if seat.bot:
                parse_seat_bot(match.setup.game, seat.bot)
    except RecordError as error:
        where = error.at
        raise Damaged(error if where is None else f"its move {where} is not legal") from None
    except TableeError as error:
        raise Damaged(error) from None
    except (ValueError, TypeError, AttributeError):
        raise Damaged("its seats or its options can't be read") from None
    if match.to_act == CHANCE:
        raise Damaged("its record stops before an outcome of chance")
    if any(type(number) is not int for number in (row.version, row.created, row.updated)):
        raise Damaged("its version or its dates are not numbers")
    return Position(row, seats, match)


@dataclass(slots=True, eq=False)
class Watcher:
    """One device. It speaks for `seat` (None: a spectator), and also holds the seats in `held`.

    `key` and `also` are the hashes of its tokens. `push` sends it a frame and `end` sends it away:
    neither may wait, so that a slow reader holds up no one.
    """

    key: str | None
    also: Sequence[str]
    push: Callable[[bytes], None]
    end: Callable[[TableeError], None]
    seat: int | None = None
    held: list[int | None] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)

    @property
    def seats(self) -> list[int]:
        return [seat for seat in (self.seat, *self.held) if seat is not None]


class Table:
    """`position` is always one that the store holds. Change it under `lock`."""

    def __init__(self, position: Position, connected: frozenset[int], encode: Encode) -> None:
        self.id = position.row.id
        self.position = position
        self.lock = asyncio.Lock()
        self.watchers: list[Watcher] = []
        self.connected = connected
        self.last_used = time.monotonic()
        self.ending: str | None = None
        """Once it is erased or damaged, the code to refuse with."""
        self.thinking: asyncio.Task[None] | None = None
        self.hint: tuple[int, asyncio.Task[Hint]] | None = None
        self.copies: Copies | None = None
        self._warming_up: int | None = None
        self._encode = encode
        self._description = self._describe()

    @property
    def match(self) -> Match:
        return self.position.match

    def follow_copies(self, lines: Sequence[str]) -> None:
        """From every line stored, if this is an edition's table."""
        row, _, match = self.position
        if row.edition and (where := match.setup.game.whereabouts):
            self.copies = Copies(match.setup, where, lines, row.host_hash)

    def public(self) -> PublicState:
        """The part of the state that is the same for everyone."""
        row, _, match = self.position
        return {
            "seq": row.seq,
            "to_act": match.to_act,
            "scores": match.scores,
            "winners": match.winners,
            "table": self._description,
        }

    def state(self, seat: int | None) -> bytes:
        """All that this seat is told, as JSON."""
        return self._for_seat(seat, self.public(), {})

    def _for_seat(self, seat: int | None, public: PublicState, news: TableNews) -> bytes:
        """Every state leaves through here. Hidden cards stop at the rules' `view`."""
        match = self.position.match
        view = match.setup.rules.view(match.state, seat)
        body: State = {**news, **public, "seat": seat, "legal": view.legal, "view": view}
        if self.copies:
            events = news.get("events", ())
            body["copies"], moved = self.copies.told(seat, len(events))
            if events:
                body["events"] = [e | {"copies": m} for e, m in zip(events, moved, strict=True)]
        return self._encode(body)

    def _describe(self) -> TableBody:
        row, seats, match = self.position
        live: list[LiveSeat] = []
        for index, seat in enumerate(seats):
            told = Attendance(connected=bool(seat.bot) or index in self.connected)
            if index == self._warming_up:
                told["warming_up"] = True
            live.append({**seat.describe(), **told})
        return {
            "game": row.game,
            "options": dict(match.setup.options),
            "hints": row.hints,
            "edition": row.edition,
            "code": row.code,
            "rematch": row.rematch,
            "seats": live,
        }

    def advance(self, moved: Match, position: Position) -> None:
        """Take the position that chance made of one more move, and tell everyone."""
        earlier, self.position = self.position.match, position
        if not self.watchers:
            return
        steps = [(earlier.state, moved.moves[-1]), *position.steps_since(moved)]
        public, event = self.public(), moved.setup.rules.event
        frames: dict[int | None, bytes] = {}
        for watcher in self.watchers:
            seat = watcher.seat
            if seat not in frames:
                events = [event(state, move, seat) for state, move in steps]
                frames[seat] = self._for_seat(seat, public, {"type": "state", "events": events})
            watcher.push(frames[seat])

    def adopt(self, position: Position, connected: frozenset[int]) -> None:
        """Take a position in which anything may have changed, and tell everyone."""
        earlier = self.position.match.moves
        # After a restore from a backup, the record may not continue the one we had.
        continues = position.match.moves[: len(earlier)] == earlier
        steps = position.steps_since(self.position.match) if continues else []
        self.position, self.connected = position, connected
        self._description = self._describe()
        event = position.match.setup.rules.event
        for watcher in self.watchers:
            if watcher.key is not None and not position.knows(watcher.key):
                watcher.end(TableError("no-seat"))
                continue
            held = watcher.held
            self.seat(watcher)
            events = [event(state, move, watcher.seat) for state, move in steps]
            self.tell(watcher, events, with_held=held != watcher.held)

    def seat(self, watcher: Watcher) -> None:
        watcher.seat = self.position.seat_of(watcher.key)
        watcher.held = [self.position.seat_of(key) for key in watcher.also]

    def tell(self, watcher: Watcher, events: Sequence[Event], with_held: bool) -> None:
        news: TableNews = {"type": "state", "events": events}
        if with_held:
            news["held"] = watcher.held
        watcher.push(self._for_seat(watcher.seat, self.public(), news))

    def show_connected(self, connected: frozenset[int]) -> None:
        if connected != self.connected:
            self.adopt(self.position, connected)

    def show_warming_up(self, seat: int | None) -> None:
        if seat != self._warming_up:
            self._warming_up = seat
            self.adopt(self.position, self.connected)

    def show_reaction(self, seat: int, reaction: str) -> None:
        frame = self._encode({"type": "reaction", "seat": seat, "reaction": reaction})
        for watcher in self.watchers:
            watcher.push(frame)

    def close(self, code: str) -> None:
        self.ending = code
        for watcher in self.watchers:
            watcher.end(TableError(code))
