"""A state with what each seat remembers of the way there, which OpenSpiel's states need."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from random import Random
from typing import Any

from tablee.adapters._learning import learning_of
from tablee.core.extensions import Resampler, Resampling
from tablee.core.game import Event
from tablee.core.match import Match, Setup


class Position:
    """Immutable. Memories are written out only when asked for, so that playouts stay cheap."""

    __slots__ = ("_before", "_memories", "_move", "_resamplers", "setup", "state")

    def __init__(self, setup: Setup, state: Any, before: Position | None, move: str) -> None:
        self.setup, self.state = setup, state
        self._before, self._move = before, move
        self._memories: dict[int | None, str] = {}
        self._resamplers: dict[int, Resampler] = {}

    @classmethod
    def begin(cls, setup: Setup) -> Position:
        return cls(setup, Match.begin(setup).state, None, "")

    def __deepcopy__(self, memo: object) -> Position:
        # OpenSpiel clones a state by deep copy.
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel serialises by pickle, which would recurse once for each move.
        return _restore, (self.setup, self.moves)

    @property
    def moves(self) -> list[str]:
        return [move for _, move in self._steps()]

    def play(self, move: str) -> Position:
        return Position(self.setup, self.setup.rules.play(self.state, move), self, move)

    def memory(self, seat: int | None) -> str:
        """All that the seat has seen happen, one event a line."""
        position, lines, event = self, [], self.setup.rules.event
        while seat not in position._memories and position._before:
            lines.append(_line(event(position._before.state, position._move, seat)))
            position = position._before
        text = position._memories.get(seat, "") + "".join(reversed(lines))
        if lines:
            self._memories[seat] = text
        return text

    def resample(self, seat: int, rng: Random) -> Sequence[str]:
        """The moves of a game that the seat can't tell from this one."""
        if seat not in self._resamplers:
            rules, now = self.setup.rules, Match(self.setup, self.state).view(seat)
            seen = [(rules.view(s, seat), rules.event(s, move, seat)) for s, move in self._steps()]
            learning = learning_of(self.setup.game)
            assert isinstance(learning, Resampling)
            self._resamplers[seat] = learning.resampler(seen, now)
        return self._resamplers[seat](rng)

    def _steps(self) -> list[tuple[Any, str]]:
        """Each move so far, with the state before it."""
        position, steps = self, []
        while position._before:
            steps.append((position._before.state, position._move))
            position = position._before
        return steps[::-1]


def _restore(setup: Setup, moves: list[str]) -> Position:
    return reduce(Position.play, moves, Position.begin(setup))


def _line(event: Event) -> str:
    details = [f"{name}={value}" for name, value in event.items() if name != "type"]
    return f"{event['type']} {' '.join(details)}\n"
