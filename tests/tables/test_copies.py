"""At an edition's table a card is the same copy for every seat, and hidden ones stay hidden."""

import json
from pathlib import Path
from random import Random

import pytest

import tablee
from tablee.games.hunt import whereabouts
from tablee.tables.copies import Copies, unmarked, with_secret
from tests.hunt.positions import own_rules


def following(match, lines):
    return Copies(match.setup, whereabouts, lines, "spare")


def every(places):
    return [copy for copies in places.values() for copy in copies]


@pytest.mark.parametrize("seed", range(4))
def test_each_copy_is_in_one_place_and_a_seat_is_told_only_of_its_view(seed):
    rng, options = Random(seed), own_rules(seed, 3, "trade", "rob", "bomb") if seed % 2 else {}
    match = tablee.start("hunt", 3, **options).resolve_chance(rng)
    copies = following(match, with_secret(match.moves))
    sights = [copies.told(seat, 0)[0] for seat in range(3)]
    while not match.is_over:
        seat, move = match.to_act, rng.choice(match.legal_moves)
        twins = [copy for copy in sights[seat][f"hand{seat}"] if move == f"play {unmarked(copy)}"]
        chosen = twins and rng.choice(twins)
        done, match = len(match.moves), match.play(move).resolve_chance(rng)
        copies.lines += [f"play {chosen}" if chosen else move, *match.moves[done + 1 :]]
        told = [copies.told(viewer, len(match.moves) - done) for viewer in range(3)]
        before, sights = sights, [seen for seen, _ in told]
        if chosen and len(sights[0]["pile"]) > 1:
            assert sights[0]["pile"][-1] == chosen
        hands = {copy for seat, seen in enumerate(sights) for copy in seen[f"hand{seat}"]}
        for viewer, (seen, moved) in enumerate(told):
            in_view = whereabouts.in_view(match.view(viewer))
            assert {place: sorted(map(unmarked, seen[place])) for place in seen} == {
                place: sorted(cards) for place, cards in in_view.items()
            }
            assert len(set(every(seen))) == len(every(seen))
            assert all(seen[place] == sights[0][place] for place in ("pile", "won0", "won1"))
            # With own rules, a hand may be known only between two of these steps.
            hidden = hands - {*every(before[viewer]), *every(seen)}
            assert options or not hidden & {copy for some in moved for copy in some}
    assert following(match, copies.lines).told(0, 0) == copies.told(0, 0)


def test_a_drawing_does_not_depend_on_the_other_hand():
    """Unshuffled, her `M1#1` would say that `M1#0` has been dealt to him."""
    options = {"copies": [16, 0, 0, 0], "hunters": False}
    match = tablee.start("hunt", 2, **options).resolve_chance(Random(0))
    hands = [following(match, with_secret(match.moves)).told(1, 0)[0]["hand1"] for _ in range(80)]
    assert len({copy for hand in hands for copy in hand}) >= 15


def test_stored_lines_still_give_each_card_the_same_copy():
    """The sample is never remade: it stands for what people have stored."""
    sample = json.loads((Path(__file__).parent / "data/copies-1.json").read_text(encoding="utf-8"))
    match = tablee.start("hunt", 2, **sample["options"])
    assert following(match, sample["lines"]).history()[-1] == sample["copies"]
