import math
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

import tablee
from tablee.compute.jit import entry
from tablee.core.game import CHANCE
from tablee.games.dice import bots, rules
from tablee.games.dice.kernels import board, scratch, tables
from tablee.games.dice.notation import FACES, split
from tablee.games.dice.view import event
from tests.dice.positions import SETUPS, decisions, played, seen, setup_name, steps

LEVELS = ["random", "easy", "medium", "expert:64"]


def line_ups(players):
    """Every level plays."""
    return [(LEVELS * 2)[first : first + players] for first in range(0, 4, players)]


def assert_replays(batch, players, options):
    moves = fives = tiebreaks = 0
    for number, record in enumerate(batch.records):
        match = tablee.replay(tablee.Record("dice", 1, players, options, tuple(record)))
        assert match.moves == tuple(record)
        assert match.scores == tuple(batch.scores[number])
        assert match.winners == tuple(np.flatnonzero(batch.won[number]))
        history = list(steps(players, options, record))
        moves += sum(state.to_act != CHANCE for state, _ in history)
        tiebreaks += any(state.board.tied for state, _ in history)
        lucky = [s for s, move in history if event(s, move, None).get("five_of_a_kind")]
        fives += len({state.board.turns_played for state in lucky})
    games = len(batch.records)
    assert games == len(batch.scores)
    assert batch.moves == moves
    assert batch.tallies == {
        "five-of-a-kind": (fives, games * players * options["turns"]),
        "tie-break": (tiebreaks, games),
    }


@pytest.mark.parametrize(("players", "options"), SETUPS, ids=setup_name)
def test_the_readable_rules_replay_the_kernels_games(players, options):
    for names in [*line_ups(players), ["random"] * players]:
        assert_replays(played(names, 12, **options), players, options)


def test_a_record_holds_a_tie_break_of_any_length():
    options = {"turns": 1, "scoring": "free"}
    batches = [played(["medium"] * 4, range(n, n + 1), **options) for n in range(200)]
    assert max(len(batch.records[0]) for batch in batches) > 4 * 7 + 8
    for batch in batches:
        assert_replays(batch, 4, options)


@entry
def scorable_slots(taken, placed, seat, throw, is_last, most):
    least = board.least_counts(board.crowding_for(taken, placed, seat))
    return board.scorable(least, throw, is_last, most)


@pytest.mark.parametrize(("players", "options"), SETUPS, ids=setup_name)
def test_the_kernels_offer_the_same_moves_as_the_readable_rules(players, options):
    for state, _, _ in decisions(["random"] * players, 25, **options):
        if state.step == "choose":
            slots = sorted(FACES, key=lambda face: face != state.enchanted)
            taken, placed, _ = board.pack([state.board.rows[FACES.index(face)] for face in slots])
            throw = tables.NUMBER[tuple(sorted(map(slots.index, state.dice)))] - tables.KEEPS
            is_last, most = state.throws == 3, state.board.must_score_most
            rows = scorable_slots(taken, placed, state.turn, throw, is_last, most)
            offered = [("score", (face,)) for slot, face in enumerate(slots) if rows >> slot & 1]
            for kept in () if is_last else tables.PARTS[throw, : tables.PART_COUNT[throw]]:
                offered.append(("keep", tuple(sorted(slots[slot] for slot in tables.HANDS[kept]))))
            assert sorted(offered) == sorted(map(split, rules.legal_moves(state)))


class Picks(Random):
    """Makes a bot's one random choice, in turn, each that it can be."""

    def __init__(self, index):
        self.index = index

    def choice(self, among):
        return among[self.index % len(among)]

    def randrange(self, stop):
        return self.index % stop


@pytest.mark.parametrize(("players", "options"), SETUPS, ids=setup_name)
def test_kernel_bots_play_as_the_python_bots_do(players, options):
    for names in line_ups(players):
        for state, move, name in decisions(names, 3, seed=1, **options):
            if name != "random":
                bot, view = tablee.bot("dice", name), seen(state)
                assert any(bot(view, Picks(index)) == move for index in range(6)), (name, state)


def assert_as_likely(chances, happened):
    spread = math.sqrt(sum(chance * (1 - chance) for chance in chances))
    assert spread > 5
    assert abs(sum(chances) - happened) < 4 * spread


@pytest.mark.parametrize("name", ["random", "easy"])
def test_kernel_bots_draw_their_choices_with_the_python_bots_odds(name):
    chances, firsts = {}, Counter()
    for state, move, _ in decisions([name] * 2, 600):
        view = seen(state)
        moves = view.legal if name == "random" else [bots.easy_move(view, w) for w in range(6)]
        for end in (0, -1):
            kind = state.throws, end
            chances.setdefault(kind, []).append(moves.count(moves[end]) / len(moves))
            firsts[kind] += move == moves[end]
    for kind in chances:
        if name == "random" or kind[0] < 3:
            assert_as_likely(chances[kind], firsts[kind])


@pytest.mark.parametrize("name", LEVELS)
def test_the_dice_are_fair_to_every_bot(name):
    options, thrown = {"turns": 6, "scoring": "free"}, Counter()
    for record in played([name] * 2, 300).records:
        for state, move in steps(2, options, record):
            if state.to_act == CHANCE:
                faces = split(move)[1]
                thrown.update([*faces, *["wild"] * faces.count(state.enchanted)])
    dice = thrown.total() - thrown["wild"]
    for face in [*FACES, "wild"]:
        assert_as_likely([1 / 6] * dice, thrown[face])


def test_medium_alone_averages_the_solved_score():
    scores = played(["medium"], 400_000, keep_records=False).scores
    assert scores.mean() == pytest.approx(19.967665, abs=4 * scores.std() / len(scores) ** 0.5)


def test_two_experts_split_their_wins_as_solved():
    won = played(["expert"] * 2, 30_000, keep_records=False, turns=2).won[:, 0]
    assert_as_likely([0.509640267] * len(won), won.sum())


def test_a_game_depends_only_on_its_seed_and_number():
    whole = played(LEVELS, 60, seed=-7)
    cuts = [range(1), range(1, 1), range(1, 22), range(22, 60)]
    with ThreadPoolExecutor(4) as threads:
        parts = list(threads.map(lambda games: played(LEVELS, games, seed=-7), cuts))
    assert [record for part in parts for record in part.records] == whole.records
    unrecorded = played(LEVELS, 60, seed=-7, keep_records=False)
    assert (unrecorded.scores == whole.scores).all() and (unrecorded.won == whole.won).all()
    assert unrecorded.moves == whole.moves and not unrecorded.records
    assert played(LEVELS, 60, seed=8).records != whole.records


def test_a_scratch_that_fills_up_forgets_and_plays_the_same():
    before = played(["medium"] * 4, 200).records
    with scratch.borrowed_scratch() as full:
        full["keys"], full["cached_turns"] = 0, scratch.TURN_CACHE - 20
    assert played(["medium"] * 4, 200).records == before
    assert full["cached_turns"] < scratch.TURN_CACHE // 2
