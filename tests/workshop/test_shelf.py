"""A drawing is never lost, whatever pupils do and in whatever order."""

from random import Random

import pytest

from tablee.workshop.changes import Change, with_drawing, with_kept_picture, with_piece, with_sound
from tablee.workshop.changes import with_picture as put
from tablee.workshop.edition import Custom, Edition
from tablee.workshop.stored import Hashes, StoredEdition, from_json, to_json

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
    assert from_json(to_json(stored)) == stored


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


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ([(None, "a", 1), (None, "b", 2), (None, "a", 1)], "b"),
        ([(None, "b", 2), (None, "a", 1)], "b"),
        ([(None, "a", 1), (None, "b", 2), (None, "a", 3)], "a"),
        ([(None, "a", 0), (None, "b", 0), (None, "a", 0)], "b"),
        ([(None, "a", 0), (None, "b", 0), ("b", "a", 0)], "a"),
    ],
    ids=["sent again", "late", "undone", "uncounted, sent again", "uncounted, undone"],
)
def test_an_earlier_state_of_a_drawing_never_erases_a_later_one(sent, kept):
    stored = EMPTY
    for was, now, state in sent:
        stored = with_drawing(stored, "M1", Change(was, now), "z", state)
    assert (stored.versions, stored.shelf) == ({"M1": kept}, ())


def test_a_drawing_takes_its_words_and_its_sound_to_the_shelf_and_back():
    signed = {"name": Change(None, "Citron"), "artist": Change(None, "Zoé")}
    stored = with_sound(with_piece(put(EMPTY, "M1", Change(None, "z")), "M1", signed), "M1", "roar")
    stored = with_sound(put(stored, "M1", Change("z", None)), "M1", None)
    assert stored.files == {"z", "roar"}
    stored = with_kept_picture(stored, "A2", Change(None, "z"))
    assert stored.edition.pieces["A2"] == Custom("Citron", artist="Zoé")
    assert (stored.sounds, stored.labels, stored.shelf) == ({"A2": "roar"}, {}, ())
