"""SIGKILL under load loses no acknowledged move. `KILLS=50` makes it the long run."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx
import pytest

import tablee
from tests.support.clients import PERSON
from tests.support.server import wait_until

KILLS = int(os.environ.get("KILLS", "2"))
PLAYERS = 6


def keep_playing(site, seed, stop, acknowledged):
    """One dice table after another, against a bot. Notes each answer that said 200."""
    rng, table, state = Random(seed), None, None
    while not stop.is_set():
        try:
            table = table or site.table("dice", [PERSON, {"bot": "random"}])
            if not (state and state["legal"]):
                state = table.state(0)
                table = None if state["winners"] else table
                continue
            seq, move = state["seq"], rng.choice(state["legal"])
            state, response = None, table.move(0, seq, move)
            # A move cut off by a kill may land late, so 409 is possible; nothing else is.
            assert response.status_code in (200, 409), response.text
            if response.status_code == 200:
                state = response.json()
                acknowledged.append((table, seq, move, state))
        except httpx.TransportError:
            time.sleep(0.01)


@pytest.mark.timeout(300 + 20 * KILLS)
def test_no_acknowledged_move_is_lost(start_site, database_url):
    processes = 2 if database_url.startswith("postgresql") else 1
    site = start_site("--database", database_url, processes=processes)
    rng, stop, acknowledged = Random(0), threading.Event(), []
    with ThreadPoolExecutor(PLAYERS) as threads:
        players = [
            threads.submit(keep_playing, site, n, stop, acknowledged) for n in range(PLAYERS)
        ]
        try:
            for _ in range(KILLS):
                enough = len(acknowledged) + rng.randrange(10, 60)
                wait_until(lambda n=enough: len(acknowledged) > n or any(p.done() for p in players))
                victim = rng.choice(site.servers)
                victim.kill()
                victim.start()
        finally:
            stop.set()
        for player in players:
            player.result()

    records = {}
    for table, seq, move, answer in acknowledged:
        if table not in records:
            wait_until(lambda table=table: table.state()["to_act"] != 1)
            records[table] = table.record()
        record = records[table]
        assert record["moves"][seq] == move
        # The dice that the child was shown were kept too.
        upto = tablee.Record.from_json(record | {"moves": record["moves"][: answer["seq"]]})
        assert list(tablee.replay(upto).view(0).dice) == answer["view"]["dice"]
    assert len(acknowledged) > 10 * KILLS
    assert "ERROR" not in site.log
    print(f"{KILLS} kills, {len(acknowledged)} acknowledged moves, none lost")
