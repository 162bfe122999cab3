"""The kernels in lockstep with the readable rules, for every option, hunter and seat count."""

from collections import Counter
from itertools import permutations
from random import Random

import numpy as np
import pytest

import tablee
from tablee.games.hunt import batch, bots, encoding, expert
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.cards import CARDS, HAND_SIZE, HUNTERS
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.kernels import games as kernel
from tablee.games.hunt.kernels import table
from tablee.games.hunt.state import power_of
from tests.hunt.positions import complete, decisions, invented, played, specs
from tests.support.setups import every_setup

PLAYOUTS = 8
LEVELS = ["random", "easy", "medium", f"expert:{PLAYOUTS}"]
SETUPS = [(players, options) for _, players, options in every_setup("hunt")]
SETUPS += [(2, complete(2, copies=(16, 0, 0, 0))), (4, complete(4, copies=(0, 1, 0, 15)))]


def setup_name(value):
    return "-".join(map(str, value.values())) if isinstance(value, dict) else value


def traced(names, options, games, seed=1):
    plan = batch.make_plan(options, specs(names), seed)
    traces = batch.blank_traces(len(names), games)
    return plan, traces, batch.run(plan, range(games), traces)


def choices_in(trace):
    """The legal moves and the move made, as bits, wherever a seat chose."""
    steps = trace[table.TABLE_ROWS :].reshape(-1, kernel.FACTS).tolist()
    return [(step[kernel.LEGAL], step[kernel.MOVE]) for step in steps if step[kernel.MOVE]]


def open_to(name, match, plan, number):
    """The moves that this bot may make there, by its readable self, which only has a view."""
    view = match.view(match.to_act)
    if name in ("easy", "medium"):
        return getattr(bots, f"{name}_choices")(view)
    if name == "random":
        return view.legal
    if len(view.legal) == 1 or view.legal[0] in expert.COSTLESS:
        return view.legal[:1]
    sight = encoding.sight(view)
    seed = kernel.decision_seed(plan.seed, number, sight.step, sight.size)
    return [expert.weigh(view, PLAYOUTS, int(seed)).move]


def uses_in(end):
    """A hunter's name for each time that its power was used, or made a difference."""
    view = end.view(None)
    for event in end.events(None):
        action = power_of(view, event["seat"]).do
        is_boosted = event["type"] == "capture" and not view.house_rules.beats(
            event["card"], event["won"][-1]
        )
        if event["type"] == action or is_boosted:
            yield view.hunters[event["seat"]]
    for hunter, won, score in zip(view.hunters, view.won, end.scores, strict=False):
        yield from [hunter] * (score - view.house_rules.total(won))


def assert_in_lockstep(names, options, games):
    players = len(names)
    plan, traces, results = traced(names, options, games)
    counts = Counter()
    for number in range(games):
        trace = batch.trace_of(traces, players, number)
        record = batch.record(HouseRules.of(options), players, trace.tolist())
        chosen = decisions(players, options, record)
        for (match, move), (legal, made) in zip(chosen, choices_in(trace), strict=True):
            assert (legal, made) == (
                sum(map(encoding.bit_of, match.legal_moves)),
                encoding.bit_of(move),
            )
            assert move in open_to(names[(match.to_act - number) % players], match, plan, number)
            counts["moves"] += 1
        end = tablee.replay(tablee.Record("hunt", 1, players, options, tuple(record)))
        assert end.scores == tuple(results.scores[number])
        assert end.winners == tuple(np.flatnonzero(results.won[number]))
        counts.update(event["type"] for event in end.events(None))
        counts.update(uses_in(end))
    names = ("moves", "capture", "discard", *HUNTERS)
    assert list(results.counts) == [counts[name] for name in names]
    return results, counts


@pytest.mark.parametrize(("players", "options"), SETUPS, ids=setup_name)
def test_rules_and_bots_agree_at_every_decision(players, options):
    for first in range(0, len(LEVELS), players):
        assert_in_lockstep((LEVELS * 2)[first : first + players], options, games=4)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_expert_remembers_every_power_just_as_its_view_does(players):
    results, counts = assert_in_lockstep([LEVELS[-1]] * players, complete(players), games=48)
    assert set(results.roles.flat) == set(range(len(HUNTERS)))
    assert min(counts[power] for power in ("slide", "bury", "swap", "take")) > 10


