"""Whole games between bots, 32 at a time."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.compute import rng
from tablee.games.hunt.kernels import bits, policies
from tablee.games.hunt.kernels.bits import CARD_KINDS, PASS, USE
from tablee.games.hunt.kernels.dealing import ODDS_ROWS, PLAYS, SIGHT_ROWS, UNSEEN, deal, even_odds
from tablee.games.hunt.kernels.known_cards import KNOWN_ROWS, remember_move, see
from tablee.games.hunt.kernels.lanes import (
    LANES,
    Lanes,
    Rows,
    entry,
    everywhere,
    first_lanes,
    in_lane,
    inline,
    larger,
    new_rows,
    routine,
    rows_from,
    rows_of,
    set_lane,
    total,
    where,
)
from tablee.games.hunt.kernels.policies import EXPERT
from tablee.games.hunt.kernels.rng import below, seed_lanes
from tablee.games.hunt.kernels.search import search
from tablee.games.hunt.kernels.table import (
    ACTIONS,
    BONUS,
    BOOST,
    DECK,
    EXTRA,
    HUNTERS,
    MOST_SEATS,
    MOST_TURNS,
    PLAY_STEP,
    POWER_STEP,
    RNG,
    SCORES,
    STEPS,
    TABLE_ROWS,
    TOP,
    House,
    bonus_cards,
    captures_of,
    count_in,
    has,
    legal_moves,
    next_seat,
    play_card,
    turns,
    use_power,
    won_by,
)

LEGAL, MOVE, BROUGHT = range(3)
FACTS = 3
TRACE_ROWS = TABLE_ROWS + MOST_TURNS * STEPS * FACTS
"""A trace is the table as dealt, then those three facts for each step of each turn."""
MOVES, CAPTURES, DISCARDS = range(3)
USES = 3
"""From here, how often each hunter's power was used, or made a difference."""
COUNTS = USES + MOST_SEATS

_ALL_KNOWN_ROWS = MOST_SEATS * KNOWN_ROWS


class Plan(NamedTuple):
    house: House
    copies: tuple[int, ...]
    levels: tuple[int, ...]
    """Of the bots, in the order of game 0, and padded to four."""
    playouts: tuple[int, ...]
    seed: np.uint64
    hunter_count: int
    hunters: tuple[tuple[int, int, int, int], ...]
    """For each one in play, its rows from `HUNTERS` to `TARGETS`. Padded to four."""


class Results(NamedTuple):
    """`scores`, `won` and `roles` have a row for each game of the batch."""

    scores: NDArray[np.int16]
    won: NDArray[np.bool_]
    roles: NDArray[np.int8]
    counts: NDArray[np.int64]


class Scratch(NamedTuple):
    """Where an expert works."""

    sight: NDArray[np.int16]
    weights: NDArray[np.int16]
    totals: NDArray[np.int64]


@inline
def _deal_hunters(table: Rows, plan: Plan) -> None:
    order = new_rows(MOST_SEATS)
    for seat in range(plan.hunter_count):
        place = below(rows_from(table, RNG), everywhere(seat + 1))
        order[seat] = seat
        for other in range(seat):
            trades = place == other
            order[seat] = where(trades, order[other], order[seat])
            order[other] = where(trades, seat, order[other])
    for seat in range(plan.house.players):
        for index in range(plan.hunter_count):
            for fact, value in enumerate(plan.hunters[index]):
                table[HUNTERS + fact * MOST_SEATS + seat] |= (order[seat] == index) & value


@inline
def _set_up(table: Rows, odds: Rows, plan: Plan, number: int) -> None:
    house = plan.house
    for row in range(UNSEEN):
        table[row] = 0
    for kind in range(CARD_KINDS):
        table[UNSEEN + kind] = plan.copies[kind & 3]
    seed_lanes(rows_from(table, RNG), plan.seed, number, house.players)
    deal(table, odds, house, turns(house))
    if house.has_hunters:
        _deal_hunters(table, plan)


@entry
def decision_seed(seed: np.uint64, number: int, step: int, size: int) -> np.uint64:
    """Searches have their own random numbers, which no card, seen or hidden, can change."""
    return rng.stream(rng.stream(seed, number), size * STEPS + step)


@routine
def _think(
    sights: Rows,
    plan: Plan,
    number: int,
    step: int,
    seat: int,
    size: int,
    legal: Lanes,
    playouts: int,
    scratch: Scratch,
) -> Lanes:
    moves = new_rows(1)
    for lane in range(LANES):
        move = in_lane(legal, lane)
        if move & USE and in_lane(sights[ACTIONS + seat], lane) != EXTRA:
            move = USE
        elif move & (move - 1):
            for row in range(SIGHT_ROWS):
                scratch.sight[row] = in_lane(sights[row], lane)
            seed = decision_seed(plan.seed, number + lane * plan.house.players, step, size)
            move = search(
                scratch.sight,
                plan.house,
                step,
                seat,
                size,
                scratch.weights,
                1 << seat,
                move,
                playouts,
                seed,
                scratch.totals,
            )
        set_lane(moves, lane, move)
    return moves[0]


