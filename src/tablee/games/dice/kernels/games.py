"""Whole games between bots.

Dice don't care which face is which, so a turn throws slots. Only the move_log and the board need
`order`, which gives each slot's face.
"""

from __future__ import annotations

import numpy as np

from tablee.compute.jit import entry, helper, routine
from tablee.compute.rng import next_bits, stream
from tablee.games.dice.kernels import planner, seats, turn_cache
from tablee.games.dice.kernels.board import (
    IN_ORDER,
    LANDING,
    arranged,
    byte,
    crowding_for,
    least_counts,
    rising,
    scorable,
    to_front,
    with_token,
)
from tablee.games.dice.kernels.duel import Table
from tablee.games.dice.kernels.forecast import Game
from tablee.games.dice.kernels.move_log import ENCHANT, KEEP, ROLL, SCORE, note
from tablee.games.dice.kernels.planner import Array
from tablee.games.dice.kernels.scratch import SEATS, Scratch
from tablee.games.dice.kernels.seats import EASY, EXPERT, MEDIUM, RANDOM
from tablee.games.dice.kernels.tables import (
    AFTER_KEEPING,
    COUNTS,
    FACES,
    FALLS,
    IS_FIVE,
    KEEPS,
    SHOWN,
    THROW_OF,
    THROWS,
)

Rng = np.uint64


@helper
def _draw(rng: Rng) -> tuple[Rng, int, int]:
    """The next state, and two numbers of 32 random bits."""
    rng, bits = next_bits(rng)
    both = int(np.int64(bits))
    return rng, both >> 32 & 0xFFFFFFFF, both & 0xFFFFFFFF


@helper
def _throw(kept: int, bits: int) -> int:
    code, first, ways = AFTER_KEEPING[kept, 0], AFTER_KEEPING[kept, 1], AFTER_KEEPING[kept, 2]
    return int(THROW_OF[code + FALLS[np.uint64(first + (bits * ways >> 32))]])


@entry
def play(
    scratch: Scratch,
    game: Game,
    bots: Array,
    duels: Table,
    seed: np.uint64,
    first_game: int,
    results: tuple[Array, Array],
    move_log: Array,
    ends: Array,
) -> tuple[int, int, int]:
    """Fill the scores and the winners, and count moves, turns with five of a kind, tie-breaks.

    `bots` holds each bot's level and playouts. With a move_log, `ends` gets each game's last line.
    """
    players, turns, most = game
    final_scores, won = results
    is_noted = len(move_log) > 0
    moves = fives = tiebreaks = 0
    for index in range(len(won)):
        rng = stream(seed, first_game + index)
        taken = placed = scores = seat = 0
        bot = -(first_game + index) % players
        for played in range(players * turns):
            level = bots[bot, 0]
            crowding = crowding_for(taken, placed, seat)
            rng, bits, _ = _draw(rng)
            order, lane, cached = IN_ORDER, bits * FACES >> 32, 0
            wild = lane
            if level >= MEDIUM:
                order = rising(crowding)
                if level == EXPERT:
                    position = taken, placed, scores, played
                    lane = seats.plan_to_win(scratch, game, position, order, duels, bots[bot, 1])
                    wild = lane
                else:
                    in_order = arranged(crowding, order)
                    cached = turn_cache.recall(scratch, in_order, most)
                    wild = _any_as_crowded(in_order, int(scratch.wilds[cached]), bits)
            order = to_front(order, wild)
            slots = arranged(crowding, order)
            least = least_counts(slots)
            if is_noted:
                note(move_log, ENCHANT, 1, order)

            choice = made = had_five = 0
            while True:
                rng, bits, spare = _draw(rng)
                kept, throw = choice, _throw(choice, bits)
                made += 1
                had_five |= IS_FIVE[throw]
                if level == MEDIUM:
                    choice = int(scratch.policies[cached, made - 1, throw])
                else:
                    rows = scorable(least, throw, made == THROWS, most)
                    if level == RANDOM:
                        choice = seats.random_choice(rows, throw, made, spare)
                    elif level == EASY:
                        choice = seats.easy_choice(slots, rows, throw, made, spare)
                    else:
                        choice = planner.choose(
                            scratch.plan, scratch.points, lane, rows, throw, made
                        )
                if is_noted:
                    _note_throw(move_log, kept, throw, choice, order)
                if choice >= KEEPS:
                    break

            slot = choice - KEEPS
            column = int(LANDING[byte(slots, slot), byte(COUNTS[throw], slot)])
            taken, placed = with_token(taken, placed, seat, byte(order, slot), column)
            scores += column << 8 * seat
            moves += 1 + made
            fives += had_five
            seat = seat + 1 if seat + 1 < players else 0
            bot = bot + 1 if bot + 1 < players else 0

        tied = _best_seats(scores, (1 << players) - 1)
        if tied & tied - 1:
            tied, enchantments = _break_tie(rng, tied, move_log)
            moves += enchantments
            tiebreaks += 1
        for seat in range(players):
            final_scores[index, seat] = byte(scores, seat)
            won[index, seat] = tied >> seat & 1
        if is_noted:
            ends[index] = move_log[0]
    return moves, fives, tiebreaks


@helper
def _any_as_crowded(crowding: int, last: int, bits: int) -> int:
    """In rising order, `last` or one of the equally crowded places before it."""
    alike = 0
    for place in range(FACES):
        alike += byte(crowding, place) == byte(crowding, last)
    return last - (bits * alike >> 32)


@routine
def _note_throw(move_log: Array, kept: int, throw: int, choice: int, order: int) -> None:
    note(move_log, ROLL, SHOWN[KEEPS + throw] - SHOWN[kept], order)
    is_kept = choice < KEEPS
    chosen = SHOWN[choice] if is_kept else 1 << 8 * (choice - KEEPS)
    note(move_log, KEEP if is_kept else SCORE, chosen, order)


@helper
def _best_seats(results: int, among: int) -> int:
    best = leaders = 0
    for seat in range(SEATS):
        result = byte(results, seat) + 1 if among >> seat & 1 else 0
        leaders = (leaders if result <= best else 0) | (result >= best) << seat
        best = max(best, result)
    return leaders


@routine
def _break_tie(rng: Rng, tied: int, move_log: Array) -> tuple[int, int]:
    """The winner's bit, and the moves that it took. Every bot enchants any face."""
    moves = 0
    while tied & tied - 1:
        results = 0
        for seat in range(SEATS):
            if tied >> seat & 1:
                rng, bits, spare = _draw(rng)
                order, shown = (
                    to_front(IN_ORDER, spare * FACES >> 32),
                    SHOWN[KEEPS + _throw(0, bits)],
                )
                results |= byte(shown, 0) << 8 * seat
                moves += 1
                if len(move_log):
                    note(move_log, ENCHANT, 1, order)
                    note(move_log, ROLL, shown, order)
        tied = _best_seats(results, tied)
    return tied, moves
