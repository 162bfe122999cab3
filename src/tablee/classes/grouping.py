"""Who sits with whom, and in which seat: new opponents, and everyone's turn to start."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, permutations, product
from random import Random

from tablee.classes.classroom import ClassGame, Pupil

Party = Sequence[Pupil]
"""Those who share a device."""
Lineup = tuple[int | None, ...]
"""A table's pupils by seat, with None for a bot."""

# What a table costs. Twin animals weigh much, since one of the two would have to change hers.
_ALONE, _SAME_ANIMAL, _MET_BEFORE, _CROWDING = 10_000, 6, 4, 1
_CHANGING_DEVICE = 1
_TRIES_PER_DEVICE = 120


def make_tables(
    devices: Sequence[Party], size: int, bots: int, earlier: Sequence[ClassGame], rng: Random
) -> list[Lineup]:
    """Tables of `size` seats, `bots` of them kept for bots. A device's pupils stay together.

    A device that brings too many for that has a table of its own.
    """
    tables = _spread([len(device) for device in devices], size - bots)
    _mix(tables, devices, size - bots, earlier, rng)
    taken = Counter((pupil, seat) for game in earlier for seat, pupil in enumerate(game.pupils))
    last = {pupil: seat for game in earlier for seat, pupil in enumerate(game.pupils)}

    def staleness(lineup: Lineup) -> tuple[int, int]:
        seated = [(pupil, seat) for seat, pupil in enumerate(lineup) if pupil is not None]
        # Starting matters most; among newcomers, a pupil starts rather than a bot.
        repeats = sum(taken[pupil, seat] * (2 if seat == 0 else 1) for pupil, seat in seated)
        return repeats + sum(last.get(pupil) == seat for pupil, seat in seated), lineup[0] is None

    lineups = []
    for table in tables:
        pupils: list[int | None] = [pupil.id for index in table for pupil in devices[index]]
        rng.shuffle(pupils)
        lineups.append(min(permutations(pupils + [None] * (size - len(pupils))), key=staleness))
    return lineups


def regroup(parties: Sequence[Party], earlier: Sequence[ClassGame], rng: Random) -> list[Party]:
    """Swaps pupils between shared devices, so that few of them meet again and few have to move."""
    friction = _friction(earlier)
    groups = [list(party) for party in parties]
    shared = [index for index, party in enumerate(parties) if len(party) > 1]

    def cost(index: int) -> int:
        newcomers = sum(pupil not in parties[index] for pupil in groups[index])
        frictions = sum(friction(*pair) for pair in combinations(groups[index], 2))
        return _CHANGING_DEVICE * newcomers + frictions

    for _ in range(_TRIES_PER_DEVICE * len(shared) if earlier and shared[1:] else 0):
        here, there = rng.sample(shared, 2)
        one, other, before = groups[here], groups[there], cost(here) + cost(there)
        i, j = rng.randrange(len(one)), rng.randrange(len(other))
        one[i], other[j] = other[j], one[i]
        if cost(here) + cost(there) > before:
            one[i], other[j] = other[j], one[i]
    return list(groups)


def _friction(earlier: Sequence[ClassGame]) -> Callable[[Pupil, Pupil], int]:
    met = Counter(pair for game in earlier for pair in permutations(game.pupils, 2))

    def friction(a: Pupil, b: Pupil) -> int:
        are_twins = a.avatar is not None and a.avatar == b.avatar
        return _SAME_ANIMAL * are_twins + _MET_BEFORE * met[a.id, b.id] ** 2

    return friction


def _spread(sizes: Sequence[int], room: int) -> list[list[int]]:
    """Each device, the largest first, goes to the first table that has room for it."""
    tables: list[list[int]] = []
    for index in sorted(range(len(sizes)), key=lambda index: -sizes[index]):
        fitting = (t for t in tables if sum(sizes[other] for other in t) + sizes[index] <= room)
        if (table := next(fitting, None)) is None:
            tables.append(table := [])
        table.append(index)
    return tables


def _mix(
    tables: list[list[int]],
    devices: Sequence[Party],
    room: int,
    earlier: Sequence[ClassGame],
    rng: Random,
) -> None:
    """Swaps and moves devices at random, and keeps each change that is no worse."""
    friction = _friction(earlier)
    between = [
        [sum(friction(*pair) for pair in product(one, other)) for other in devices]
        for one in devices
    ]

    def cost(table: list[int]) -> float:
        count = sum(len(devices[index]) for index in table)
        if not table or (count > room and len(table) > 1):
            return float("inf")
        frictions = sum(between[a][b] for a, b in combinations(table, 2))
        return _ALONE * (count == 1) + _CROWDING * count**2 + frictions

    costs = list(map(cost, tables))
    for _ in range(_TRIES_PER_DEVICE * len(devices) if len(tables) > 1 else 0):
        here, there = rng.randrange(len(tables)), rng.randrange(len(tables))
        if here == there:
            continue
        one, other = tables[here].copy(), tables[there].copy()
        moved = one.pop(rng.randrange(len(one)))
        if rng.random() < 0.8:
            one.append(other.pop(rng.randrange(len(other))))
        other.append(moved)
        new = cost(one), cost(other)
        if sum(new) <= costs[here] + costs[there]:
            tables[here], tables[there] = one, other
            costs[here], costs[there] = new
