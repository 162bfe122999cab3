"""`medium`'s turns, remembered. A turn depends only on how crowded the mover's rows are.

An entry holds the face to enchant, as a place in the rising order of crowding; the policy; the
chance of each column; and equally likely samples of the outcome, as `place << 3 | column`.
"""

from __future__ import annotations

from tablee.compute.jit import helper, routine
from tablee.games.dice.kernels import planner
from tablee.games.dice.kernels.board import IN_ORDER, byte, least_counts, to_front, wrapped
from tablee.games.dice.kernels.scratch import SAMPLES, TURN_CACHE, Scratch
from tablee.games.dice.kernels.tables import COLUMNS, FACES

_SCATTER = 0x5851F42D4C957F2D


@helper
def recall(scratch: Scratch, crowding: int, most: bool) -> int:
    """The entry for a crowding in rising order. It holds until the next call."""
    key = crowding << 2 | most << 1 | 1
    cell = wrapped(key, _SCATTER) >> 47 & 2 * TURN_CACHE - 1
    while scratch.keys[cell] and scratch.keys[cell] != key:
        cell = cell + 1 & 2 * TURN_CACHE - 1
    if not scratch.keys[cell]:
        if scratch.cached_turns == TURN_CACHE:
            scratch.cached_turns = 0
            for forgotten in range(2 * TURN_CACHE):
                scratch.keys[forgotten] = 0
        _learn(scratch, scratch.cached_turns, crowding, most)
        scratch.keys[cell], scratch.places[cell] = key, scratch.cached_turns
        scratch.cached_turns += 1
    return int(scratch.places[cell])


@routine
def _learn(scratch: Scratch, cached: int, crowding: int, most: bool) -> None:
    points, policy = scratch.points, scratch.policies[cached]
    planner.solve_each_face(points, crowding, IN_ORDER, scratch.point_payoffs, most)
    wild = planner.best_lane(points, points)
    slots = to_front(crowding, wild)
    planner.write_policy(policy, points, points, wild, least_counts(slots), most)
    planner.follow(policy, slots, 0, 0, scratch.hands, scratch.endings)
    scratch.wilds[cached] = wild

    sample, so_far = 0, 0.0
    for column in range(COLUMNS):
        scratch.columns[cached, column] = 0
        for slot in range(FACES):
            scratch.columns[cached, column] += scratch.endings[slot, column]
            so_far += scratch.endings[slot, column]
            while sample + 0.5 < so_far * SAMPLES:
                scratch.samples[cached, sample] = byte(to_front(IN_ORDER, wild), slot) << 3 | column
                sample += 1