@pytest.mark.parametrize("seed", range(18))
def test_they_agree_with_invented_powers(seed):
    players, rules = 2 + seed % 3, SETUPS[seed * 7 % len(SETUPS)][1]
    powers = invented(seed, *Random(seed).sample([*ACTIONS], 3), [*ACTIONS][seed % 9])
    if players < 4 and seed % 2:
        powers["trapper"] = None
    options = complete(players, **rules | {"hunters": True, "powers": powers})
    for first in range(0, len(LEVELS), players):
        assert_in_lockstep((LEVELS * 2)[first : first + players], options, games=6)


@pytest.mark.parametrize(
    "actions", ["spy bury give look", "spy extra look give", "spy extra swap steal"]
)
def test_a_spying_expert_remembers_just_as_its_view_does(actions):
    powers = dict(zip(HUNTERS, ({"do": action} for action in actions.split()), strict=True))
    if "bury" in actions:
        powers["trapper"]["cards"], powers["trader"]["cards"] = "MA123", "AS"
    for players in (2, 3, 4):
        assert_in_lockstep([LEVELS[-1]] * players, complete(players, powers=powers), games=12)


def test_a_random_thief_picks_evenly_among_many_cards():
    thieves = {
        "tracker": {"do": "steal"},
        "trapper": {"do": "bonus"},
        "trader": None,
        "pilferer": None,
    }
    _, traces, _ = traced(["random"] * 2, complete(2, powers=thieves), 1500)
    legal, made = (
        traces[:, table.TABLE_ROWS + fact :: kernel.FACTS] for fact in (kernel.LEGAL, kernel.MOVE)
    )
    count_bits = np.vectorize(lambda bits: int(bits).bit_count())
    is_wide = count_bits(legal) == 9
    ranks = count_bits(legal[is_wide] & (made[is_wide] - 1))
    assert_even(Counter(ranks.tolist()), range(9))


@pytest.mark.parametrize("name", [*LEVELS[:-1], "expert:64"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_in_a_batch_hidden_cards_change_no_first_move(name, players):
    games = 32 * players
    plan, traces, _ = traced([name] * players, complete(players), games)
    changed = traces.copy()
    # All but seat 0's hand and the two cards that it may draw in its first turn.
    size = table.PACK_SIZE - HAND_SIZE * players - 1
    hidden = [*range(size - 2), *range(table.HANDS + HAND_SIZE, table.HANDS + players * HAND_SIZE)]
    changed[:, hidden] = traces[:, np.roll(hidden, 7)]
    batch.run(plan, range(games), changed, is_stacked=True)
    compared = 0
    for number in range(games):
        one, other = (batch.trace_of(each, players, number) for each in (traces, changed))
        # A pilferer sees the card that he takes, so only his gift comes before any news.
        steps = 1 if one[table.ACTIONS] == table.GIVE else table.STEPS
        moves = table.TABLE_ROWS + kernel.MOVE + kernel.FACTS * np.arange(steps)
        assert list(one[moves]) == list(other[moves])
        compared += choices_in(one) != choices_in(other)
    assert compared == games


def test_a_game_depends_only_on_the_seed_and_its_number():
    whole = played(LEVELS[1:], 150)
    parts = [played(LEVELS[1:], numbers) for numbers in (range(1), range(1, 100), range(100, 150))]
    assert [record for part in parts for record in part.records] == list(whole.records)
    unrecorded = batch.play(complete(3), specs(LEVELS[1:]), 1, range(150))
    assert (unrecorded.scores == whole.scores).all()
    assert played(LEVELS[1:], 150, seed=2).records != whole.records


def assert_even(counts, kinds):
    """Each count is within five standard deviations of an equal share."""
    expected = counts.total() / len(kinds)
    assert set(counts) == set(kinds)
    assert max(abs(count - expected) for count in counts.values()) < 5 * expected**0.5


def test_cards_and_hunters_are_dealt_evenly():
    _, traces, results = traced(["random"] * 4, complete(4), 12_800)
    for row in (table.DECK, table.DECK + 26, table.HANDS, table.HANDS + 19, table.TOP):
        assert_even(Counter(map(encoding.NAMES.get, traces[:, row].flat)), CARDS)
    assert_even(Counter(map(tuple, results.roles.tolist())), list(permutations(range(4))))
