import asyncio
import os
import time

import pytest

from tablee.core.errors import RecordError
from tablee.core.match import replay
from tablee.core.record import Record
from tablee.workers import Pool, WorkerBusy, WorkerFailed


@pytest.fixture
def pool():
    made = Pool("test", size=1, queue=1, niceness=3, seconds=120)
    yield made
    made.close()


def test_jobs_run_in_one_lasting_process_and_a_users_mistake_comes_back_whole(pool):
    async def jobs():
        worker = await pool.run(os.getpid)
        assert await pool.run(os.nice, 0) == min(19, os.nice(0) + 3)
        with pytest.raises(RecordError, match="Move 0") as refused:
            await pool.run(replay, Record("dice", 1, 2, {}, ("dance",)))
        assert refused.value.at == 0
        assert await pool.run(os.getpid) == worker != os.getpid()
        pool.rest(0)
        assert await pool.run(os.getpid) != worker

    asyncio.run(jobs())


def test_an_overrun_ends_its_own_job_only_and_a_full_queue_refuses(pool, caplog):
    async def jobs():
        asked = [pool.run(time.sleep, 600, seconds=0.05), pool.run(abs, -1), pool.run(abs, -2)]
        return await asyncio.gather(*asked, return_exceptions=True)

    overrun, served, refused = asyncio.run(jobs())
    assert (type(overrun), served, type(refused)) == (WorkerFailed, 1, WorkerBusy)
    assert "sleep failed: it took more than 0.05 s" in caplog.text
