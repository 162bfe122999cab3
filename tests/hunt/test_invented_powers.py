"""The `powers` option: what it accepts, what it says, and what each seat learns."""

import json
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

import tablee
from tablee.core.descriptions import describe_game_with
from tablee.games.hunt import bots, learning
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.tiles import USUAL, Power
from tablee.games.hunt.wording import sentence
from tests.hunt.positions import invented, position
from tests.support.setups import finished_match, random_matches

HANDS = "M1 M2 A3 S1 S4 / A1 A1 A2 M3 S2"
SECRETIVE = ("spy", "bury", "extra", "give", "look")


@pytest.mark.parametrize(
    ("powers", "named"),
    [
        ([], "JSON object"),
        ({"fox": None}, "fox"),
        ({"trader": "spy"}, "spy"),
        ({"trader": {}}, "no do tile"),
        ({"trader": {"do": "fly"}}, "fly"),
        ({"trader": {"do": "spy", "where": "M"}}, "where"),
        ({"trader": {"do": "spy", "cards": "M"}}, "cards"),
        ({"trader": {"do": "bonus", "when": "M"}}, "when"),
        ({"trader": {"do": "spy", "when": "M0"}}, "M0"),
        ({"trader": {"do": "spy", "when": "A4S1"}}, "A4S1"),
        ({"trader": {"do": "spy", "when": ["M"]}}, "when"),
        ({"trader": None, "tracker": None}, "only 2 are out of the box"),
    ],
)
def test_a_bad_power_is_refused_by_name(powers, named):
    with pytest.raises(tablee.SetupError, match=named):
        tablee.start("hunt", 3, powers=powers)


def test_powers_read_as_people_type_them():
    match = tablee.start("hunt", powers={"Trader": {"DO": "Give ", "when": "as 4", "cards": 12}})
    tiles = {"do": "give", "when": "AS4", "cards": "12"}
    assert match.record().options["powers"] == {"trader": tiles}


def test_without_hunters_the_box_may_hold_them_all():
    assert finished_match("hunt", 4, hunters=False, powers=dict.fromkeys(USUAL)).is_over


def test_our_hunters_are_four_values_of_the_option():
    usual, spelt = finished_match("hunt", 4), finished_match("hunt", 4, powers=dict(USUAL))
    assert usual.state == spelt.state
    assert "powers" not in tablee.start("hunt", powers={}).record().options


@pytest.mark.parametrize(
    ("tiles", "french"),
    [
        ({"do": "spy"}, "Tu peux regarder les cartes du joueur suivant."),
        (
            {"do": "bonus", "cards": "124"},
            "Chaque fois que tu gagnes un 1, un 2 ou un 4, tu marques 1 point de plus.",
        ),
        (
            {"do": "boost", "when": "AS4", "cards": "MA23"},
            "Si un animal 4 ou un saucisson 4 est sur la pile, un monstre ou un animal "
            "numéro 2 ou 3 de ta main compte 1 de plus pour gagner la pile.",
        ),
    ],
)
def test_a_power_is_one_sentence(tiles, french):
    assert sentence(Power.of(tiles)).fr == french


def test_different_powers_read_differently_and_in_an_editions_words():
    powers = {Power.of(tiles) for seed in range(100) for tiles in invented(seed).values()}
    assert {power.do for power in powers} == set(ACTIONS)
    assert len({sentence(power).en for power in powers}) == len(powers)
    assert all(Power.of(power.tiles()) == power for power in powers)
    words = {"term.animal": "sirène", "term.animal_gender": "f"}
    assert "Si une sirène est" in sentence(Power.of({"do": "spy", "when": "A"})).say("fr", words)


