"""A whole game, decision by decision: each seat's chances, and what moved them.

From one decision to the next, a seat's chances change by the choice's effect, judged from what the
mover knew, and by luck: the throws and cards that come, and the hidden cards that the choice ran
into. So the parts add up.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tablee.coach.analysis import coach_of, ranked_moves
from tablee.core.errors import RecordError
from tablee.core.extensions import Analysis, Coach, Hint, Prospects
from tablee.core.game import CHANCE
from tablee.core.match import Match, replay
from tablee.core.messages import Message
from tablee.core.record import Record

MAX_MOVES = 600

# In chances to win. Alone, values are points, and one point weighs about a tenth of a win.
_SOLO_SCALE = 10
_ROUNDING = 1e-6
_NOISE = 0.005
_SMALL_LOSS = 0.02
_LUCKY_TURN = 0.08
_TURNING_POINTS = 5
_TURNING_CHOICES = 2

Grade = Literal["forced", "any", "best", "good", "missed"]
"""`forced` had no other move, and in `any` all moves were worth the same."""


@dataclass(frozen=True, slots=True)
class Choice:
    seat: int
    side: tuple[int, ...]
    """It, and any partner."""
    move: str
    analysis: Analysis
    loss: float
    """What the move gave up against the best one, as far as the mover could know."""
    grade: Grade
    hint: Hint | None
    """For a `missed` choice, the best move and its reason."""


@dataclass(frozen=True, slots=True)
class Step:
    """A position where a seat is to act, or the record's end."""

    match: Match
    prospects: Prospects
    outcomes: tuple[Match, ...]
    """The position before each throw or card since the step before."""
    luck: tuple[float, ...]
    """What those brought each seat."""
    choice: Choice | None
    hidden_luck: tuple[float, ...]
    """How much better the choice turned out for each seat than the mover could expect."""


@dataclass(frozen=True, slots=True)
class Balance:
    """One seat's game: `start + luck + own_choices + others_choices` is `end`."""

    start: float
    luck: float
    own_choices: float
    others_choices: float
    end: float
    choices: int
    """Those that mattered."""
    good_choices: int


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """`change` is what it did to `seat`: the mover for a choice, else the seat most affected."""

    step: int
    kind: Literal["luck", "choice", "hidden"]
    seat: int
    change: float


@dataclass(frozen=True, slots=True)
class Review:
    exact: bool
    steps: tuple[Step, ...]
    balances: tuple[Balance, ...]
    turning_points: tuple[TurningPoint, ...]


def reviewable(record: Record) -> Match:
    """The record's match, or a quick refusal."""
    if len(record.moves) > MAX_MOVES:
        raise RecordError(
            Message("coach.refusal.too-long", most=MAX_MOVES, count=len(record.moves))
        )
    match = replay(record)
    if not match.setup.game.coach:
        coach_of(match.setup.game)
    return match


def review(record: Record, seed: int = 0, is_light: bool = False) -> Review:
    """It shows every seat's cards in turn. An unfinished game is reviewed as far as it goes."""
    setup = reviewable(record).setup
    coach, first = coach_of(setup.game, is_light), Match.begin(setup)
    start = coach.prospects(first.state, seed)
    expected: Sequence[float] = start.values
    steps = []
    for match, outcomes, move in _decisions(first, record.moves):
        prospects = coach.prospects(match.state, seed) if match.moves else start
        luck = _gap(prospects.values, expected)
        choice = _judge(coach, match, move, seed) if move else None
        effects = _effects(prospects.values, choice)
        expected = foreseen = [a + b for a, b in zip(prospects.values, effects, strict=True)]
        if move and setup.game.has_secrets:
            expected = coach.prospects(match.play(move).state, seed).values
        steps.append(Step(match, prospects, outcomes, luck, choice, _gap(expected, foreseen)))
    exact = [start.exact, *(step.prospects.exact for step in steps)]
    exact += [step.choice.analysis.exact for step in steps if step.choice]
    return Review(
        exact=all(exact),
        steps=tuple(steps),
        balances=tuple(_balance(seat, start, steps) for seat in range(setup.players)),
        turning_points=_turning_points(steps, _scale(first)),
    )


