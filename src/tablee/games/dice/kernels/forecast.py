"""Estimated chances to win, for any number of players.

Playouts place `medium`'s tokens, but they don't count wins, which would take thousands of them.
They only find which boards each turn to come may meet. The exact odds of each column on those
boards are averaged, and each seat's turns are then added up as if they were independent.
"""

from __future__ import annotations

import numpy as np

from tablee.compute.jit import entry, helper, routine
from tablee.compute.rng import below, stream
from tablee.games.dice.kernels import turn_cache
from tablee.games.dice.kernels.board import arranged, byte, crowding_for, rising, with_token
from tablee.games.dice.kernels.lanes import add, load, spread, store, times
from tablee.games.dice.kernels.scratch import SAMPLES, TOTALS, Scratch
from tablee.games.dice.kernels.tables import COLUMNS

Position = tuple[int, int, int, int]
"""A board's `taken`, `placed` and `scores`, and the turns played."""
Game = tuple[int, int, bool]
"""Players, turns each, and whether they must score the most dice."""


@entry
def estimate(
    scratch: Scratch, game: Game, position: Position, playouts: int, seed: np.uint64
) -> None:
    """Fill `scratch.chances`. With no playouts, every turn to come meets the board as it is now."""
    players, turns, most = game
    taken, placed, scores, played = position
    # In a standard order, boards that differ only by their faces get the very same estimate.
    order = rising(placed)
    order = arranged(order, rising(arranged(taken, order)))
    taken, placed = arranged(taken, order), arranged(placed, order)

    end = players * turns
    rounds = max(playouts, 1) if played + 1 < end else 1
    for turn in range(played, end):
        store(scratch.future, turn, spread(0))
    for playout in range(rounds):
        # Every board gets the same throws, so that the differences between boards stand out.
        rng = stream(seed, playout)
        now_taken, now_placed, seat = taken, placed, played % players
        for turn in range(played, end):
            crowding = crowding_for(now_taken, now_placed, seat)
            order = rising(crowding)
            cached = turn_cache.recall(scratch, arranged(crowding, order), most)
            store(
                scratch.future, turn, add(load(scratch.future, turn), load(scratch.columns, cached))
            )
            if playouts:
                rng, sample = below(rng, SAMPLES)
                outcome = int(scratch.samples[cached, sample])
                row, column = byte(order, outcome >> 3), outcome & 7
                now_taken, now_placed = with_token(now_taken, now_placed, seat, row, column)
            seat = seat + 1 if seat + 1 < players else 0
    for turn in range(played, end):
        store(scratch.future, turn, times(load(scratch.future, turn), spread(1 / rounds)))

    _add_up(scratch, players, scores, played, end)
    _compare(scratch, players)


@routine
def _add_up(scratch: Scratch, players: int, scores: int, played: int, end: int) -> None:
    for seat in range(players):
        totals = scratch.totals[seat]
        low = high = byte(scores, seat)
        for total in range(TOTALS):
            totals[total] = total == low
        for turn in range(played + (seat - played) % players, end, players):
            for total in range(high, low - 1, -1):
                chance, totals[total] = totals[total], 0
                for column in range(COLUMNS):
                    totals[total + column] += chance * scratch.future[turn, column]
            high += COLUMNS - 1


@helper
def _compare(scratch: Scratch, players: int) -> None:
    """A tie-break is fair, as if each seat drew a fraction of a point.

    The chance to win is a cubic in that fraction, so Simpson's rule averages it exactly.
    """
    for seat in range(players):
        scratch.chances[seat] = 0
    for total in range(TOTALS):
        # `totals` turns, as we go, into the chance of each total or less.
        for seat in range(players):
            low = middle = high = scratch.totals[seat, total]
            for other in range(players):
                if other != seat:
                    under = scratch.totals[other, total - 1] if total else 0.0
                    level = scratch.totals[other, total]
                    low *= under
                    middle *= under + level / 2
                    high *= under + level
            scratch.chances[seat] += (low + 4 * middle + high) / 6
        for seat in range(players if total else 0):
            scratch.totals[seat, total] += scratch.totals[seat, total - 1]
