"""The editions' queries, on SQLite and PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tablee.storage import editions, owner
from tablee.storage.database import open_database
from tablee.storage.editions import Change, Hashes, Room, StoredEdition, StoredPiece

ROOM = Room(editions=2, picture_bytes=1000)
PICTURE = bytes(range(256))


def edition(id="a", picture=PICTURE):
    pieces = {"M1": StoredPiece("Zoé 🐱", "'); --", picture=picture)}
    return StoredEdition(
        id, "hunt", "Été", "a\nb", {"copies": [7, 5, 3, 1]}, Hashes("m", "e"), pieces
    )


@pytest.fixture
def connect(tmp_path, database_url):
    """Each call stands for another server process: a way to run queries in transactions."""
    with ExitStack() as stack:

        def connect():
            database = stack.enter_context(closing(open_database(tmp_path, database_url)))

            def run(query, *arguments):
                with database.transaction() as connection:
                    return query(connection, *arguments)

            return run

        yield connect


@pytest.fixture
def run(connect):
    run = connect()
    run(editions.create, edition(), ROOM)
    return run


def test_an_edition_comes_back_whole_after_a_restart(run, connect):
    found = connect()(editions.load, "a", True)
    assert (found.name, found.credits, found.options) == ("Été", "a\nb", {"copies": [7, 5, 3, 1]})
    piece = found.pieces["M1"]
    assert (piece.name, piece.power, piece.picture) == ("Zoé 🐱", "'); --", PICTURE)
    (summary,) = run(editions.summaries)
    assert (summary["pictures"], summary["bytes"], bool(summary["revoked"])) == (1, 256, False)


def test_of_many_who_change_the_same_thing_at_once_one_succeeds(run, connect):
    def rename(number, run):
        try:
            run(editions.change_words, "a", "A1", {"name": Change(None, str(number))})
        except editions.ChangedMeanwhile:
            return None
        return str(number)

    with ThreadPoolExecutor(6) as threads:
        outcomes = threads.map(rename, range(6), [connect() for _ in range(6)])
    assert [name for name in outcomes if name] == [run(editions.load, "a").pieces["A1"].name]


def test_a_full_workshop_refuses_more_and_keeps_what_it_has(run):
    version = run(editions.load, "a").pieces["M1"].version
    with pytest.raises(editions.NoRoom):
        run(editions.change_picture, "a", "M1", version, bytes(1001), ROOM)
    with pytest.raises(editions.NoRoom):
        run(editions.create, edition("b", bytes(745)), ROOM)
    run(editions.create, edition("b", bytes(744)), ROOM)
    with pytest.raises(editions.NoRoom):
        run(editions.create, edition("c", None), ROOM)
    assert run(editions.load_picture, "a", "M1").picture == PICTURE


def test_a_piece_is_held_by_its_first_visitor_until_it_leaves_or_falls_silent(run):
    def holders(now):
        return {piece: device for piece, (device, _) in run(editions.visitors, "a", now).items()}

    run(editions.visit, "a", "zoe", "M1", 0)
    run(editions.visit, "a", "leo", "M1", 1)
    assert holders(2) == {"M1": "zoe"}
    run(editions.visit, "a", "zoe", "M2", 3)
    assert holders(4) == {"M2": "zoe"}
    run(editions.visit, "a", "leo", "M2", 3 + editions.VISIT_SECONDS)
    assert holders(4 + editions.VISIT_SECONDS) == {"M2": "leo"}


@pytest.mark.parametrize(
    "erase", [(editions.erase, "a"), (owner.erase_everything,)], ids=["one", "all"]
)
def test_erasing_leaves_no_picture(run, erase):
    run(editions.visit, "a", "zoe", "M1", 0)
    run(*erase)
    assert run(editions.load_picture, "a", "M1").picture is None
    assert run(editions.visitors, "a", 0) == {}
    with pytest.raises(editions.NoSuchEdition):
        run(editions.load, "a")
