"""What tables must do on any store. It needs no pytest, so that a browser's Python can run it.

Each of `CHECKS` is a coroutine function, and takes an empty store.
"""

import asyncio
import json
from contextlib import asynccontextmanager, contextmanager

import tablee
from tablee.tables.conversation import converse
from tablee.tables.errors import CodeTaken, Overtaken
from tablee.tables.service import Tables
from tablee.tables.thinking import InlineThinker
from tablee.tables.tokens import new_id, token_hash

SHORT_GAME = {"game": "dice", "options": {"turns": 1}, "seats": [{"name": "Zoé"}, {"bot": "easy"}]}
TWO_PEOPLE = {"game": "hunt", "seats": [{"name": "Zoé"}, {"name": "Léo"}]}


@contextmanager
def refused(why):
    """`why` is a refusal's code, or a class of errors."""
    try:
        yield
    except Exception as error:
        if why not in (type(error), getattr(error, "code", None)):
            raise
    else:
        raise AssertionError(f"not refused with {why}")


class Device:
    """A line to a table, and what came down it."""

    def __init__(self):
        self.sent, self.received = asyncio.Queue(), asyncio.Queue()

    async def receive(self):
        if (frame := await self.sent.get()) is None:
            raise EOFError
        return frame

    def push(self, frame):
        self.received.put_nowait(json.loads(frame))

    def refuse(self, error):
        self.received.put_nowait({"type": "error", "code": error.code})

    def end(self, error):
        self.refuse(error)
        self.sent.put_nowait(None)

    async def next(self):
        return await asyncio.wait_for(self.received.get(), 30)

    async def play_to_the_end(self):
        while not (state := await self.next())["winners"]:
            if state["legal"]:
                self.sent.put_nowait(
                    {"type": "move", "seq": state["seq"], "move": state["legal"][-1]}
                )
        return state


@asynccontextmanager
async def connected(tables, table_id, token):
    device = Device()
    device.sent.put_nowait({"token": token, "since": 0})
    conversation = asyncio.create_task(converse(tables, table_id, device))
    try:
        yield device
    finally:
        device.sent.put_nowait(None)
        await conversation


def service(store, **options):
    return Tables(store, InlineThinker(), **options)


async def play_through(tables, table_id, token):
    async with connected(tables, table_id, token) as device:
        return await device.play_to_the_end()


async def state_of(tables, table_id, token=None):
    return json.loads(await tables.state(table_id, token and token_hash(token)))


async def first_move(tables, table):
    """The arguments of a move that can be played now."""
    token = table["tokens"][(await state_of(tables, table["id"]))["to_act"]]
    state = await state_of(tables, table["id"], token)
    return table["id"], token_hash(token), state["seq"], state["legal"][0]


async def check_whole_games_against_a_bot(store):
    tables = service(store)
    for game in tablee.installed_games():
        table = await tables.create({"game": game, "seats": [{}, {"bot": "medium"}]})
        end = await play_through(tables, table["id"], table["tokens"][0])
        match = tablee.replay(tablee.Record.from_json(await service(store).record(table["id"])))
        assert (list(match.scores), len(match.moves)) == (end["scores"], end["seq"])
    assert await store.count() == len(tablee.installed_games()) >= 2


async def check_a_game_resumes_from_the_store(store):
    tables = service(store)
    table = await tables.create(TWO_PEOPLE)
    for _ in range(3):
        await tables.play(*await first_move(tables, table))
    for token in (*table["tokens"], None):
        again = await state_of(service(store), table["id"], token)
        assert again == await state_of(tables, table["id"], token)
    with refused("hidden-cards"):
        await tables.record(table["id"])


async def check_of_two_peers_moves_one_counts(store):
    here, there = service(store), service(store)
    table = await here.create(TWO_PEOPLE)
    move = await first_move(there, table)
    answers = await asyncio.gather(here.play(*move), there.play(*move), return_exceptions=True)
    assert sorted(getattr(answer, "code", "played") for answer in answers) == ["played", "stale"]
    assert await state_of(here, table["id"]) == await state_of(there, table["id"])