@inline
def _play_group(
    table: Rows,
    plan: Plan,
    number: int,
    counted: Lanes,
    trace: Rows,
    is_traced: bool,
    counts: NDArray[np.int64],
    scratch: Scratch,
) -> None:
    house, players = plan.house, plan.house.players
    known_cards, sights = new_rows(_ALL_KNOWN_ROWS), new_rows(SIGHT_ROWS)
    has_expert = max(plan.levels) == EXPERT
    for row in range(_ALL_KNOWN_ROWS * has_expert):
        known_cards[row] = 0
    for row in range(PLAYS, SIGHT_ROWS * has_expert):
        sights[row] = 0
    moves = captures = discards = everywhere(0)
    uses = new_rows(MOST_SEATS)
    for seat in range(players):
        uses[seat] = 0
    seat, bot = 0, -number % players
    for size in range(turns(house), 0, -1):
        for step in range(POWER_STEP if house.has_hunters else PLAY_STEP, STEPS):
            legal = legal_moves(table, house, step, seat, size) & counted
            if plan.levels[bot] == EXPERT:
                see(
                    sights,
                    table,
                    rows_from(known_cards, seat * KNOWN_ROWS),
                    house,
                    step,
                    seat,
                    size,
                )
                move = _think(
                    sights, plan, number, step, seat, size, legal, plan.playouts[bot], scratch
                )
            else:
                choices = policies.choices(table, house, plan.levels[bot], step, seat, size, legal)
                move = bits.pick(choices, rows_from(table, RNG))
            moves -= move != 0
            if step == PLAY_STEP:
                brought = table[DECK + size - 1]
                beats = captures_of(table, house, seat, table[TOP])
                if has(house, BOOST):
                    uses[seat] -= move & beats & ~bits.beating(table[TOP]) != 0
                captures -= move & beats != 0
                discards -= move & ~(beats | bits.family(table[TOP])) != 0
                played = rows_from(sights, PLAYS + 2 * (turns(house) - size))
                played[0], played[1] = table[TOP], move
                play_card(table, house, seat, size, move)
            else:
                if step == POWER_STEP:
                    uses[seat] -= move & ~PASS != 0
                brought = use_power(table, house, seat, size, move)
            for watcher in range(players * (has_expert and house.has_hunters)):
                own = rows_from(known_cards, watcher * KNOWN_ROWS)
                remember_move(own, watcher, table, house, step, seat, size, move, brought)
            if is_traced:
                row = TABLE_ROWS + ((turns(house) - size) * STEPS + step) * FACTS
                trace[row + LEGAL], trace[row + MOVE], trace[row + BROUGHT] = legal, move, brought
        seat, bot = next_seat(house, seat), next_seat(house, bot)
    counts[MOVES] += total(moves)
    counts[CAPTURES] += total(captures)
    counts[DISCARDS] += total(discards)
    for seat in range(players * house.has_hunters):
        if has(house, BONUS):
            uses[seat] += count_in(won_by(table, seat), bonus_cards(table, seat)) & counted
        for hunter in range(MOST_SEATS):
            counts[USES + hunter] += total(uses[seat] & (table[HUNTERS + seat] == hunter))


@entry
def play_games(
    plan: Plan,
    first: int,
    results: Results,
    traces: NDArray[np.int16],
    is_stacked: bool,
    scratch: Scratch,
) -> None:
    """Play the games from number `first` on, keeping traces if there is room for them.

    Games in which the bots have the same seats go together: a block of `32 * players` games makes
    `players` groups. If `is_stacked`, each group starts from the table in its trace.
    """
    table, odds = new_rows(PLAYS), new_rows(ODDS_ROWS)
    even_odds(odds)
    players, games = plan.house.players, len(results.scores)
    is_traced = len(traces) > 0
    for group in range(-(-games // (LANES * players)) * players):
        start = group // players * LANES * players + group % players
        count = min(-((start - games) // players), LANES)
        trace = rows_from(rows_of(traces), group * TRACE_ROWS * is_traced)
        _set_up(table, odds, plan, first + start)
        for row in range(TABLE_ROWS * is_traced):
            table[row] = trace[row] = trace[row] if is_stacked else table[row]
        _play_group(
            table,
            plan,
            first + start,
            first_lanes(count),
            trace,
            is_traced,
            results.counts,
            scratch,
        )
        best = everywhere(0)
        for seat in range(players):
            best = larger(best, table[SCORES + seat])
        for seat in range(players):
            scores, hunters = table[SCORES + seat], table[HUNTERS + seat]
            won = scores == best
            for lane in range(count):
                game = start + lane * players
                results.scores[game, seat] = in_lane(scores, lane)
                results.won[game, seat] = in_lane(won, lane) != 0
                results.roles[game, seat] = in_lane(hunters, lane)