def _decisions(
    match: Match, moves: Sequence[str]
) -> Iterator[tuple[Match, tuple[Match, ...], str | None]]:
    outcomes: tuple[Match, ...] = ()
    for move in moves:
        following = match.play(move)
        if match.to_act == CHANCE:
            outcomes = (*outcomes, match)
        else:
            yield match, outcomes, following.moves[-1]
            outcomes = ()
        match = following
    yield match, outcomes, None


def _gap(found: Sequence[float], expected: Sequence[float]) -> tuple[float, ...]:
    return tuple(now - due for now, due in zip(found, expected, strict=True))


def _scale(match: Match) -> float:
    return _SOLO_SCALE if match.players == 1 else 1


def _judge(coach: Coach[Any, Any], match: Match, move: str, seed: int) -> Choice:
    seat, analysis = match.to_act, ranked_moves(coach, match, seed)
    assert isinstance(seat, int)
    values, scale = analysis.values.values(), _scale(match)
    best, tolerance = max(values), scale * (_ROUNDING if analysis.exact else _NOISE)
    loss = best - analysis.values[move]
    grade: Grade
    hint = None
    if best - min(values) <= tolerance:
        grade = "forced" if len(values) == 1 else "any"
    elif loss <= scale * _SMALL_LOSS:
        grade = "best" if loss <= tolerance else "good"
    else:
        grade, hint = "missed", coach.hint(match.view(seat), seed)
    sides = match.setup.game.sides(match.players, match.setup.options)
    return Choice(
        seat, next(side for side in sides if seat in side), move, analysis, loss, grade, hint
    )


def _effects(chances: Sequence[float], choice: Choice | None) -> list[float]:
    """What the mover's side gave up goes to its rivals, in proportion to their chances."""
    if choice is None:
        return [0.0] * len(chances)
    lost = choice.loss * len(choice.side)
    weights = [
        (seat not in choice.side) * (chance or _ROUNDING) for seat, chance in enumerate(chances)
    ]
    return [
        -choice.loss if seat in choice.side else lost * weight / sum(weights)
        for seat, weight in enumerate(weights)
    ]


def _balance(seat: int, start: Prospects, steps: Sequence[Step]) -> Balance:
    own = [step.choice for step in steps if step.choice and step.choice.seat == seat]
    others = [step for step in steps if step.choice and step.choice.seat != seat]
    return Balance(
        start=start.values[seat],
        luck=sum(step.luck[seat] + step.hidden_luck[seat] for step in steps),
        own_choices=-sum(choice.loss for choice in own),
        others_choices=sum(_effects(step.prospects.values, step.choice)[seat] for step in others),
        end=steps[-1].prospects.values[seat],
        choices=sum(choice.grade in ("best", "good", "missed") for choice in own),
        good_choices=sum(choice.grade in ("best", "good") for choice in own),
    )


def _turning_points(steps: Sequence[Step], scale: float) -> tuple[TurningPoint, ...]:
    """The largest swings. Luck's dwarf the rest, so the costliest choices have places kept."""
    choices, swings = [], []
    for index, step in enumerate(steps):
        if step.outcomes:
            seat = _most_affected(step.luck, receiver(step.outcomes[-1], step.match.moves[-1]))
            swings.append(TurningPoint(index, "luck", seat, step.luck[seat]))
        if choice := step.choice:
            seat = _most_affected(step.hidden_luck, choice.seat)
            swings.append(TurningPoint(index, "hidden", seat, step.hidden_luck[seat]))
            if choice.grade == "missed":
                choices.append(TurningPoint(index, "choice", choice.seat, -choice.loss))

    def largest(points: list[TurningPoint]) -> list[TurningPoint]:
        return sorted(points, key=lambda point: -abs(point.change))

    choices = largest(choices)
    swings = [point for point in swings if abs(point.change) >= scale * _LUCKY_TURN]
    kept = choices[:_TURNING_CHOICES] + largest(swings + choices[_TURNING_CHOICES:])
    return tuple(sorted(kept[:_TURNING_POINTS], key=lambda p: (p.step, p.kind != "luck")))


def receiver(before: Match, outcome: str) -> int | None:
    """The seat whose throw or card it is."""
    seat: int | None = before.setup.rules.event(before.state, outcome, None).get("seat")
    return seat


def _most_affected(changes: Sequence[float], actor: int | None) -> int:
    """Between equals, as in any duel, the seat that acted."""
    return max(range(len(changes)), key=lambda s: abs(changes[s]) + _ROUNDING * (s == actor))
