"""The kernels' answers about the readable rules' boards and states."""

from __future__ import annotations

import numpy as np

from tablee.compute.jit import entry
from tablee.compute.rng import seed_of
from tablee.games.dice import notation, rules
from tablee.games.dice.kernels import duel, forecast, planner
from tablee.games.dice.kernels.board import IN_ORDER, crowding_for, least_counts, pack
from tablee.games.dice.kernels.desk import Desk, borrowed_desk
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
    with borrowed_desk() as desk:
        forecast.estimate(desk, game, position, playouts, seed_of(seed))
        return tuple(desk["chances"][: board.players].tolist())


def endings(state: DiceState, payoffs: Payoffs) -> list[tuple[int, int, float]]:
    """Each row and column that the token may reach, with its chance, while dice are thrown."""
    slots = slots_of(state)
    rows = [notation.FACES.index(face) for face in slots]
    taken, placed, _ = pack([state.board.rows[row] for row in rows])
    kept = NUMBER[tuple(sorted(map(slots.index, state.dice)))]
    with borrowed_desk() as desk:
        desk["payoffs"] = [payoffs[row] for row in rows]
        _follow(desk, taken, placed, state.turn, kept, state.throws, state.board.must_score_most)
        return [
            (rows[slot], int(column), float(chance))
            for (slot, column), chance in np.ndenumerate(desk["endings"])
            if chance
        ]


@entry
def _follow(
    desk: Desk, taken: int, placed: int, seat: int, kept: int, made: int, most: bool
) -> None:
    slots = crowding_for(taken, placed, seat)
    planner.solve_each_face(desk.plan, slots, IN_ORDER, desk.payoffs, most)
    planner.solve_each_face(desk.points, slots, IN_ORDER, desk.point_payoffs, most)
    planner.write_policy(desk.policy, desk.plan, desk.points, 0, least_counts(slots), most)
    planner.follow(desk.policy, slots, kept, made, desk.hands, desk.endings)