def test_a_description_follows_the_options():
    powers = {"trader": None, "tracker": {"do": "steal", "cards": "MAS1"}}
    game = describe_game_with("hunt", json.dumps({"powers": powers}))
    pieces = {piece["id"]: piece for piece in game["pieces"]}
    assert game["seat_counts"] == [2, 3]
    assert "powers" not in [option["id"] for option in game["options"]]
    assert [name for name, piece in pieces.items() if piece["in_box"]] == ["trader"]
    assert pieces["tracker"]["tiles"] == {"do": "steal", "cards": "1"}
    assert pieces["tracker"]["note"]["en"] == "You may take a 1 from what the next player has won."


def test_a_spy_remembers_each_card_until_it_may_have_left():
    match = position(HANDS, "A2", "trader trapper", ["spy"], powers={"trader": {"do": "spy"}})
    assert match.view(0).known[1] == ("A1", "A1", "A2", "M3", "S2")
    assert [match.events(seat)[-1]["hand"] for seat in (1, None)] == [None, None]
    for move in ("draw S3", "play M2", "bury A2", "draw A4"):
        match = match.play(move)
    assert match.view(0).known[1] == ("A1", "M3", "S2"), "only a small animal could be buried"
    assert match.play("draw A4").play("play S2").view(0).known[1] == ("A1", "M3")


def test_a_theft_tells_what_each_side_gains_and_loses():
    powers = {"trader": {"do": "steal"}, "tracker": {"do": "bonus"}}
    moves = ["draw S2", "play A3", "draw S3", "play M3", "steal A3"]
    match = position(HANDS, "A4", "trader tracker", moves, powers=powers)
    theft = {"type": "steal", "seat": 0, "from": 1, "card": "A3", "points": 3, "lost": 4}
    assert (match.events(None)[-1], match.scores) == (theft, (3, 5))


@pytest.mark.parametrize("seed", range(24))
def test_a_seat_knows_only_what_is_true_and_what_it_saw(seed):
    rng, players = Random(seed), 2 + seed % 3
    powers = invented(seed, "spy", *rng.sample(SECRETIVE, 3)) if seed % 2 else invented(seed)
    matches = list(random_matches("hunt", players, {"powers": powers}, seed))
    for before, after in pairwise(matches):
        verb, actor, rules = after.moves[-1].split()[0], before.state.turn, after.setup.rules
        witnesses = {actor, (actor + 1) % players} if verb == "take" else {actor}
        for seat in (*range(players), None):
            for known, hand in zip(after.view(seat).known, after.state.hands, strict=True):
                assert Counter(known) <= Counter(hand)
            if verb in ("deal", "draw", "peek", "bury", "give", "take", "spy"):
                event = rules.event(before.state, after.moves[-1], seat)
                shown = [event.get(key) for key in ("card", "taken", "hand")]
                assert any(shown) == (seat in witnesses)
    # Another game that gives a seat the same events gives it the same view, whatever it hides.
    for seat in range(players):
        length = rng.randrange(30, len(matches))
        match = matches[length]
        seen = list(zip([m.view(seat) for m in matches[:length]], match.events(seat), strict=True))
        twin = matches[0]
        for move in learning.resampler(seen, match.view(seat))(rng):
            twin = twin.play(move)
        assert twin.moves != match.moves
        assert (twin.events(seat), twin.view(seat)) == (match.events(seat), match.view(seat))


@pytest.mark.parametrize(
    ("power", "then", "choices"),
    [
        ({"do": "swap"}, [], ["pass"]),
        ({"do": "bury", "cards": "AS"}, [], ["bury S1"]),
        ({"do": "extra"}, [], ["extra"]),
        ({"do": "extra"}, ["extra", "draw A1"], ["bury A1", "bury M1", "bury S1"]),
        ({"do": "steal"}, ["draw S3", "play M2", "draw S3", "play S2"], ["steal M2"]),
    ],
)
def test_medium_uses_each_power_by_a_simple_rule(power, then, choices):
    powers = {"trader": power, "tracker": {"do": "bonus"}}
    match = position(HANDS, "A2", "trader tracker", then, powers=powers)
    assert list(bots.medium_choices(match.view(0))) == choices
