"""The expert's search: deal the unseen cards many times, and play each deal out after each move."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from tablee.games.hunt.kernels import bits, policies, rollout_policy
from tablee.games.hunt.kernels.bits import MOVE_KINDS
from tablee.games.hunt.kernels.dealing import ODDS_ROWS, PLAYS, SIGHT_ROWS, deal, infer_odds
from tablee.games.hunt.kernels.lanes import (
    LANES,
    Lanes,
    Rows,
    anywhere,
    entry,
    everywhere,
    first_lanes,
    in_lane,
    inline,
    larger,
    new_rows,
    routine,
    rows_from,
    total,
    where,
)
from tablee.games.hunt.kernels.rng import seed_lanes
from tablee.games.hunt.kernels.table import (
    EXTRA,
    MOST_SEATS,
    PENDING,
    PLAY_STEP,
    POWER_STEP,
    RNG,
    SCORES,
    SECOND_STEP,
    TABLE_ROWS,
    House,
    card_moves,
    has,
    next_seat,
    play_card,
    power_moves,
    second_moves,
    use_power,
)

WHOLE_WIN = 12
"""So that two, three or four winners share it in whole parts."""
FREE = 1 << MOVE_KINDS
"""In place of a move: leave it to the seat, as in the rest of a playout."""
WINS, MERIT = range(2)
TOTALS_SHAPE = (MOVE_KINDS + 1, MOST_SEATS, 2)
"""By first move and by seat, those two sums."""

_HEAD_START = 800


@inline
def _power(
    table: Rows,
    house: House,
    weights: NDArray[np.int16],
    is_skilled: int,
    step: int,
    seat: int,
    size: int,
) -> Lanes:
    if step == SECOND_STEP:
        legal = second_moves(table, house, seat, size)
    else:
        legal = power_moves(table, house, seat, size)
    if is_skilled:
        return rollout_policy.power(table, weights, step, seat, size, legal)
    if step == POWER_STEP:
        return bits.pick(policies.medium_power(table, house, seat, legal), rows_from(table, RNG))
    moves = policies.medium_second(table, house, seat, size, legal)
    return bits.pick(moves, rows_from(table, RNG)) if has(house, EXTRA) else moves


@routine
def _play_out(
    table: Rows,
    house: House,
    step: int,
    seat: int,
    size: int,
    weights: NDArray[np.int16],
    skilled: int,
    first: int,
) -> None:
    """Finish the games from that step. `first` is its move, or 0 to leave it to the seat."""
    while size:
        is_skilled = skilled >> seat & 1
        while step != PLAY_STEP and house.has_hunters:
            move = _power(table, house, weights, is_skilled, step, seat, size)
            use_power(table, house, seat, size, everywhere(first) if first else move)
            step, first = SECOND_STEP if anywhere(table[PENDING]) else PLAY_STEP, 0
        legal = card_moves(table, house, seat, size)
        if first:
            cards = everywhere(first)
        elif is_skilled:
            cards = rollout_policy.cards(table, house, weights, seat, size, legal)
        else:
            cards = bits.lowest(legal)
        play_card(table, house, seat, size, bits.pick(cards, rows_from(table, RNG)))
        step, seat, size, first = POWER_STEP, next_seat(house, seat), size - 1, 0


@inline
def _outcome(table: Rows, house: House, seat: int, size: int) -> tuple[Lanes, Lanes]:
    """The seat's share of `WHOLE_WIN`, and the merit of that end, `size` cards before it."""
    score, best, rivals = table[SCORES + seat], everywhere(0), everywhere(0)
    for other in range(house.players):
        if other != seat:
            best = larger(best, table[SCORES + other])
            rivals -= table[SCORES + other] == score
    shared = where(rivals == 1, WHOLE_WIN // 2, where(rivals == 2, WHOLE_WIN // 3, WHOLE_WIN // 4))
    share, lead = where(score > best, WHOLE_WIN, shared & (score == best)), score - best
    # While the end is far, a near miss is worth nearly a narrow win, which cuts the noise.
    # The whole lead only breaks ties, so that a decided game is still played for points.
    close = everywhere(size // 3)
    return share, 16 * share + 96 * larger(-larger(-lead, -close), -close) + lead


@entry
def search(
    sight: NDArray[np.int16],
    house: House,
    step: int,
    seat: int,
    size: int,
    weights: NDArray[np.int16],
    skilled: int,
    legal: int,
    playouts: int,
    seed: np.uint64,
    totals: NDArray[np.int64],
) -> int:
    """The best of the `legal` moves, from one lane of a sight. It also fills `totals`.

    In playouts, seats with a bit in `skilled` follow the rollout policy; the others are `medium`.
    """
    world, odds, table = new_rows(SIGHT_ROWS), new_rows(ODDS_ROWS), new_rows(TABLE_ROWS)
    for row in range(SIGHT_ROWS):
        world[row] = sight[row]
    infer_odds(odds, world, house)
    totals[:] = 0
    for done in range(0, playouts, LANES):
        for row in range(PLAYS):
            world[row] = sight[row]
        seed_lanes(rows_from(world, RNG), seed, done, 1)
        deal(world, odds, house, size)
        counted = first_lanes(min(playouts - done, LANES))
        for kind in range(len(totals)):
            if legal >> kind & 1:
                for row in range(TABLE_ROWS):
                    table[row] = world[row]
                _play_out(table, house, step, seat, size, weights, skilled, 1 << kind & ~FREE)
                for player in range(house.players):
                    share, merit = _outcome(table, house, player, size)
                    totals[kind, player, WINS] += total(share & counted)
                    totals[kind, player, MERIT] += total(merit & counted)
    if step != PLAY_STEP and legal != FREE:
        # A few playouts barely tell a power's moves apart, so the policy's gets a head start.
        favourite = in_lane(
            rollout_policy.power(world, weights, step, seat, size, everywhere(legal)), 0
        )
        for kind in range(MOVE_KINDS):
            totals[kind, seat, MERIT] += (favourite >> kind & 1) * _HEAD_START * (size // 3 + 1)
    best = -1
    for kind in range(len(totals)):
        if legal >> kind & 1 and (
            best < 0 or totals[kind, seat, MERIT] > totals[best, seat, MERIT]
        ):
            best = kind
    return 1 << best
