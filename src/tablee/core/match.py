"""A match: one game being played, with its history. The public face of the rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random, SystemRandom
from types import MappingProxyType
from typing import Any, Protocol, cast

from tablee.core.errors import IllegalMove, MalformedMove, MoveError, RecordError, SetupError
from tablee.core.game import CHANCE, Actor, Event, Game, Rules, View
from tablee.core.messages import Message, listing, quote
from tablee.core.options import Options, complete_options
from tablee.core.record import Record
from tablee.core.registry import find_game

MAX_MOVE_LENGTH = 200

_SYSTEM_RANDOM = SystemRandom()


class AnyView(View, Protocol):
    """The view of a game that is named at run time, so that its own fields can't be checked."""

    def __getattr__(self, name: str) -> Any: ...


@dataclass(frozen=True, slots=True)
class Setup:
    """A checked choice of game, rules version, seat count and options."""

    game: Game
    version: int
    players: int
    options: Options

    @property
    def rules(self) -> Rules[Any]:
        return self.game.rules[self.version]

    def __reduce__(self) -> tuple[Any, ...]:
        # Lets a match cross to another process, which has its own copy of the game.
        return set_up, (self.game.id, self.players, dict(self.options), self.version)


def set_up(name: str, players: int, options: Options, version: int | None = None) -> Setup:
    game = find_game(name)
    if version is not None and version not in game.rules:
        raise SetupError(
            Message(
                "core.unknown-rules",
                game=game.id,
                version=quote(version),
                known=listing(game.rules),
            )
        )
    counts = game.seat_counts
    if type(players) is not int or players not in counts:
        raise SetupError(
            Message(
                "core.seat-count",
                game=game.id,
                least=counts[0],
                most=counts[-1],
                players=quote(players),
            )
        )
    chosen = MappingProxyType(complete_options(game.options, players, options))
    return Setup(game, game.rules_version if version is None else version, players, chosen)


@dataclass(frozen=True, slots=True, eq=False)
class Match:
    """An immutable game in progress: `play` returns the next one. Get one from `start`.

    `setup` and `state` are for Tablée's own use. `state` holds hidden cards: a seat gets `view`.
    """

    setup: Setup = field(repr=False)
    state: Any = field(repr=False)
    moves: tuple[str, ...] = ()

    @classmethod
    def begin(cls, setup: Setup) -> Match:
        return cls(setup, setup.rules.start(setup.players, setup.options))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self.record() == other.record()

    def __hash__(self) -> int:
        return hash(self.moves)

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def to_act(self) -> Actor:
        """A seat, `"chance"`, or None once the game is over."""
        actor: Actor = self.state.to_act
        return actor

    @property
    def is_over(self) -> bool:
        return self.state.to_act is None

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """Empty unless a seat is to act."""
        return self.setup.rules.legal_moves(self.state)

    @property
    def outcomes(self) -> tuple[tuple[str, float], ...]:
        """What chance may do, with each probability. Empty unless chance is to act."""
        return tuple(self.setup.rules.outcomes(self.state))

    @property
    def scores(self) -> tuple[int, ...]:
        return self.setup.rules.scores(self.state)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the end."""
        return self.setup.rules.winners(self.state)

    def play(self, move: str) -> Match:
        """Apply a move or an outcome of chance, or raise `MalformedMove` or `IllegalMove`."""
        if not isinstance(move, str) or len(move) > MAX_MOVE_LENGTH:
            raise MalformedMove(Message("core.long-move", most=MAX_MOVE_LENGTH))
        rules = self.setup.rules
        spelt = rules.parse(move)
        if self.is_over:
            raise IllegalMove(Message("core.over"), "over")
        return Match(self.setup, rules.play(self.state, spelt), (*self.moves, spelt))

    def resolve_chance(self, rng: Random | None = None) -> Match:
        """Throw and draw until a seat is to act or the game ends. By default the OS's dice roll."""
        rules, state, moves = self.setup.rules, self.state, self.moves
        while state.to_act == CHANCE:
            outcome = rules.sample(state, rng or _SYSTEM_RANDOM)
            state, moves = rules.play(state, outcome), (*moves, outcome)
        return Match(self.setup, state, moves)

    def view(self, seat: Actor) -> AnyView:
        """All that a seat may know, and no more. None is a spectator."""
        return cast(AnyView, self.setup.rules.view(self.state, self._checked(seat)))

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        """The moves from index `since` on, as a seat saw them."""
        seat, rules = self._checked(seat), self.setup.rules
        return [
            rules.event(state, move, seat)
            for index, (state, move) in enumerate(zip(self._states(), self.moves, strict=False))
            if index >= since
        ]

    def record(self) -> Record:
        setup = self.setup
        return Record(setup.game.id, setup.version, setup.players, dict(setup.options), self.moves)

    def _states(self) -> Iterator[Any]:
        state = Match.begin(self.setup).state
        for move in self.moves:
            yield state
            state = self.setup.rules.play(state, move)

    def _checked(self, seat: Actor) -> int | None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            raise SetupError(Message("core.no-seat", seat=quote(seat), last=self.players - 1))
        return seat


def start(game: str, players: int = 2, **options: object) -> Match:
    """A new match of `game`, before any die is thrown or card dealt. Raises `SetupError`."""
    return Match.begin(set_up(game, players, options))


def replay(record: Record) -> Match:
    """The match that a record describes. Raises `RecordError`."""
    try:
        match = Match.begin(set_up(record.game, record.players, record.options, record.rules))
    except SetupError as error:
        raise RecordError(error.reason) from None
    for index, move in enumerate(record.moves):
        try:
            match = match.play(move)
        except MoveError as error:
            place = Message("core.at-move")
            reason = place.format(index=index, move=quote(move), reason=error.reason)
            raise RecordError(reason, at=index) from None
    return match
