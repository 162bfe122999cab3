"""What only the rules of our two games can tell: no piece is lost, and which moves are hidden."""

import dataclasses
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.core.registry import find_game
from tests.support.setups import every_setup, random_matches


def dice_pieces_are_conserved(match):
    view = match.view(None)
    placed = [sum(row[seat] is not None for row in view.rows) for seat in range(match.players)]
    assert sum(placed) == sum(move.startswith("score") for move in match.moves)
    assert max(placed) <= view.turns
    assert not match.is_over or set(placed) == {view.turns}
    for row in view.rows:
        cells = list(filter(None, row))
        assert len(set(cells)) == len(cells)
    assert len(view.dice) == 5 if view.step == "choose" else len(view.dice) < 5


def hunt_pieces_are_conserved(match):
    state, copies = match.state, match.setup.options["copies"]
    deck, public = state.deck, state.public
    fixed = [placed.card for placed in (*deck.under, deck.peeked) if placed]
    places = [deck.shuffled, fixed, public.pile, public.discards, *public.won, *state.hands]
    cards = Counter(card for place in places for card in place)
    box = {f"{kind}{n}": count for kind in "MAS" for n, count in enumerate(copies, start=1)}
    assert cards == +Counter(box)
    assert len(set(public.hunters)) == len(public.hunters)


def hunt_move_is_hidden(before, move, seat):
    """Written from the rules of the game, and not from the filter under test."""
    verb, actor = move.split()[0], before.state.turn
    if verb in ("give", "take"):
        return seat not in (actor, (actor + 1) % before.players)
    return verb in ("deal", "draw", "peek", "bury") and seat != actor


CONSERVATION = {"dice": dice_pieces_are_conserved, "hunt": hunt_pieces_are_conserved}
IS_HIDDEN = {"hunt": hunt_move_is_hidden}


def for_every_setup(test):
    seeded = settings(derandomize=True, database=None, deadline=None, max_examples=3)
    cases = [case for game in CONSERVATION for case in every_setup(game)]
    names = [
        "-".join(map(str, (game, players, *options.values()))) for game, players, options in cases
    ]
    each = pytest.mark.parametrize(("game", "players", "options"), cases, ids=names)
    return each(seeded(given(seed=st.integers(0, 2**32))(test)))


def choices(match):
    return match.legal_moves or [outcome for outcome, _ in match.outcomes]


@for_every_setup
def test_pieces_are_conserved_and_the_highest_score_wins(game, players, options, seed):
    for match in random_matches(game, players, options, seed):
        CONSERVATION[game](match)
    assert {match.scores[seat] for seat in match.winners} == {max(match.scores)}


@for_every_setup
def test_a_seat_sees_the_same_whatever_is_hidden_from_it(game, players, options, seed):
    rng = Random(seed)
    matches = list(random_matches(game, players, options, seed))
    if not find_game(game).has_secrets:
        for seat in range(players):
            match = rng.choice(matches)
            assert dataclasses.replace(match.view(seat), seat=None, legal=()) == match.view(None)
            assert match.events(seat) == match.events(None)
        return
    compared = 0
    for seat in (*range(players), None):
        hidden = [
            index
            for index, (before, after) in enumerate(pairwise(matches))
            if IS_HIDDEN[game](before, after.moves[-1], seat)
        ]
        for index in rng.sample(hidden, 5):
            compared += compare_with_a_twin(matches[index:], seat, rng)
    assert compared > 0


def compare_with_a_twin(matches, seat, rng):
    """Change the first move's hidden card, then follow the game for as long as that is legal."""
    verb = matches[1].moves[-1].split()[0]
    others = [move for move in choices(matches[0]) if move.startswith(f"{verb} ")]
    twin = matches[0].play(rng.choice(others))
    if twin == matches[1]:
        return 0
    for match, following in zip(matches[1:], [*matches[2:], None], strict=True):
        assert (twin.view(seat), twin.scores) == (match.view(seat), match.scores)
        if following is None or following.moves[-1] not in choices(twin):
            break
        twin = twin.play(following.moves[-1])
    assert twin.events(seat) == match.events(seat)
    return 1
