"""Kernels compile once and in order of need, and nobody waits for them or is misled meanwhile."""

import asyncio
import json

from tablee.tables.service import Tables
from tablee.tables.store import MemoryStore
from tablee.tables.tokens import token_hash
from tablee.workers.pool import WorkerFailed
from tablee.workers.thinker import PoolThinker
from tablee.workers.warm_up import Job, WarmUp

JOBS = [Job(use, game, use) for use in ("play", "lab") for game in ("dice", "hunt")]


class SlowPool:
    """Each job lasts until `finish`."""

    def __init__(self):
        self.begun, self._ends = [], asyncio.Queue()

    async def run(self, use, game):
        self.begun.append(f"{use} {game}")
        if await self._ends.get():
            raise WorkerFailed

    async def finish(self, fails=False):
        self._ends.put_nowait(fails)
        await until(self._ends.empty)

    def rest(self, seconds):
        pass


class InlinePools:
    def __init__(self, warm_up):
        self.warm_up, self.play = warm_up, self

    async def run(self, function, *arguments):
        return function(*arguments)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)


def started(cache, monkeypatch):
    monkeypatch.setattr("tablee.workers.warm_up.cache_folder", lambda: cache)
    (cache / "kernels").mkdir(exist_ok=True)
    pool = SlowPool()
    warm_up = WarmUp(pool)
    warm_up.start(JOBS)
    return warm_up, pool


def test_what_is_wanted_goes_next_and_only_what_failed_is_compiled_again(tmp_path, monkeypatch):
    async def scenario():
        warm_up, pool = started(tmp_path, monkeypatch)
        await until(lambda: pool.begun)
        assert warm_up.readiness("lab", "hunt") == "compiling"
        for fails in (False, False, True, False):
            await pool.finish(fails)
        assert pool.begun == ["play dice", "lab hunt", "play hunt", "lab dice"]
        states = [warm_up.readiness(job.use, job.game_id) for job in JOBS]
        assert states == ["ready", "absent", "ready", "ready"]
        warm_up.stop()

        warm_up, pool = started(tmp_path, monkeypatch)
        assert warm_up.readiness("play", "dice") == "ready"
        await pool.finish()
        warm_up.stop()
        assert pool.begun == ["play hunt"]

    asyncio.run(scenario())


def test_meanwhile_hints_are_estimates_and_the_expert_is_seen_to_wait(tmp_path, monkeypatch):
    async def scenario():
        warm_up, pool = started(tmp_path, monkeypatch)
        thinker = PoolThinker(InlinePools(warm_up))
        tables = Tables(MemoryStore(), thinker)
        duel = await tables.create({"game": "dice", "seats": [{"bot": "expert"}, {}]})
        other = await tables.create({"game": "dice", "seats": [{}, {}]})

        async def state():
            await asyncio.sleep(0.01)
            return json.loads(await tables.state(duel["id"], None))

        hint = await tables.hint(other["id"], token_hash(other["tokens"][0]))
        assert (hint["exact"], hint["reason"]["id"]) == (False, "coach.hint.estimate")
        waiting = await state()
        assert (waiting["seq"], waiting["table"]["seats"][0]["warming_up"]) == (0, True)

        await pool.finish()
        async with asyncio.timeout(120):
            while (played := await state())["to_act"] == 0:
                pass
        expert = played["table"]["seats"][0]
        assert (expert["bot"], "warming_up" in expert) == ("expert", False)
        assert (await tables.hint(duel["id"], token_hash(duel["tokens"][1])))["exact"]
        await tables.close()
        warm_up.stop()
        thinker.close()

    asyncio.run(scenario())
