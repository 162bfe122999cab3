"""A drawing is never lost, whatever pupils do and in whatever order."""

from random import Random

import pytest

from tablee.workshop.edition import Edition
from tablee.workshop.stored import Change, Hashes, StoredEdition, with_drawing, with_kept_picture
from tablee.workshop.stored import with_picture as put

EMPTY = StoredEdition("a", Edition("hunt", "x"), Hashes(None, None))
SLOTS = ("M1", "M1b", "M")


@pytest.mark.parametrize("seed", range(20))
def test_the_last_state_of_every_drawing_is_somewhere_and_nothing_else_is(seed):
    rng, stored, latest = Random(seed), EMPTY, {}
    for step in range(80):
        slot, kind = rng.choice(SLOTS), rng.random()
        current = stored.versions.get(slot)
        if kind < 0.7:
            drawing = f"d{rng.randrange(12)}"
            latest[drawing] = f"v{step}"
            was = rng.choice([current, None, "stale"])
            for _ in range(
                rng.choice([1, 2])
            ):  # An answer may be lost, and the picture sent again.
                stored = with_drawing(stored, slot, Change(was, latest[drawing]), drawing)
        elif kind < 0.85 and stored.shelf:
            stored = with_kept_picture(stored, slot, Change(current, rng.choice(stored.shelf)))
        else:
            stored = put(stored, slot, Change(current, None))
        assert stored.pictures == set(latest.values())
        assert not set(stored.shelf) & set(stored.versions.values())


def test_a_drawing_that_was_moved_goes_on_where_it_now_is():
    stored = with_drawing(EMPTY, "M1", Change(None, "zoe"), "z")
    stored = with_drawing(stored, "M1", Change(None, "leo"), "l")
    assert (stored.versions, stored.shelf) == ({"M1": "zoe"}, ("leo",))
    stored = with_kept_picture(stored, "M1b", Change(None, "leo"))
    stored = with_drawing(stored, "M1", Change(None, "leo again"), "l")
    assert (stored.versions, stored.shelf) == ({"M1": "zoe", "M1b": "leo again"}, ())


def test_cropping_one_of_two_uses_of_a_file_leaves_the_other():
    stored = with_drawing(EMPTY, "M1", Change(None, "photo"), "first")
    stored = with_drawing(stored, "M1b", Change(None, "photo"), "second")
    stored = with_drawing(stored, "M1", Change("photo", "cropped"), "first")
    assert stored.versions == {"M1": "cropped", "M1b": "photo"}
