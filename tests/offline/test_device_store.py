"""The device's store over a disk in memory. `test_offline_site.py` gives it a browser's."""

import asyncio
import json
from pathlib import Path

import pytest

from tablee.offline import store
from tablee.offline.store import DeviceStore
from tablee.tables.tokens import token_hash
from tests.support.device import Disk
from tests.tables.store_suite import (
    CHECKS,
    SHORT_GAME,
    TWO_PEOPLE,
    first_move,
    play_through,
    refused,
    service,
    state_of,
)

SAMPLE = json.loads((Path(__file__).parent / "data/device-1.json").read_bytes())


def in_a_loop(test):
    return lambda: asyncio.run(test())


def tab(disk, **options):
    return service(DeviceStore(disk, **options))


async def seq_on(disk, table):
    return (await state_of(tab(disk), table["id"]))["seq"]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_the_suite_of_tables(check):
    asyncio.run(check(DeviceStore(Disk())))


@in_a_loop
async def test_of_two_tabs_that_move_at_once_one_counts():
    disk = Disk()
    tabs = tab(disk), tab(disk)
    table = await tabs[0].create(TWO_PEOPLE)
    moves = [await first_move(one, table) for one in tabs]
    played = [one.play(*move) for one, move in zip(tabs, moves, strict=True)]
    state, refusal = await asyncio.gather(*played, return_exceptions=True)
    assert refusal.code == "stale"
    assert await seq_on(disk, table) == json.loads(state)["seq"]


@in_a_loop
async def test_a_full_device_says_so_plays_on_and_saves_when_there_is_room():
    disk, warnings = Disk(), []
    tables = tab(disk, on_unsaved=warnings.append)
    table = await tables.create(TWO_PEOPLE)
    dealt, disk.is_full = await seq_on(disk, table), True
    for _ in range(3):
        await tables.play(*await first_move(tables, table))
    assert warnings[-1] is True
    assert await seq_on(disk, table) == dealt < (await state_of(tables, table["id"]))["seq"]
    disk.is_full = False
    state = json.loads(await tables.play(*await first_move(tables, table)))
    assert await seq_on(disk, table) == state["seq"]
    assert warnings[-1] is False


@in_a_loop
async def test_once_there_is_room_any_move_saves_every_game():
    disk, warnings = Disk(), []
    tables, disk.is_full = tab(disk, on_unsaved=warnings.append), True
    left = await tables.create(TWO_PEOPLE)
    disk.is_full = False
    other = await tables.create(TWO_PEOPLE)
    assert (set(disk.texts), warnings[-1]) == ({left["id"], other["id"]}, False)


@in_a_loop
async def test_unsaved_moves_never_mix_with_another_tabs():
    disk = Disk()
    unlucky, other = tab(disk), tab(disk)
    table = await unlucky.create(TWO_PEOPLE)
    disk.is_full = True
    await unlucky.play(*await first_move(unlucky, table))
    disk.is_full = False
    await other.play(*await first_move(other, table))
    saved = dict(disk.texts)
    await unlucky.play(*await first_move(unlucky, table))
    assert disk.texts == saved


@in_a_loop
async def test_refused_storage_plays_whole_games_and_loses_no_earlier_one():
    disk = Disk()
    earlier = await tab(disk).create(TWO_PEOPLE)
    disk.is_refused = True
    tables = tab(disk)
    table = await tables.create(SHORT_GAME)
    assert (await play_through(tables, table["id"], table["tokens"][0]))["winners"]
    assert await tables.rematch(table["id"], token_hash(table["tokens"][0]))
    # Were it "no-table", the home page would forget the game's keys.
    with refused("database-unavailable"):
        await state_of(tables, earlier["id"])


def test_finished_games_make_room_first(monkeypatch):
    async def fill():
        disk = Disk()
        tables = tab(disk)
        waiting, over = await tables.create(TWO_PEOPLE), await tables.create(SHORT_GAME)
        await play_through(tables, over["id"], over["tokens"][0])
        newest = await tables.create(TWO_PEOPLE)
        assert set(disk.texts) == {waiting["id"], newest["id"]}

    monkeypatch.setattr(store, "MOST_TABLES", 2)
    asyncio.run(fill())


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 2}'])
def test_a_table_that_cannot_be_read_is_left_alone(text):
    async def open_beside_it():
        disk = Disk({"a" * 24: text})
        with refused("damaged"):
            await state_of(tab(disk), "a" * 24)
        await tab(disk).create(TWO_PEOPLE)
        assert (len(disk.texts), disk.texts["a" * 24]) == (2, text)

    asyncio.run(open_beside_it())


@in_a_loop
async def test_format_1_opens_and_plays_on():
    tables = tab(Disk(SAMPLE["tables"]))
    for id, known in SAMPLE["known"].items():
        assert (await state_of(tables, id))["scores"] == known["scores"]
        assert (await play_through(tables, id, known["token"]))["winners"]
