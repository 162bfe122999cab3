"""The first level: its bag is the rules' own, and its answers are counted right."""

import json
from collections import Counter

import pytest

import tablee
from tablee.lab import service


def first_chance(game, verb, **options):
    """How likely each piece is at the rules' first throw or deal."""
    match = tablee.start(game, 2, **options)
    match = match.play(match.legal_moves[0]) if match.legal_moves else match
    chances = Counter()
    for outcome, weight in match.outcomes:
        done, *pieces = outcome.split()
        assert done == verb
        for piece in pieces:
            chances[piece] += weight / len(pieces)
    return chances


@pytest.mark.parametrize(
    ("game", "verb", "options"),
    [
        ("dice", "roll", {}),
        ("hunt", "deal", {"hunters": False}),
        ("hunt", "deal", {"hunters": False, "copies": [8, 5, 3, 0]}),
    ],
)
def test_a_piece_is_as_likely_as_in_a_real_game(game, verb, options):
    draw, real = (
        service.chance({"game": game, "options": options}),
        first_chance(game, verb, **options),
    )
    total = sum(piece["copies"] for piece in draw["bag"])
    assert {piece["id"]: piece["copies"] / total for piece in draw["bag"]} == pytest.approx(real)
    for event in (event for puzzle in draw["puzzles"] for event in puzzle["events"]):
        assert event["chance"] == pytest.approx(sum(real[piece] for piece in event["pieces"]))


@pytest.mark.parametrize(
    ("game", "options", "answers"),
    [
        ("dice", {}, "unlikely certain even impossible likely second same"),
        ("hunt", {}, "unlikely impossible even certain likely same first"),
        (
            "hunt",
            {"copies": [1, 3, 3, 9]},
            "unlikely impossible likely certain unlikely same second",
        ),
        (
            "hunt",
            {"copies": [8, 8, 0, 0]},
            "unlikely impossible impossible certain certain same first",
        ),
    ],
)
def test_the_answers_follow_the_house_rules(game, options, answers):
    puzzles = service.chance({"game": game, "options": options})["puzzles"]
    assert [puzzle["answer"] for puzzle in puzzles] == answers.split()
    for puzzle in puzzles:
        told = puzzle["why"]["fr"] + puzzle["why"]["en"]
        assert not set(told) & set("%{}")


def test_the_reason_counts_sides_and_cards():
    whys = [puzzle["why"]["fr"] for puzzle in service.chance({"game": "hunt"})["puzzles"]]
    assert whys[2].startswith("24 cartes sur 48, c’est juste la moitié.")
    assert whys[6].startswith("16 cartes sur 48, contre 12\u00a0: «\u00a0La carte est un monstre")
    assert "1 face sur 6" in json.dumps(service.chance({"game": "dice"}), ensure_ascii=False)
