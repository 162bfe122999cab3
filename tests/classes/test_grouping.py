"""Who sits with whom."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tablee.classes.classroom import ClassGame, Plan, Pupil
from tablee.classes.grouping import make_tables, regroup
from tests.support.school import ANIMALS


def devices_of(sizes):
    ids = iter(range(1, 100))
    numbered = [[next(ids) for _ in range(size)] for size in sizes]
    return [[Pupil(i, None, ANIMALS[i % 8], d[0]) for i in d] for d in numbered]


def play_rounds(devices, size, count, seed):
    games, rng = [], Random(seed)
    for number in range(count):
        lineups = make_tables(devices, size, 0, games, rng)
        games += [ClassGame(0, number, Plan("dice"), lineup) for lineup in lineups]
    return games


@pytest.mark.parametrize("seed", range(40))
def test_everyone_sits_once_and_a_device_stays_at_one_table(seed):
    rng = Random(seed)
    devices = devices_of([rng.choice([1, 1, 1, 2, 3, 4]) for _ in range(rng.randint(1, 14))])
    size, bots = rng.randint(2, 4), rng.randint(0, 1)
    lineups = make_tables(devices, size, bots, [], rng)
    seated = sorted(pupil for lineup in lineups for pupil in lineup if pupil)
    assert seated == [pupil.id for device in devices for pupil in device]
    for lineup in lineups:
        here = [device for device in devices if device[0].id in lineup]
        assert {pupil.id for device in here for pupil in device} == set(lineup) - {None}
        assert len(lineup) == max(size, *map(len, here))
        assert len(here) == 1 or lineup.count(None) >= bots


@pytest.mark.parametrize(
    ("pupils", "size", "tables"), [(30, 3, {3: 10}), (31, 3, {3: 9, 2: 2}), (5, 4, {3: 1, 2: 1})]
)
def test_tables_are_few_and_nobody_is_left_alone_with_bots(pupils, size, tables):
    lineups = make_tables(devices_of([1] * pupils), size, 0, [], Random(1))
    assert Counter(size - lineup.count(None) for lineup in lineups) == tables


def test_new_opponents_never_cost_a_pupil_all_company():
    games = play_rounds(devices_of([2, 1, 1]), 3, 6, seed=0)
    assert {game.pupils.count(None) for game in games} == {1}


@pytest.mark.parametrize("seed", range(3))
def test_thirty_pupils_meet_new_opponents_and_no_twin_animal_for_five_rounds(seed):
    games = play_rounds(devices_of([1] * 30), 3, 5, seed)
    pairs = [frozenset(pair) for game in games for pair in combinations(game.pupils, 2)]
    assert len(set(pairs)) == len(pairs) == 150
    assert all(len({pupil % 8 for pupil in game.pupils}) == 3 for game in games)


def test_four_on_one_tablet_each_start_once_in_four_rounds():
    games = play_rounds(devices_of([4]), 4, 4, seed=0)
    assert sorted(game.pupils[0] for game in games) == [1, 2, 3, 4]


@pytest.mark.parametrize("seed", range(3))
def test_in_a_class_starting_goes_round(seed):
    games = play_rounds(devices_of([1] * 30), 3, 3, seed)
    starts = Counter(game.pupils[0] for game in games)
    assert len(starts) >= 25
    assert max(starts.values()) <= 2


@pytest.mark.parametrize("seed", range(10))
def test_ten_pupils_on_four_devices_seldom_meet_twice(seed):
    parties, games, rng = devices_of([3, 3, 2, 2]), [], Random(seed)
    for number in range(3):
        parties = regroup(parties, games, rng)
        assert list(map(len, parties)) == [3, 3, 2, 2]
        lineups = make_tables(parties, 3, 0, games, rng)
        games += [ClassGame(0, number, Plan("dice"), lineup) for lineup in lineups]
    pairs = [pair for game in games for pair in combinations(sorted(filter(None, game.pupils)), 2)]
    assert (len(pairs), len(set(pairs)) >= 22) == (24, True)
