"""Follows which copy each card is, at an edition's table, where each copy has its own drawing.

The rules know `M1`; here it is `M1#0`, `M1#1`… as on paper. Two things are stored beyond the
record, each after a `#` on a move's line: on the first, the secret that shuffled the copies, and on
a player's move, which of her twins she chose.
"""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy as clone
from random import Random
from typing import Any, NamedTuple

from tablee.core.extensions import Places, Whereabouts
from tablee.core.match import Match, Setup


def unmarked(line: str) -> str:
    return line.partition("#")[0]


def with_secret(opening: Sequence[str]) -> tuple[str, ...]:
    return (f"{opening[0]}#{secrets.token_hex(16)}", *opening[1:])


class _Moment(NamedTuple):
    seq: int
    state: Any
    copies: Places


class Copies:
    def __init__(self, setup: Setup, where: Whereabouts, lines: Sequence[str], spare: str) -> None:
        """`spare` is the secret of a table that has none of its own."""
        self.lines = list(lines)
        self._rules, self._where = setup.rules, where
        state = Match.begin(setup).state
        rng, dealt = Random(lines[0].partition("#")[2] or spare), Counter[str]()
        copies: dict[str, list[str]] = {}
        for place, cards in where.everywhere(state).items():
            copies[place] = []
            for card in cards:
                copies[place].append(f"{card}#{dealt[card]}")
                dealt[card] += 1
            rng.shuffle(copies[place])
        self._start = self._latest = _Moment(0, state, copies)

    def holds(self, seat: int, copy: str) -> bool:
        """Whether that seat can see it, and so may name it in a move."""
        *_, now = self._since(len(self.lines))
        return any(copy in copies for copies in self._seen(now, seat).values())

    def told(self, seat: int | None, steps: int) -> tuple[Places, list[list[str]]]:
        """What a seat sees now, and for each of the last steps, the copies that it saw move."""
        moments = list(self._since(len(self.lines) - steps))
        sights = [self._seen(moment, seat) for moment in moments]
        moved = []
        for step in range(steps):
            changed = _pairs(sights[step]) ^ _pairs(sights[step + 1])
            # Those that a spy merely caught or lost sight of come last.
            still = _pairs(moments[step].copies) & _pairs(moments[step + 1].copies)
            ordered = sorted(changed - still) + sorted(changed & still)
            moved.append(list(dict.fromkeys(copy for _, copy in ordered)))
        return sights[-1], moved

    def history(self) -> list[Places]:
        """Where each copy was, hidden or not, at each length of the record."""
        return [moment.copies for moment in self._since(0)]

    def until(self, seq: int) -> Copies:
        """As they were when the record had that length."""
        earlier = clone(self)
        earlier.lines, earlier._latest = self.lines[:seq], self._start
        return earlier

    def _seen(self, moment: _Moment, seat: int | None) -> Places:
        """It starts from the seat's view, so it can name no card that the view doesn't."""
        in_view = self._where.in_view(self._rules.view(moment.state, seat))
        return {place: _split(moment.copies[place], cards)[0] for place, cards in in_view.items()}

    def _since(self, seq: int) -> Iterator[_Moment]:
        moment = self._latest if self._latest.seq <= seq else self._start
        while moment.seq < seq:
            moment = self._after(moment)
        # Each seat is told of the same steps in turn.
        self._latest = moment
        yield moment
        while moment.seq < len(self.lines):
            yield (moment := self._after(moment))

    def _after(self, moment: _Moment) -> _Moment:
        line = self.lines[moment.seq]
        state, chosen = self._rules.play(moment.state, unmarked(line)), line.rpartition(" ")[2]
        wanted, leaving = self._where.everywhere(state), []
        copies: dict[str, list[str]] = {}
        for place, cards in wanted.items():
            # Of twins, the last leaves first.
            here = sorted(moment.copies[place], key=lambda copy: copy == chosen)
            copies[place], left = _split(here, cards)
            leaving += left
        for place, cards in wanted.items():
            missing = Counter(cards) - Counter(map(unmarked, copies[place]))
            arriving, leaving = _split(leaving, list(missing.elements()))
            copies[place] += arriving
        return _Moment(moment.seq + 1, state, copies)


def _pairs(places: Places) -> set[tuple[str, str]]:
    return {(place, copy) for place, copies in places.items() for copy in copies}


def _split(copies: Sequence[str], cards: Sequence[str]) -> tuple[list[str], list[str]]:
    """The first copies that make up those cards, and the others."""
    wanted, found, others = Counter(cards), list[str](), list[str]()
    for copy in copies:
        wanted[unmarked(copy)] -= 1
        (found if wanted[unmarked(copy)] >= 0 else others).append(copy)
    return found, others
