"""A class as an immutable value: who is here, on which device, at which table, with which results.

It is stored whole, so a new field needs a default.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.tables.tokens import child_hash

Scoring = Literal["standings", "hidden", "together"]
Activity = Literal["tables", "lab", "attendance"]
Tally = Mapping[str, int]

TEACHER_DEVICE = 0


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
class Device:
    """`key` is the hash of its token. `TOKEN.7` opens the seat of pupil 7 while she is on it."""

    id: int
    number: int
    """What its screen and the projector call it."""
    key: str
    own_keys: Mapping[int, str] = field(default_factory=dict)
    """By pupil, for those whose token is not made from the device's, as in format 1."""

    def key_of(self, pupil_id: int) -> str:
        return self.own_keys.get(pupil_id) or child_hash(self.key, pupil_id)


@dataclass(frozen=True, slots=True)
class Pupil:
    """One who plays on paper has no device. One who `is_out` is absent, or taking a break."""

    id: int
    name: str | None
    avatar: str | None
    device: int | None = None
    is_out: bool = False
    is_removed: bool = False
    """Her results stay in the spreadsheet, and she can be brought back."""
    came_from: int | None = None
    """The device that she was sent from in this round, which shows her where to go."""

    @property
    def is_here(self) -> bool:
        return self.device is not None and not (self.is_out or self.is_removed)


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
    animals: tuple[str | None, ...] = ()
    """By seat, the one that each pupil plays as. No two are the same."""
    counts: bool = True

    def was_won_by(self, seat: int) -> bool:
        """Nobody wins alone."""
        return bool(self.result and seat in self.result.winners and self.pupils[1:])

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
    """Makes another device stand for this pupil's. Once used, it is kept with `until` at 0."""

    code: str
    pupil: int
    until: int


@dataclass(frozen=True, slots=True)
class Step:
    """One of the teacher's changes. `before` and `after` hold only the records that it touched."""

    id: int
    what: str
    pupil: int | None
    before: Classroom
    after: Classroom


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
    mixes: bool = False
    """Whether those who share a device change devices between rounds, to meet new opponents."""
    activity: Activity = "tables"
    is_paused: bool = False
    resumed: int = 0
    round: int = 0
    round_plan: Plan | None = None
    """What `plan` was when this round began."""
    last_id: int = 0
    """Pupils, devices, games and steps take their ids from this count, so none is used again."""
    devices: tuple[Device, ...] = ()
    pupils: tuple[Pupil, ...] = ()
    games: tuple[ClassGame, ...] = ()
    return_codes: tuple[ReturnCode, ...] = ()
    tallies: Mapping[str, Mapping[int, Tally]] = field(default_factory=dict)
    """By experiment, then by device."""
    series: Mapping[str, int] = field(default_factory=dict)
    """By experiment. Clearing one begins another series, which older tallies can't join."""
    steps: tuple[Step, ...] = ()

    @property
    def codes(self) -> list[str]:
        return [self.code, *(given.code for given in self.return_codes)]

    @property
    def next_id(self) -> int:
        return self.last_id + 1

    @property
    def roll(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not pupil.is_removed]

    def pupil(self, pupil_id: int) -> Pupil:
        for pupil in self.pupils:
            if pupil.id == pupil_id:
                return pupil
        raise ClassError("no-pupil")

    def device(self, device_id: int | None) -> Device:
        for device in self.devices:
            if device.id == device_id:
                return device
        raise ClassError("no-device")

    def pupils_on(self, device_id: int | None) -> list[Pupil]:
        return [pupil for pupil in self.roll if device_id and pupil.device == device_id]

    def party(self, device_id: int | None) -> list[Pupil]:
        """Those who want a seat on that device."""
        return [pupil for pupil in self.pupils_on(device_id) if pupil.is_here]

    def parties(self) -> list[list[Pupil]]:
        return [party for device in self.devices if (party := self.party(device.id))]

    def plan_of(self, number: int) -> Plan:
        """What was played in that round, whatever has been chosen since for the next."""
        if number == self.round and self.round_plan:
            return self.round_plan
        return next((game.plan for game in self.games if game.round == number), self.plan)

    def tables(self) -> list[ClassGame]:
        """This round's games on screen."""
        return [game for game in self.games if game.round == self.round and game.table]

    def table_of(self, *pupils: Pupil) -> ClassGame | None:
        """Where any of them is playing this round, or else has just finished."""
        here = {pupil.id for pupil in pupils if pupil.is_here}
        for game in sorted(self.tables(), key=lambda game: game.result is not None):
            if here.intersection(game.players().values() if game.result else game.pupils):
                return game
        return None

    def game_under_way(self, *pupils: Pupil) -> ClassGame | None:
        game = self.table_of(*pupils)
        return game if game and not game.result else None

    def with_records(self, *changed: Device | Pupil | ClassGame) -> Classroom:
        """Each replaces the one that has its id, or else is added."""
        return replace(
            self,
            devices=_merged(self.devices, [r for r in changed if isinstance(r, Device)]),
            pupils=_merged(self.pupils, [r for r in changed if isinstance(r, Pupil)]),
            games=_merged(self.games, [r for r in changed if isinstance(r, ClassGame)]),
            last_id=max([self.last_id, *(record.id for record in changed)]),
        )

    def unseated(self, game: ClassGame, *leaving: Pupil) -> Classroom:
        ids = {pupil.id for pupil in leaving}
        pupils = tuple(None if pupil in ids else pupil for pupil in game.pupils)
        return self.with_records(replace(game, pupils=pupils)).without()

    def without(
        self,
        devices: Collection[int] = (),
        pupils: Collection[int] = (),
        games: Collection[int] = (),
    ) -> Classroom:
        """Nothing refers to them any more. A bot takes a pupil's seat, unless no pupil is left."""

        def left(record_id: int | None, gone: Collection[int]) -> int | None:
            return None if record_id in gone else record_id

        vacated = (
            replace(game, pupils=tuple(left(pupil, pupils) for pupil in game.pupils))
            for game in self.games
            if game.id not in games
        )
        return replace(
            self,
            devices=tuple(device for device in self.devices if device.id not in devices),
            pupils=tuple(
                replace(p, device=left(p.device, devices), came_from=left(p.came_from, devices))
                for p in self.pupils
                if p.id not in pupils
            ),
            games=tuple(game for game in vacated if game.result or any(game.pupils)),
            return_codes=tuple(given for given in self.return_codes if given.pupil not in pupils),
        )


Record = TypeVar("Record", bound=Device | Pupil | ClassGame)


def _merged(records: tuple[Record, ...], changed: list[Record]) -> tuple[Record, ...]:
    by_id = {record.id: record for record in (*records, *changed)}
    return tuple(sorted(by_id.values(), key=lambda record: record.id))
