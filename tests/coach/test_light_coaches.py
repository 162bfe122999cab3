"""The coaches that need no kernel: sound advice, under any rules, on the standard library."""

import subprocess
import sys
from random import Random

import pytest

import tablee
from tablee.coach.review import review
from tablee.core.registry import find_game
from tablee.games.hunt import light_coach
from tablee.games.hunt.actions import ACTIONS
from tests.coach.coached_games import played
from tests.hunt.positions import invented

FEW_TURNS = 100


def choices(match):
    position = tablee.Match.begin(match.setup)
    for move in match.moves:
        if len(position.legal_moves) > 1:
            yield position, move
        position = position.play(move)


@pytest.mark.parametrize("game", ["dice", "hunt"])
def test_a_follower_gives_up_less_than_medium(game):
    light, lost = find_game(game).light_coach(), {"light": 0, "medium": 0}
    games = [played(game, ["medium"] * 2, seed) for seed in range(8 if game == "dice" else 2)]
    for position, move in (choice for match in games for choice in choices(match)):
        values = tablee.analyse(position).values
        hint = light.hint(position.view(position.to_act), 0)
        lost["light"] += max(values.values()) - values[hint.move]
        lost["medium"] += max(values.values()) - values[move]
        assert hint.exact != hint.reason.en.endswith("It's only an estimate.")
        if hint.exact:
            assert values[hint.move] == pytest.approx(max(values.values()))
    assert lost["light"] < lost["medium"]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_what_the_light_dice_coach_calls_exact_is(players):
    game, exact = find_game("dice"), 0
    for position, _ in choices(played("dice", ["easy"] * players, 1, turns=2)):
        light = game.light_coach().prospects(position.state, 0)
        if light.exact:
            exact += 1
            assert light.values == pytest.approx(game.coach().prospects(position.state, 0).values)
    assert exact


@pytest.mark.parametrize("action", ACTIONS)
def test_a_game_with_any_power_is_advised_and_reviewed(action, monkeypatch):
    monkeypatch.setattr(light_coach, "TURNS", FEW_TURNS)
    match = played("hunt", ["random"] * 4, 1, powers=invented(1, action))
    found = review(match.record(), seed=1, is_light=True)
    for step in found.steps[:-1]:
        assert sum(step.prospects.values) == pytest.approx(1)
        view = step.match.view(step.choice.seat)
        assert light_coach.hint(view, 1).move in view.legal
    shares = [(seat in match.winners) / len(match.winners) for seat in range(4)]
    assert [balance.end for balance in found.balances] == shares


def test_a_deal_keeps_what_the_seat_knows_and_loses_no_card():
    for position, _ in choices(
        played("hunt", ["random"] * 4, 2, powers=invented(2, "spy", "bury"))
    ):
        view, (shuffled, under, peeked) = position.view(position.to_act), position.state.deck
        dealt = next(light_coach._deals(view, Random(0)))
        hands = list(map(list, dealt.hands))
        deck = [one.card for one in (*reversed(dealt.deck.under), dealt.deck.peeked) if one]
        true = [*shuffled, *(placed.card for placed in (*under, peeked) if placed)]
        assert sorted(sum(hands, deck)) == sorted(sum(map(list, position.state.hands), true))
        assert (tuple(hands[view.seat]), tuple(map(len, hands))) == (view.hand, view.hand_sizes)
        assert all(set(known) <= set(hand) for known, hand in zip(view.known, hands, strict=True))
        for seen, card in zip(reversed(view.under), deck, strict=False):
            assert seen in (None, card)


def test_a_review_needs_only_the_standard_library():
    lines = [played(game, ["medium"] * 3, 1).record().to_line() for game in ("dice", "hunt")]
    script = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "numba", "orjson", "pydantic"]))
from tablee.coach.pages import review_as_json
from tablee.games.hunt import light_coach
light_coach.TURNS = 100
for line in sys.argv[1:]:
    assert b'"exact":false' in review_as_json(line, is_light=True)
"""
    subprocess.run([sys.executable, "-c", script, *lines], check=True)


def test_looking_is_worth_something_and_never_less_than_passing():
    gains = [
        light_coach.analyse(position.view(position.to_act), 0).values
        for position, move in choices(played("hunt", ["medium"] * 4, 1))
        if move == "look"
    ]
    assert min(values["look"] - values["pass"] for values in gains) >= 0
    assert max(values["look"] - values["pass"] for values in gains) > 0
