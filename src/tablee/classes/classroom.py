"""A class as an immutable value. It is stored whole, so a new field needs a default."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from tablee.core.errors import TableeError
from tablee.core.messages import Message

Scoring = Literal["standings", "hidden", "together"]
Activity = Literal["tables", "lab"]
Tally = Mapping[str, int]


class ClassError(TableeError):
    """`code` is a stable name for the reason."""

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(Message(f"class.refusal.{code}", **values))
        self.code = code


@dataclass(frozen=True, slots=True)
class Plan:
    """What the next tables will play."""

    game: str
    options: Mapping[str, Any] = field(default_factory=dict)
    edition: str | None = None
    hints: bool = True
    table_size: int = 3
    bot: str = "easy"


@dataclass(frozen=True, slots=True)
class Pupil:
    """`key` is the hash of the token that opens the pupil's seat in every round.

    A pupil whom the teacher entered for games on paper has no key and no device.
    """

    id: int
    name: str | None
    avatar: str | None
    key: str | None = None
    device: int | None = None
    is_out: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    """By seat. A pupil whose seat a bot finished for is not credited with the game."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    bots: tuple[str | None, ...]
    roles: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ClassGame:
    """One table in one round. `pupils` is by seat, with None for a bot. On paper, no `table`."""

    id: int
    round: int
    plan: Plan
    pupils: tuple[int | None, ...]
    table: str | None = None
    result: Result | None = None

    def players(self) -> dict[int, int]:
        """By seat, the pupils who saw the game to its end."""
        bots = self.result.bots if self.result else ()
        return {
            seat: pupil
            for seat, (pupil, bot) in enumerate(zip(self.pupils, bots, strict=False))
            if pupil is not None and bot is None
        }


@dataclass(frozen=True, slots=True)
class ReturnCode:
    """Gives one pupil's seats, and those of the same device, to another device. It works once."""

    code: str
    pupil: int
    until: int


@dataclass(frozen=True, slots=True)
class Classroom:
    """`teacher` is her token's hash. `host` is that of the tables' host, whose token nobody has."""

    id: str
    code: str
    teacher: str
    host: str
    plan: Plan
    created: int
    updated: int
    version: int = 0
    scoring: Scoring = "standings"
    activity: Activity = "tables"
    is_paused: bool = False
    resumed: int = 0
    round: int = 0
    last_id: int = 0
    """Pupils, devices and games take their ids from this count, so none is ever used again."""
    pupils: tuple[Pupil, ...] = ()
    games: tuple[ClassGame, ...] = ()
    return_codes: tuple[ReturnCode, ...] = ()
    tallies: Mapping[str, Mapping[int, Tally]] = field(default_factory=dict)
    """By experiment, then by device. The teacher's is 0."""

    @property
    def codes(self) -> list[str]:
        return [self.code, *(given.code for given in self.return_codes)]

    def pupil(self, pupil_id: int) -> Pupil:
        for pupil in self.pupils:
            if pupil.id == pupil_id:
                return pupil
        raise ClassError("no-pupil")

    def name_of(self, pupil: Pupil) -> str | None:
        """Namesakes are numbered in their order of arrival, as on the teacher's page."""
        namesakes = [other.id for other in self.pupils if pupil.name and other.name == pupil.name]
        return f"{pupil.name} {namesakes.index(pupil.id) + 1}" if namesakes[1:] else pupil.name

    def pupil_with(self, key: str | None) -> Pupil | None:
        return next((pupil for pupil in self.pupils if key and pupil.key == key), None)

    def sharing_with(self, pupil: Pupil) -> list[Pupil]:
        """All who play on the same device, this one included."""
        if pupil.device is None:
            return [pupil]
        return [other for other in self.pupils if other.device == pupil.device]

    def tables(self) -> list[ClassGame]:
        """This round's games on screen."""
        return [game for game in self.games if game.round == self.round and game.table]

    def table_of(self, pupil: Pupil) -> ClassGame | None:
        """Where the pupil is playing this round, or has just finished."""
        for game in [] if pupil.is_out else self.tables():
            if pupil.id in (game.players().values() if game.result else game.pupils):
                return game
        return None

    def devices(self) -> list[list[Pupil]]:
        """The pupils who want a seat, by device."""
        found: dict[int, list[Pupil]] = {}
        for pupil in self.pupils:
            if pupil.device is not None and not pupil.is_out:
                found.setdefault(pupil.device, []).append(pupil)
        return list(found.values())

    def with_pupils(self, *changed: Pupil) -> Classroom:
        by_id = {pupil.id: pupil for pupil in (*self.pupils, *changed)}
        return replace(self, pupils=tuple(by_id.values()), last_id=max(self.last_id, *by_id, 0))

    def with_games(self, *changed: ClassGame) -> Classroom:
        by_id = {game.id: game for game in (*self.games, *changed)}
        return replace(self, games=tuple(by_id.values()), last_id=max(self.last_id, *by_id, 0))
