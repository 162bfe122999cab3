"""What each position and move is worth: the chance to win or, alone, the expected final score.

One and two players are solved exactly. With more, only the last turn and the tie-break are; the
rest is estimated. Kernels are loaded on first need, and never for one player or by `LIGHT`.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import product
from math import comb, prod
from typing import NamedTuple

from tablee.core.game import CHANCE
from tablee.games.dice import outlook, rules, turn
from tablee.games.dice.notation import DICE, FACES, THROWS, split
from tablee.games.dice.rules import Board, DiceState

Worth = tuple[float, ...]
"""By seat."""

_TIEBREAK_ODDS = [comb(DICE, hits) * 5 ** (DICE - hits) / 6**DICE for hits in range(DICE + 1)]


class Effort(NamedTuple):
    """How to estimate what can't be solved."""

    playouts: int
    """For each cell that the token may reach."""
    seed: int = 0
    solves_last_turn: bool = False
    """Whether the last turn, seen from the one before, is played to win rather than by `medium`."""
    has_kernels: bool = True


LIGHT = Effort(0, has_kernels=False)


def is_exact(state: DiceState, effort: Effort) -> bool:
    solved_players = 2 if effort.has_kernels else 1
    return state.board.players <= solved_players or _turns_to_come(state.board) <= 1


def move_values(state: DiceState, effort: Effort) -> dict[str, float]:
    """What each legal move is worth to the seat to act."""
    if state.board.tied:
        return dict.fromkeys(rules.legal_moves(state), _tiebreak(state.board)[state.turn])
    return turn.move_values(state, _payoffs(state, effort))


def best_moves(state: DiceState, values: dict[str, float]) -> list[str]:
    """The most valuable moves and, among them, those with the most points this turn.

    The points keep the play sensible once the game is won or lost.
    """
    best = turn.best_moves(values)
    if len(best) == 1 or state.board.tied:
        return best
    return turn.best_moves(turn.move_values(state, turn.POINTS), best)


def worth(state: DiceState, effort: Effort) -> Worth:
    """What any state is worth, if the mover plays this turn as `best_moves` says."""
    board = state.board
    if not _turns_to_come(board):
        return _between_turns(board, effort) if board.players == 1 else _tiebreak(board)
    if state.to_act != CHANCE:
        move = turn.simplest(state, best_moves(state, move_values(state, effort)))[0]
        after = rules.play(state, move)
        is_turn_over = split(move)[0] == "score" and _turns_to_come(after.board)
        return _between_turns(after.board, effort) if is_turn_over else worth(after, effort)
    payoffs = _payoffs(state, effort)
    if board.players <= 2 or not effort.has_kernels:
        plan = turn.TurnPlan(state, state.enchanted, payoffs)
        value = plan.value_of_keeping(state.dice, state.throws)
        return _by_seat(board, state.turn, value)

    from tablee.games.dice.kernels import bridge

    outcomes = [
        [chance * value for value in _between_turns(_with_token(state, row, column), effort)]
        for row, column, chance in bridge.endings(state, payoffs)
    ]
    return tuple(map(sum, zip(*outcomes, strict=True)))


def _payoffs(state: DiceState, effort: Effort) -> turn.Payoffs:
    rows = state.board.rows
    if state.step == "choose" and state.throws == THROWS:
        cells = turn.scorable_cells(state)
    else:
        free = [index for index, row in enumerate(rows) if row[state.turn] is None]
        cells = [
            (row, rules.landing(rows[row], count)) for row in free for count in range(DICE + 1)
        ]
    payoffs = [[0.0] * (DICE + 1) for _ in FACES]
    for row, column in cells:
        payoffs[row][column] = _between_turns(_with_token(state, row, column), effort)[state.turn]
    return payoffs


def _with_token(state: DiceState, index: int, column: int) -> Board:
    """With its rows in a standard order, so that boards that are alike are valued once."""
    rows = [list(row) for row in state.board.rows]
    rows[index][state.turn] = column
    rows.sort(key=lambda row: [-1 if held is None else held for held in row])
    played = state.board.turns_played + 1
    return state.board._replace(rows=tuple(map(tuple, rows)), turns_played=played)


@lru_cache(maxsize=1024)
def _between_turns(board: Board, effort: Effort) -> Worth:
    totals, to_come = rules.totals(board.rows), _turns_to_come(board)
    if board.players == 1:
        # Alone, no token ever slides, and only the number of free rows matters.
        return (sum(map(_solo_turn, range(board.turns_played, board.turns)), float(totals[0])),)
    if not to_come:
        best = max(totals)
        return tuple((total == best) / totals.count(best) for total in totals)
    if not effort.has_kernels:
        return outlook.chances(board)

    from tablee.games.dice.kernels import bridge

    mover = board.turns_played % board.players
    if board.players == 2:
        return _by_seat(board, 1 - mover, bridge.duel_chance(board, 1 - mover))
    if to_come == 1 and effort.solves_last_turn:
        return worth(DiceState(board, mover, "enchant", mover), effort)
    return bridge.estimate(board, effort.playouts, effort.seed)


@cache
def _solo_turn(closed: int) -> float:
    rows = tuple((0 if index < closed else None,) for index in range(len(FACES)))
    state = DiceState(Board(1, len(FACES), False, rows, closed), 0, "enchant", 0)
    return max(turn.move_values(state, turn.POINTS).values())


def _tiebreak(board: Board) -> Worth:
    """No face is luckier than another, and a new round is fair to those in it."""
    chances = [0.0] * board.players
    if len(board.tied) == 1:
        return tuple(float(seat in board.tied) for seat in range(board.players))
    for rest in product(range(DICE + 1), repeat=len(board.tied) - len(board.tiebreak)):
        results = board.tiebreak + rest
        leaders = [s for s, hits in zip(board.tied, results, strict=True) if hits == max(results)]
        for seat in leaders:
            chances[seat] += prod(_TIEBREAK_ODDS[hits] for hits in rest) / len(leaders)
    return tuple(chances)


def _by_seat(board: Board, seat: int, value: float) -> Worth:
    """The others share the rest, in proportion to their outlook."""
    weights = outlook.chances(board) if board.players > 2 else (1.0,) * board.players
    others = [(weight or turn.ROUNDING) * (other != seat) for other, weight in enumerate(weights)]
    return tuple((1 - value) * weight / sum(others) if weight else value for weight in others)


def _turns_to_come(board: Board) -> int:
    """The one being played included."""
    return board.players * board.turns - board.turns_played