async def check_a_sweep_shows_a_peers_changes(store):
    here, there = service(store), service(store)
    table = await here.create(TWO_PEOPLE)
    async with connected(there, table["id"], None) as device:
        await device.next()
        played = json.loads(await here.play(*await first_move(here, table)))
        await there.sweep()
        assert (await device.next())["seq"] == played["seq"]
        assert (await there.overview([table["id"], new_id()])).keys() == {table["id"]}
        await here.delete(table["id"])
        await there.sweep()
        assert (await device.next())["code"] == "no-table"


async def check_bots_resume_after_a_stop(store):
    stopped = service(store)
    await stopped.close()
    table = await stopped.create(SHORT_GAME | {"seats": [{"bot": "easy"}] * 2})
    assert await store.waiting_for_bots() == {table["id"]: 0}
    tables = service(store)
    await tables.sweep()
    for _ in range(3000):
        if not await store.waiting_for_bots():
            break
        await asyncio.sleep(0.01)
    assert (await store.load(table["id"])).row.waits_for == "nobody"


async def check_seats_are_claimed_once_and_changed_by_the_host(store):
    here, there = service(store), service(store)
    table = await here.create({"game": "dice", "seats": [{}, {"open": True}]})
    assert await there.join(table["code"].lower()) == {"id": table["id"]}
    token = (await there.claim(table["id"], 1, {"name": " Léa\n"}))["token"]
    with refused("seat-taken"):
        await here.claim(table["id"], 1, {})
    assert (await state_of(here, table["id"], token))["table"]["seats"][1]["name"] == "Léa"
    with refused("not-host"):
        await here.change_seat(table["id"], token_hash(token), 1, {"open": True})
    await here.change_seat(table["id"], token_hash(table["host_token"]), 1, {"open": True})
    with refused("no-seat"):
        await state_of(there, table["id"], token)


async def check_a_code_follows_rematches_past_an_erased_one(store):
    tables = service(store)
    table = await tables.create(SHORT_GAME)
    ids, token = [table["id"]], table["tokens"][0]
    for _ in "BC":
        await play_through(tables, ids[-1], token)
        ids.append((await tables.rematch(ids[-1], token_hash(token)))["id"])
    await tables.close()
    first, second, third = ids
    await tables.delete(second)
    assert await tables.join(table["code"]) == {"id": third}
    assert await tables.rematch(first, token_hash(token)) == {"id": third}
    await tables.delete(third)
    assert await tables.join(table["code"]) == {"id": first}
    assert (await state_of(tables, first))["table"]["rematch"] is None
    with refused("no-table"):
        await tables.delete(third)


async def check_a_refused_write_changes_nothing(store):
    table = await service(store).create(TWO_PEOPLE)
    row, _ = stored = await store.load(table["id"])
    other, next_version = row._replace(id=new_id()), row._replace(version=1, rematch="gone")
    with refused(CodeTaken):
        await store.add(other, (), next_version)
    with refused(Overtaken):
        await store.add(other._replace(code="OTHER"), (), row)
    with refused(Overtaken):
        await store.update(next_version._replace(version=2))
    with refused(Overtaken):
        await store.add_moves(row._replace(seq=row.seq + 1), ["pass"])
    assert await store.load(row.id) == stored
    assert await store.versions([row.id, other.id]) == {row.id: 0}


async def check_tables_are_listed_latest_first_within_a_limit(store):
    tables = service(store, most_tables=3)
    ids = [(await tables.create(TWO_PEOPLE))["id"] for _ in range(3)]
    with refused("too-many-tables"):
        await tables.create(TWO_PEOPLE)
    for time, table_id in enumerate(ids):
        await store.update((await store.load(table_id)).row._replace(version=1, updated=time))
    assert [row["id"] for row in await tables.summaries(2, 0)] == [ids[2], ids[1]]
    assert [row["id"] for row in await tables.summaries(2, 2)] == [ids[0]]


CHECKS = [check for name, check in list(globals().items()) if name.startswith("check_")]
