"""The kernels' answers about the readable rules' boards and states."""

from __future__ import annotations

import numpy as np

from tablee.compute.jit import entry
from tablee.compute.rng import seed_of
from tablee.games.dice import notation, rules
from tablee.games.dice.kernels import duel, forecast, planner
from tablee.games.dice.kernels.board import IN_ORDER, crowding_for, least_counts, pack
from tablee.games.dice.kernels.scratch import Scratch, borrowed_scratch
from tablee.games.dice.kernels.tables import NUMBER
from tablee.games.dice.rules import Board, DiceState
from tablee.games.dice.turn import Payoffs, slots_of


def duel_chance(board: Board, seat: int) -> float:
    """The exact chance to win of the one of two seats that has just placed a token."""
    taken, placed, _ = pack(board.rows)
    totals = rules.totals(board.rows)
    table = duel.table(board.turns, board.must_score_most)
    return duel.chance(table, taken, placed, totals[seat] - totals[1 - seat])


def estimate(board: Board, playouts: int, seed: int) -> tuple[float, ...]:
    """Each seat's chance to win, between two turns."""
    game = board.players, board.turns, board.must_score_most
    position = *pack(board.rows), board.turns_played
    with borrowed_scratch() as scratch:
        forecast.estimate(scratch, game, position, playouts, seed_of(seed))
        return tuple(scratch["chances"][: board.players].tolist())


def endings(state: DiceState, payoffs: Payoffs) -> list[tuple[int, int, float]]:
    """Each row and column that the token may reach, with its chance, while dice are thrown."""
    slots = slots_of(state)
    rows = [notation.FACES.index(face) for face in slots]
    taken, placed, _ = pack([state.board.rows[row] for row in rows])
    kept = NUMBER[tuple(sorted(map(slots.index, state.dice)))]
    with borrowed_scratch() as scratch:
        scratch["payoffs"] = [payoffs[row] for row in rows]
        _follow(scratch, taken, placed, state.turn, kept, state.throws, state.board.must_score_most)
        return [
            (rows[slot], int(column), float(chance))
            for (slot, column), chance in np.ndenumerate(scratch["endings"])
            if chance
        ]


@entry
def _follow(
    scratch: Scratch, taken: int, placed: int, seat: int, kept: int, made: int, most: bool
) -> None:
    slots = crowding_for(taken, placed, seat)
    planner.solve_each_face(scratch.plan, slots, IN_ORDER, scratch.payoffs, most)
    planner.solve_each_face(scratch.points, slots, IN_ORDER, scratch.point_payoffs, most)
    planner.write_policy(scratch.policy, scratch.plan, scratch.points, 0, least_counts(slots), most)
    planner.follow(scratch.policy, slots, kept, made, scratch.hands, scratch.endings)
