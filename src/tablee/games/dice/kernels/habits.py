"""`medium`'s turns, remembered. A turn depends only on how crowded the mover's rows are.

A habit holds the face to enchant, as a place in the rising order of crowding; the policy; the
chance of each column; and equally likely samples of the outcome, as `place << 3 | column`.
"""

from __future__ import annotations

from tablee.compute.jit import helper, routine
from tablee.games.dice.kernels import planner
from tablee.games.dice.kernels.board import IN_ORDER, byte, least_counts, to_front, wrapped
from tablee.games.dice.kernels.desk import HABITS, SAMPLES, Desk
from tablee.games.dice.kernels.tables import COLUMNS, FACES

_SCATTER = 0x5851F42D4C957F2D


@helper
def recall(desk: Desk, crowding: int, most: bool) -> int:
    """The habit for a crowding in rising order. It holds until the next call."""
    key = crowding << 2 | most << 1 | 1
    cell = wrapped(key, _SCATTER) >> 47 & 2 * HABITS - 1
    while desk.keys[cell] and desk.keys[cell] != key:
        cell = cell + 1 & 2 * HABITS - 1
    if not desk.keys[cell]:
        if desk.habit_count == HABITS:
            desk.habit_count = 0
            for forgotten in range(2 * HABITS):
                desk.keys[forgotten] = 0
        _learn(desk, desk.habit_count, crowding, most)
        desk.keys[cell], desk.places[cell] = key, desk.habit_count
        desk.habit_count += 1
    return int(desk.places[cell])


@routine
def _learn(desk: Desk, habit: int, crowding: int, most: bool) -> None:
    points, policy = desk.points, desk.policies[habit]
    planner.solve_each_face(points, crowding, IN_ORDER, desk.point_payoffs, most)
    wild = planner.best_lane(points, points)
    slots = to_front(crowding, wild)
    planner.write_policy(policy, points, points, wild, least_counts(slots), most)
    planner.follow(policy, slots, 0, 0, desk.hands, desk.endings)
    desk.wilds[habit] = wild

    sample, so_far = 0, 0.0
    for column in range(COLUMNS):
        desk.columns[habit, column] = 0
        for slot in range(FACES):
            desk.columns[habit, column] += desk.endings[slot, column]
            so_far += desk.endings[slot, column]
            while sample + 0.5 < so_far * SAMPLES:
                desk.samples[habit, sample] = byte(to_front(IN_ORDER, wild), slot) << 3 | column
                sample += 1
