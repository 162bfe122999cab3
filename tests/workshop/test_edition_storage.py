"""The editions' store, on SQLite and PostgreSQL."""

import asyncio
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from tablee.storage import engines, migrate, owner
from tablee.storage.database import Database, open_database
from tablee.storage.editions import SqlEditions
from tablee.workshop import limits
from tablee.workshop.changes import Change, with_details, with_picture, with_piece
from tablee.workshop.edition import Custom, Edition, FamilyWords, WorkshopError
from tablee.workshop.store import Visit
from tablee.workshop.stored import Drawing, Hashes, StoredEdition, version_of

PICTURE = bytes(range(256))
VERSION = version_of(PICTURE)
EDITION = Edition(
    "hunt",
    "Été",
    "a\nb",
    {"copies": [7, 5, 3, 1]},
    {"M1": Custom("Zoé 🐱", "'); --"), "A1": Custom(artist="Léo")},
    {"M": FamilyWords("requin", gender="m", colour="#4a7fb5")},
    story="Il pleuvait.",
    paper_rules="On chuchote.",
    identity="k3Vq8wTz",
)
run = asyncio.run


def edition(id="a", picture=PICTURE):
    return StoredEdition(id, EDITION, Hashes("m", "e"), {"M1b": version_of(picture)}), [picture]


def put(store, picture, was):
    change = partial(with_picture, slot="M1b", change=Change(was, version_of(picture)))
    return run(store.change("a", change, [picture]))


@pytest.fixture
def connect(tmp_path, database_url):
    """Each call stands for another server process."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(open_database(tmp_path, database_url)))


@pytest.fixture
def store(connect):
    store = SqlEditions(connect())
    run(store.create(*edition()))
    return store


def test_an_edition_comes_back_whole_after_a_restart(store, connect):
    changed, again = put(store, b"new", VERSION), SqlEditions(connect())
    assert run(again.load("a")) == changed
    assert (changed.edition, changed.shelf) == (EDITION, (VERSION,))
    assert run(again.pictures("a", [VERSION, "other"])) == {VERSION: PICTURE}
    (summary,) = run(again.summaries())
    assert (summary["pictures"], summary["bytes"], bool(summary["revoked"])) == (1, 259, False)


def test_of_many_who_change_the_same_thing_at_once_one_succeeds(store, connect):
    async def rename(number, store):
        change = partial(with_piece, slot="A1", changes={"name": Change(None, str(number))})
        return (await store.change("a", change)).edition.pieces["A1"]

    async def race(stores):
        return await asyncio.gather(*map(rename, range(6), stores), return_exceptions=True)

    outcomes = run(race([SqlEditions(connect()) for _ in range(6)]))
    won = [one for one in outcomes if not isinstance(one, WorkshopError)]
    assert won == [run(store.load("a")).edition.pieces["A1"]]


def test_a_full_workshop_refuses_more_and_keeps_what_it_has(store, monkeypatch):
    monkeypatch.setattr(limits, "EDITIONS", 2)
    monkeypatch.setattr(limits, "STORED_BYTES", 1000)
    full = partial(pytest.raises, WorkshopError, match="full")
    with full():
        put(store, bytes(745), VERSION)
    with full():
        run(store.create(*edition("b", bytes(745))))
    run(store.create(*edition("b", bytes(744))))
    with full():
        run(store.create(*edition("c", b"")))
    assert run(store.load("a")) == edition()[0]


def test_the_oldest_picture_leaves_a_full_shelf_and_the_database(store, monkeypatch):
    monkeypatch.setattr(limits, "SHELF_PICTURES", 2)
    versions = [VERSION]
    for picture in (b"1", b"2", b"3"):
        versions.append(put(store, picture, versions[-1]).versions["M1b"])
    assert run(store.load("a")).shelf == (versions[2], versions[1])
    assert set(run(store.pictures("a", versions)).values()) == {b"1", b"2", b"3"}


def test_a_piece_is_held_by_its_first_visitor_until_it_leaves_or_falls_silent(store):
    def holders_after(device, slot, now):
        run(store.visit("a", slot, Visit(device, now + 60), now))
        return {slot: visit.device for slot, visit in run(store.visits("a", now)).items()}

    holders_after("zoe", "M1", 0)
    assert holders_after("leo", "M1", 1) == {"M1": "zoe"}
    assert holders_after("zoe", "M2", 3) == {"M2": "zoe"}
    assert holders_after("leo", "M2", 63) == {"M2": "leo"}


@pytest.mark.parametrize("everything", [False, True], ids=["one", "all"])
def test_erasing_leaves_no_picture(store, connect, everything):
    run(store.visit("a", "M1", Visit("zoe", 60), 0))
    run(connect().write(owner.erase_everything) if everything else store.erase("a"))
    assert (run(store.pictures("a", [VERSION])), run(store.visits("a", 0))) == ({}, {})
    with pytest.raises(WorkshopError, match="does not exist"):
        run(store.load("a"))


@contextmanager
def released_database(database_url, revision):
    with closing(Database(engines.parse_url(database_url))) as old:
        if old.file:
            old.file.touch()
        with old.transaction() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(migrate.FOLDER))
            command.upgrade(config, revision)
            yield connection


def test_an_edition_of_the_second_release_keeps_its_shelf_and_the_id_of_its_zips(
    database_url, connect
):
    with released_database(database_url, "0005") as connection:
        shark = '{"name": "requin", "plural": null, "gender": "m", "verb": null}'
        parts = f"""'{{"M": {shark}}}', '["b"]'"""
        row = f"""('a', 'hunt', 'Été', '', '{{}}', 'm', 'e', 1, 2, {parts}, '{{"z": "b"}}')"""
        connection.execute(sa.text(f"INSERT INTO editions VALUES {row}"))
    store, rename = SqlEditions(connect()), {"name": Change("Été", "Hiver")}
    run(store.change("a", partial(with_details, changes=rename)))
    old = Edition("hunt", "Été", families={"M": FamilyWords("requin", gender="m")})
    kept = StoredEdition("a", replace(old, name="Hiver"), Hashes("m", "e"), {}, ("b",))
    assert run(store.load("a")) == replace(kept, drawings={"z": Drawing("b")})


def test_an_edition_that_the_first_release_stored_opens_whole(database_url, connect):
    with released_database(database_url, "0002") as connection:
        row = """('a', 'hunt', 'Été', 'Zoé', '{"score": "cards"}', 'm', 'e', 1, 2)"""
        connection.execute(sa.text(f"INSERT INTO editions VALUES {row}"))
        insert = "INSERT INTO edition_pieces VALUES ('a', :piece, :name, NULL, :v, :picture)"
        drawn = {"name": None, "v": VERSION, "picture": PICTURE}
        named = {"piece": "A1", "name": "Léo", "v": None, "picture": None}
        rows = [{"piece": "M1", **drawn}, {"piece": "M2", **drawn}, named]
        connection.execute(sa.text(insert), rows)
    store = SqlEditions(connect())
    kept = Edition("hunt", "Été", "Zoé", {"score": "cards"}, {"A1": Custom("Léo")})
    versions = {"M1": VERSION, "M2": VERSION}
    assert run(store.load("a")) == StoredEdition("a", kept, Hashes("m", "e"), versions)
    assert run(store.pictures("a", [VERSION])) == {VERSION: PICTURE}
    run(store.erase("a"))
    assert run(store.pictures("a", [VERSION])) == {}
