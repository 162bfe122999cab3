"""Many hunts between our bots, on compiled kernels."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tablee.compute.rng import seed_of
from tablee.core.bots import BotSpec
from tablee.core.extensions import Batch
from tablee.core.options import Options
from tablee.games.hunt.bots import DEFAULT_PLAYOUTS, LEVELS
from tablee.games.hunt.cards import FOLLOWS, HAND_SIZE, HUNTERS
from tablee.games.hunt.encoding import NAMES, house_of, hunter_rows
from tablee.games.hunt.expert import weights_for
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.kernels import games as kernel
from tablee.games.hunt.kernels import table
from tablee.games.hunt.kernels.dealing import SIGHT_ROWS
from tablee.games.hunt.kernels.lanes import LANES
from tablee.games.hunt.kernels.search import TOTALS_SHAPE
from tablee.games.hunt.tiles import NO_POWER

Traces = NDArray[np.int16]

_OUTCOMES = {"look": "peek", "bury": "draw", "extra": "draw", "give": "take"}


def play(
    options: Options, bots: Sequence[BotSpec], seed: int, games: range, keep_records: bool = False
) -> Batch:
    plan, rules = make_plan(options, bots, seed), HouseRules.of(options)
    traces = blank_traces(len(bots), len(games) * keep_records)
    scores, won, roles, counts = run(plan, games, traces)
    turns = len(games) * (table.PACK_SIZE - HAND_SIZE * len(bots) - 1)
    return Batch(
        scores,
        won,
        moves=int(counts[kernel.MOVES]),
        roles=roles if plan.house.has_hunters else None,
        role_ids=HUNTERS if plan.house.has_hunters else (),
        tallies={
            "capture": (int(counts[kernel.CAPTURES]), turns),
            "discard": (int(counts[kernel.DISCARDS]), turns),
        },
        records=[
            record(rules, len(bots), trace_of(traces, len(bots), index).tolist())
            for index in range(len(games) * keep_records)
        ],
    )


def make_plan(options: Options, bots: Sequence[BotSpec], seed: int) -> kernel.Plan:
    padded = [*bots, *[BotSpec("random")] * (table.MOST_SEATS - len(bots))]
    rules = HouseRules.of(options)
    hunters = [hunter_rows(*pair) for pair in rules.in_play.items()]
    return kernel.Plan(
        house_of(rules, len(bots)),
        tuple(options["copies"]),
        tuple(("random", *LEVELS).index(bot.level) for bot in padded),
        tuple(bot.playouts or DEFAULT_PLAYOUTS for bot in padded),
        seed_of(seed),
        len(hunters),
        (*hunters, *[(0, 0, 0, 0)] * (table.MOST_SEATS - len(hunters))),
    )


def blank_traces(players: int, games: int) -> Traces:
    groups = -(-games // (LANES * players)) * players
    return np.zeros((groups, kernel.TRACE_ROWS, LANES), np.int16)


def trace_of(traces: Traces, players: int, index: int) -> Traces:
    """The lane of the batch's game at that index."""
    block, place = divmod(index, LANES * players)
    return traces[block * players + place % players, :, place // players]


def run(
    plan: kernel.Plan, games: range, traces: Traces, is_stacked: bool = False
) -> kernel.Results:
    """If `is_stacked`, the games start from the deals that `traces` already holds."""
    shape = (len(games), plan.house.players)
    results = kernel.Results(
        np.empty(shape, np.int16),
        np.empty(shape, np.bool_),
        np.empty(shape, np.int8),
        np.zeros(kernel.COUNTS, np.int64),
    )
    scratch = kernel.Scratch(
        np.empty(SIGHT_ROWS, np.int16), weights_for(plan.house), np.empty(TOTALS_SHAPE, np.int64)
    )
    kernel.play_games(plan, games.start, results, traces, is_stacked, scratch)
    return results


def record(rules: HouseRules, players: int, trace: list[int]) -> list[str]:
    """One game's trace in notation."""
    hunters = [HUNTERS[index] for index in trace[table.HUNTERS :][: players * rules.hunters]]
    powers = [rules.in_play[hunter] for hunter in hunters] or [NO_POWER] * players
    top = NAMES[trace[table.TOP]]
    moves = [f"hunter {hunter}" for hunter in hunters]
    moves += [f"deal {NAMES[card]}" for card in trace[table.HANDS :][: players * HAND_SIZE]]
    moves.append(f"flip {top}")
    for index, row in enumerate(range(table.TABLE_ROWS, len(trace), kernel.FACTS)):
        if not trace[row + kernel.MOVE]:
            continue
        turn, step = divmod(index, table.STEPS)
        name, brought = NAMES[trace[row + kernel.MOVE]], NAMES[trace[row + kernel.BROUGHT]]
        power = powers[turn % players]
        if step == table.PLAY_STEP:
            fits = name in rules.captures(top, power) or name in FOLLOWS[top]
            moves += [f"draw {brought}", f"play {name}" if fits else f"discard {name}"]
            top = name if fits else top
        elif name in ("pass", "slide"):
            moves.append(name)
        elif step == table.SECOND_STEP:
            moves.append(f"bury {name}")
        else:
            moves.append(power.do if name == "use" else f"{power.do} {name}")
            moves += [f"{_OUTCOMES[power.do]} {brought}"] if power.do in _OUTCOMES else []
            top = name if power.do == "swap" else top
    return moves
