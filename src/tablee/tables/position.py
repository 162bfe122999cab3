"""A table as stored at one version, understood: its seats and its match."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson

from tablee.core.bots import parse_bot
from tablee.core.errors import RecordError, TableeError
from tablee.core.game import CHANCE
from tablee.core.match import Match, replay
from tablee.core.record import Record
from tablee.storage.tables import Stored, TableRow, Waiting
from tablee.tables.seats import Seat, read_seats


class Damaged(Exception):
    """Says what is wrong without quoting a move, which could show a hidden card."""


class Position(NamedTuple):
    row: TableRow
    seats: tuple[Seat, ...]
    match: Match

    def seat_of(self, key: str | None) -> int | None:
        """The seat whose token has this hash."""
        if key is not None:
            for index, seat in enumerate(self.seats):
                if seat.token_hash == key:
                    return index
        return None

    def knows(self, key: str | None) -> bool:
        """Whether it is the hash of a seat's token or of the host's."""
        return key == self.row.host_hash or self.seat_of(key) is not None

    def steps_since(self, earlier: Match) -> list[tuple[Any, str]]:
        """Each later move, with the state before it."""
        state, play = earlier.state, self.match.setup.rules.play
        steps: list[tuple[Any, str]] = []
        for move in self.match.moves[len(earlier.moves) :]:
            if steps:
                state = play(*steps[-1])
            steps.append((state, move))
        return steps


def waits_for(match: Match, seats: Sequence[Seat]) -> Waiting:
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
        options = dict(orjson.loads(row.options))
        match = replay(Record(row.game, row.rules, len(seats), options, moves))
        for seat in seats:
            if seat.bot:
                parse_bot(match.setup.game, seat.bot)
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
