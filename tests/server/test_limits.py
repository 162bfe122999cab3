"""Limits that a class never meets, and that hold when something else does."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tablee.core.errors import SetupError
from tablee.server.limits import parse_limits
from tablee.server.rates import Rate, caller_address
from tablee.server.refusals import Refusal
from tests.support.clients import OPEN, refused
from tests.support.server import wait_until


def test_a_class_behind_one_address_is_not_locked_out(sqlite_site):
    site, children = sqlite_site, range(35)
    tables = [site.table("hunt", [OPEN] * 4) for _ in range(9)]
    with ExitStack() as sockets:
        for child in children:
            table, seat = tables[child // 4], child % 4
            for slip in ("KM", "KM7", "km7 2r"):
                assert site.call("POST", "/api/join", {"code": slip}).status_code == 404
            assert site.ok("POST", "/api/join", {"code": table.created["code"]})["id"] == table.id
            table.tokens[seat] = site.ok("POST", f"{table.path}/seats/{seat}/claim", {})["token"]
            for watched in (table.watch(seat), tables[0].watch()):
                assert sockets.enter_context(watched).first["type"] == "state"


def test_each_limit_refuses_clearly(start_site):
    limits = "tables=2 sockets-per-table=1 sockets-per-address=3 wrong-codes-per-half-hour=3"
    site = start_site(*[f"--limit={limit}" for limit in limits.split()])
    first, second = site.table(), site.table()
    new_table = {"game": "dice", "seats": [{}]}
    assert refused(site.call("POST", "/api/tables", new_table)) == (429, "too-many-tables")

    with first.watch(), first.watch(0) as player:
        assert player.first["type"] == "state"
        with first.watch() as crowd:
            assert "Too many screens" in crowd.first["detail"]

        def gets_in(stack):
            return stack.enter_context(second.watch(0)).first["type"] == "state"

        with ExitStack() as stack:
            wait_until(lambda: gets_in(stack))
            with site.socket(second.id) as one_too_many:
                assert one_too_many.next()["code"] == "too-many-sockets"

    def guess(number):
        forged = {"X-Forwarded-For": f"192.0.2.{number}"}
        return site.call("POST", "/api/join", {"code": "C2C2"}, headers=forged)

    with ThreadPoolExecutor(8) as threads:
        guesses = list(threads.map(guess, range(8)))
    assert sorted(map(refused, guesses)) == [(404, "unknown-code")] * 3 + [(429, "guessing")] * 5
    right = site.call("POST", "/api/join", {"code": first.created["code"]})
    assert refused(right) == (429, "guessing")
    assert 0 < int(right.headers["retry-after"]) <= 600

    site.ok("DELETE", second.path, token=second.host)
    assert site.call("POST", "/api/tables", new_table).status_code == 201


def test_an_allowance_comes_back_and_is_each_callers_own():
    now = 0
    rate = Rate(3, seconds=30, clock=lambda: now)
    for caller in "aaab":
        rate.spend(caller)
    with pytest.raises(Refusal, match="Try again in 10 s"):
        rate.spend("a")
    now = 10
    rate.spend("a")
    with pytest.raises(Refusal):
        rate.spend("a")
    now = 10_000
    for _ in range(3):
        rate.spend("a")
    with pytest.raises(Refusal):
        rate.spend("a")


@pytest.mark.parametrize(
    ("host", "caller"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8::1:2", "2001:db8::/64"),
    ],
)
def test_a_caller_is_an_address_or_an_ipv6_network(host, caller):
    assert caller_address({"client": (host, 1)}) == caller


@pytest.mark.parametrize("typed", ["tables", "tables=0", "tables=-1", "tables=many", "chairs=4"])
def test_a_bad_limit_is_told_the_right_names(typed):
    with pytest.raises(SetupError, match="sockets-per-table"):
        parse_limits([typed])
