"""The best play of one turn, in plain Python, given what each way of ending it is worth."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from tablee.games.dice import hands, rules, throws
from tablee.games.dice.notation import DICE, FACES, THROWS, split
from tablee.games.dice.rules import DiceState

Payoffs = Sequence[Sequence[float]]
"""`[row][column]`: what placing the token there is worth to the player. Never negative."""

ROUNDING = 1e-13
"""Values closer than this differ only by rounding."""

POINTS: Payoffs = (tuple(map(float, range(DICE + 1))),) * len(FACES)

_FORBIDDEN = -1.0
_GROWN = [[itemgetter(*places) for places in by_face] for by_face in hands.GROWN[1:]]
_SHRUNK = [[itemgetter(*places) for places in by_die] for by_die in hands.SHRUNK]
_COUNTED = [itemgetter(*counts) for counts in hands.COUNTED]


class _Offer(NamedTuple):
    """What one row is worth: as a zero, and by the dice that count for it."""

    zero: float
    by_count: tuple[float, ...]


class TurnPlan:
    """The value of each choice in the turn of a state, once `enchanted` is the wild face."""

    def __init__(self, state: DiceState, enchanted: str, payoffs: Payoffs) -> None:
        offers = {
            face: _offer(row, state.turn, worth)
            for face, row, worth in zip(FACES, state.board.rows, payoffs, strict=True)
        }
        # In a standard order, boards that differ only by their faces share one solution.
        order = sorted(FACES, key=lambda face: (face != enchanted, offers[face]))
        self._slots = {face: slot for slot, face in enumerate(order)}
        self._values = _solve(tuple(map(offers.__getitem__, order)), state.board.must_score_most)

    def value_of_keeping(self, kept: Iterable[str], throws_made: int) -> float:
        hand = tuple(sorted(map(self._slots.__getitem__, kept)))
        return self._values[throws_made][len(hand)][hands.PLACE[hand]]


def move_values(state: DiceState, payoffs: Payoffs) -> dict[str, float]:
    """Each legal move's expected payoff, if the rest of the turn is played as well as can be."""
    legal = rules.legal_moves(state)
    if state.step == "enchant":
        return {
            move: TurnPlan(state, face, payoffs).value_of_keeping((), 0)
            for move, face in zip(legal, FACES, strict=True)
        }
    values = {}
    if state.throws < THROWS:
        plan = TurnPlan(state, state.enchanted, payoffs)
        for move in throws.keeps(state.dice):
            values[move] = plan.value_of_keeping(split(move)[1], state.throws)
    for row, column in scorable_cells(state):
        values[f"score {FACES[row]}"] = payoffs[row][column]
    return values


def scorable_cells(state: DiceState) -> list[tuple[int, int]]:
    """Each row that may be scored now, with the column that the token would reach."""
    rows, counts = state.board.rows, throws.counts(state.dice, state.enchanted)
    return [(row, rules.landing(rows[row], counts[row])) for row in rules.scorable_rows(state)]


def best_moves(values: dict[str, float], among: Sequence[str] = ()) -> list[str]:
    moves = among or values
    enough = max(values[move] for move in moves) - ROUNDING
    return [move for move in moves if values[move] >= enough]


def simplest(state: DiceState, moves: Sequence[str]) -> list[str]:
    """Of equally good moves, those that come most naturally.

    Enchant a row that is of little use; score rather than throw; keep few dice; and go for the
    enchanted face, then for the emptiest row.
    """
    if state.step == "enchant":
        crowding = {move: _crowding(state, split(move)[1][0]) for move in moves}
        return [move for move in moves if crowding[move] == max(crowding.values())]
    order = slots_of(state)

    def effort(move: str) -> tuple[bool, int, list[int]]:
        verb, faces = split(move)
        return verb == "keep", len(faces), sorted(map(order.index, faces))

    return [min(moves, key=effort)]


def slots_of(state: DiceState) -> list[str]:
    """The enchanted face, then the others from the emptiest row to the closed ones."""
    return sorted(FACES, key=lambda face: (face != state.enchanted, _crowding(state, face)))


def _crowding(state: DiceState, face: str) -> int:
    row = state.board.rows[FACES.index(face)]
    if row[state.turn] is not None:
        return 1 << DICE
    return sum(1 << (column - 1) for column in row if column)


def _offer(row: rules.Row, seat: int, worth: Sequence[float]) -> _Offer:
    if row[seat] is not None:
        return _Offer(_FORBIDDEN, (_FORBIDDEN,) * (DICE + 1))
    columns = [rules.landing(row, count) for count in range(DICE + 1)]
    return _Offer(worth[0], tuple([worth[column] if column else _FORBIDDEN for column in columns]))


@lru_cache(maxsize=64)
def _solve(offers: tuple[_Offer, ...], must_score_most: bool) -> list[list[list[float]]]:
    """`[throws made][size][place]`: the value of keeping that hand. Face 0 is enchanted."""
    scoring = _scoring_values(offers, must_score_most)
    zero = max(offer.zero for offer in offers)
    kept = [_before_throwing([zero if value == _FORBIDDEN else value for value in scoring])]
    for _ in range(THROWS - 1):
        kept.insert(0, _before_throwing(_after_throwing(scoring, kept[0])))
    return kept


def _scoring_values(offers: tuple[_Offer, ...], must_score_most: bool) -> list[float]:
    """For each five dice, the best of the rows that give points."""
    if not must_score_most:
        rows = [counted(offer.by_count) for counted, offer in zip(_COUNTED, offers, strict=True)]
        return list(map(max, *rows))
    ranked = [
        counted([(count * (value >= 0), value) for count, value in enumerate(offer.by_count)])
        for counted, offer in zip(_COUNTED, offers, strict=True)
    ]
    return [value for _, value in map(max, *ranked)]


def _before_throwing(thrown: list[float]) -> list[list[float]]:
    """The value of each kept hand, by size, throwing the missing dice one at a time."""
    by_size = [thrown]
    for with_face in reversed(_GROWN):
        outcomes = zip(*[pick(by_size[0]) for pick in with_face], strict=True)
        by_size.insert(0, [(a + b + c + d + e + f) / 6 for a, b, c, d, e, f in outcomes])
    return [[sum(by_size[0]) / 6], *by_size]


def _after_throwing(scoring: list[float], kept: list[list[float]]) -> list[float]:
    """The value of each five dice: score them, or keep the best of their parts."""
    best = kept[0]
    for size in range(1, DICE + 1):
        whole = scoring if size == DICE else kept[size]
        best = list(map(max, whole, *[without(best) for without in _SHRUNK[size]]))
    return best
