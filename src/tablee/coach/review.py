"""A whole game, decision by decision: each seat's chances, and what moved them.

From one decision to the next, a seat's chances change by the choice's effect, judged from what the
mover knew, and by luck, which is all that the mover could not know. So the parts add up.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tablee.coach.analysis import analyse, coach_of
from tablee.core.errors import RecordError
from tablee.core.game import CHANCE
from tablee.core.match import Match, replay
from tablee.core.record import Record
from tablee.core.rooms import Analysis, Hint, Prospects
from tablee.core.text import Text

MAX_MOVES = 500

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
    """What luck brought each seat since the step before."""
    choice: Choice | None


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
    kind: Literal["luck", "choice"]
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
            Text(
                "On peut revoir une partie d’au plus {most} coups\u00a0; celle-ci en a {count}.",
                "A review takes a game of at most {most} moves, and this one has {count}.",
            ).format(most=MAX_MOVES, count=len(record.moves))
        )
    match = replay(record)
    coach_of(match.setup.game)
    return match


def review(record: Record, seed: int = 0) -> Review:
    """It shows every seat's cards in turn. An unfinished game is reviewed as far as it goes."""
    setup = reviewable(record).setup
    coach, first = coach_of(setup.game), Match.begin(setup)
    start = coach.prospects(first.state, seed)
    expected: Sequence[float] = start.values
    steps = []
    for match, outcomes, move in _decisions(first, record.moves):
        prospects = coach.prospects(match.state, seed) if match.moves else start
        luck = tuple(now - due for now, due in zip(prospects.values, expected, strict=True))
        choice = _judge(match, move, seed) if move else None
        steps.append(Step(match, prospects, outcomes, luck, choice))
        expected = [a + b for a, b in zip(prospects.values, _effects(steps[-1]), strict=True)]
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


def _scale(match: Match) -> float:
    return _SOLO_SCALE if match.players == 1 else 1


def _judge(match: Match, move: str, seed: int) -> Choice:
    seat, analysis = match.to_act, analyse(match, seed)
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
        grade, hint = "missed", coach_of(match.setup.game).hint(match.view(seat), seed)
    return Choice(seat, move, analysis, loss, grade, hint)


def _effects(step: Step) -> list[float]:
    """What the mover gave up goes to the others, in proportion to their chances."""
    chances, choice = step.prospects.values, step.choice
    if choice is None:
        return [0.0] * len(chances)
    weights = [(seat != choice.seat) * (chance or _ROUNDING) for seat, chance in enumerate(chances)]
    return [
        -choice.loss if seat == choice.seat else choice.loss * weight / sum(weights)
        for seat, weight in enumerate(weights)
    ]


def _balance(seat: int, start: Prospects, steps: Sequence[Step]) -> Balance:
    own = [step.choice for step in steps if step.choice and step.choice.seat == seat]
    others = [step for step in steps if step.choice and step.choice.seat != seat]
    return Balance(
        start=start.values[seat],
        luck=sum(step.luck[seat] for step in steps),
        own_choices=-sum(choice.loss for choice in own),
        others_choices=sum(_effects(step)[seat] for step in others),
        end=steps[-1].prospects.values[seat],
        choices=sum(choice.grade in ("best", "good", "missed") for choice in own),
        good_choices=sum(choice.grade in ("best", "good") for choice in own),
    )


def _turning_points(steps: Sequence[Step], scale: float) -> tuple[TurningPoint, ...]:
    """The largest swings. Luck's dwarf the rest, so the costliest choices have places kept."""
    choices, swings = [], []
    for index, step in enumerate(steps):
        if step.choice and step.choice.grade == "missed":
            choices.append(TurningPoint(index, "choice", step.choice.seat, -step.choice.loss))
        if step.outcomes:
            seat = _most_affected(step)
            if abs(step.luck[seat]) >= scale * _LUCKY_TURN:
                swings.append(TurningPoint(index, "luck", seat, step.luck[seat]))

    def largest(points: list[TurningPoint]) -> list[TurningPoint]:
        return sorted(points, key=lambda point: -abs(point.change))

    choices = largest(choices)
    kept = choices[:_TURNING_CHOICES] + largest(swings + choices[_TURNING_CHOICES:])
    return tuple(sorted(kept[:_TURNING_POINTS], key=lambda p: (p.step, p.kind == "choice")))


def _most_affected(step: Step) -> int:
    """Between equals, as in any duel, the seat whose throw or card it was."""
    last = step.outcomes[-1]
    event = last.setup.rules.event(last.state, step.match.moves[-1], None)
    thrower = event.get("seat")
    return max(range(last.players), key=lambda s: abs(step.luck[s]) + _ROUNDING * (s == thrower))
