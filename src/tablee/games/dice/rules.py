"""The readable rules of the dice game, version 1. They judge every real game."""

from __future__ import annotations

from random import Random
from typing import Literal, NamedTuple

from tablee.core.game import CHANCE, Actor
from tablee.core.options import Options
from tablee.games.dice import throws
from tablee.games.dice.notation import DICE, FACES, THROWS, Dice, split
from tablee.games.dice.refusals import refusal

Step = Literal["enchant", "roll", "choose", "over"]
Row = tuple[int | None, ...]
"""For each seat, the column of its token in this row, if it has one."""

_ENCHANTS = tuple(f"enchant {face}" for face in FACES)
_SCORES = tuple(f"score {face}" for face in FACES)


class Board(NamedTuple):
    """All that lasts from one turn to the next."""

    players: int
    turns: int
    must_score_most: bool
    rows: tuple[Row, ...]
    turns_played: int = 0
    tied: tuple[int, ...] = ()
    """Once every token is placed, the seats that may still win."""
    tiebreak: tuple[int, ...] = ()
    """What the first of those seats have thrown in this round of the tie-break."""


class DiceState(NamedTuple):
    board: Board
    to_act: Actor
    step: Step
    turn: int
    enchanted: str = ""
    dice: Dice = ()
    """All five, or only the kept ones while the others are being thrown."""
    throws: int = 0


def start(players: int, options: Options) -> DiceState:
    rows = ((None,) * players,) * len(FACES)
    board = Board(players, options["turns"], options["scoring"] == "most", rows)
    return DiceState(board, 0, "enchant", 0)


def landing(row: Row, count: int) -> int:
    """The column that a token reaches: it slides left off taken cells."""
    while count and count in row:
        count -= 1
    return count


def scorable_rows(state: DiceState) -> list[int]:
    rows, counts = state.board.rows, throws.counts(state.dice, state.enchanted)
    free = [index for index, row in enumerate(rows) if row[state.turn] is None]
    worth_points = [index for index in free if landing(rows[index], counts[index])]
    if not worth_points:
        return free if state.throws == THROWS else []
    if state.board.must_score_most:
        most = max(counts[index] for index in worth_points)
        return [index for index in worth_points if counts[index] == most]
    return worth_points


def legal_moves(state: DiceState) -> tuple[str, ...]:
    if state.step != "choose":
        return _ENCHANTS if state.step == "enchant" else ()
    scoring = tuple([_SCORES[index] for index in scorable_rows(state)])
    return throws.keeps(state.dice) + scoring if state.throws < THROWS else scoring


def outcomes(state: DiceState) -> tuple[tuple[str, float], ...]:
    return throws.weighted_rolls(DICE - len(state.dice)) if state.step == "roll" else ()


def sample(state: DiceState, rng: Random) -> str:
    return rng.choice(throws.every_roll(DICE - len(state.dice)))


def scores(state: DiceState) -> tuple[int, ...]:
    return totals(state.board.rows)


def totals(rows: tuple[Row, ...]) -> tuple[int, ...]:
    return tuple(sum(filter(None, columns)) for columns in zip(*rows, strict=True))


def winners(state: DiceState) -> tuple[int, ...]:
    return state.board.tied if state.step == "over" else ()


def play(state: DiceState, move: str) -> DiceState:
    verb, faces = split(move)
    if state.step == "roll":
        if verb != "roll":
            raise refusal("roll-first")
        return _roll(state, faces)
    if state.step == "enchant":
        if verb != "enchant":
            raise refusal("enchant-first")
        return DiceState(state.board, CHANCE, "roll", state.turn, faces[0])
    if verb == "keep":
        return _keep(state, move, faces)
    if verb == "score":
        return _score(state, FACES.index(faces[0]))
    raise refusal("keep-or-score")


def _roll(state: DiceState, thrown: Dice) -> DiceState:
    board, _, _, turn, enchanted, kept, throws_made = state
    dice = tuple(sorted(kept + thrown))
    if len(dice) != DICE:
        raise refusal("wrong-dice")
    if board.tied:
        return _break_tie(state, dice)
    return DiceState(board, turn, "choose", turn, enchanted, dice, throws_made + 1)


def _keep(state: DiceState, move: str, kept: Dice) -> DiceState:
    if state.throws == THROWS:
        raise refusal("no-throw-left")
    if move not in throws.keeps(state.dice):
        raise refusal("keep-all" if kept == state.dice else "not-thrown")
    return DiceState(state.board, CHANCE, "roll", state.turn, state.enchanted, kept, state.throws)


def _score(state: DiceState, index: int) -> DiceState:
    board, seat = state.board, state.turn
    row, count = board.rows[index], throws.counts(state.dice, state.enchanted)[index]
    column = landing(row, count)
    if row[seat] is not None:
        raise refusal("row-used")
    if index not in scorable_rows(state):
        raise refusal("not-most" if column else "cells-taken" if count else "no-dice")
    row = (*row[:seat], column, *row[seat + 1 :])
    rows = (*board.rows[:index], row, *board.rows[index + 1 :])
    board = board._replace(rows=rows, turns_played=board.turns_played + 1)
    if board.turns_played == board.players * board.turns:
        return _keep_the_best(state, board, tuple(range(board.players)), totals(rows))
    following = (seat + 1) % board.players
    return DiceState(board, following, "enchant", following)


def _break_tie(state: DiceState, dice: Dice) -> DiceState:
    board = state.board
    thrown = (*board.tiebreak, dice.count(state.enchanted))
    if len(thrown) == len(board.tied):
        return _keep_the_best(state, board, board.tied, thrown)
    following = board.tied[len(thrown)]
    return DiceState(board._replace(tiebreak=thrown), following, "enchant", following)


def _keep_the_best(
    state: DiceState, board: Board, seats: tuple[int, ...], results: tuple[int, ...]
) -> DiceState:
    """End the game if one seat did best; otherwise those that did start a tie-break."""
    best = max(results)
    tied = tuple(seat for seat, result in zip(seats, results, strict=True) if result == best)
    board = board._replace(tied=tied, tiebreak=())
    if len(tied) == 1:
        return DiceState(board, None, "over", state.turn)
    return DiceState(board, tied[0], "enchant", tied[0])
