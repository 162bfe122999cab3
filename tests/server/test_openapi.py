"""Schemathesis on every route of the OpenAPI document. `EXAMPLES=100` makes it the long run."""

import dataclasses
import os
import re
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import response_schema_conformance

from tablee.server.limits import Limits
from tests.support.clients import OPEN, PERSON

EXAMPLES = int(os.environ.get("EXAMPLES", "5"))
MANUAL = (Path(__file__).parents[2] / "docs/dev/http.md").read_text(encoding="utf-8")

# Valid requests here would open this machine to its network, or spend seconds on a PDF.
ONLY_REFUSED = re.compile(r"/lan$|/pdf$")


def real_things(site, path):
    """Random ids and tokens would never get past the first check, so half the calls get these."""
    if "editions" in path:
        edition = site.ok("POST", "/api/editions", {"game": "hunt", "name": "CE1"})
        return {"id": edition["id"], "game": "hunt", "piece": "M1"}, site.owner_key
    table = site.table("sticks", [PERSON, OPEN])
    is_hosts = path.endswith(("{id}", "{seat}"))
    token = site.owner_key if "owner" in path else table.host if is_hosts else table.tokens[0]
    return {"id": table.id, "seat": 1}, token


def fuzz(site, operation):
    parameters, token = real_things(site, operation.path)
    modes, statuses = schemathesis.GenerationMode, set()
    cases = [
        operation.as_strategy(generation_mode=mode) for mode in (modes.POSITIVE, modes.NEGATIVE)
    ]

    @seed(0)
    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(cases))
    def call(case):
        for is_real in (False, True)[: 1 if ONLY_REFUSED.search(operation.path) else 2]:
            if is_real and case.path_parameters:
                case.path_parameters |= {
                    n: v for n, v in parameters.items() if n in case.path_parameters
                }
            headers = {"Authorization": f"Bearer {token}"} if is_real else {}
            response = case.call(headers=headers, timeout=120, allow_redirects=False)
            assert response.status_code < 500, f"{case.as_curl_command()}\n{site.log[-3000:]}"
            case.validate_response(response, checks=[response_schema_conformance])
            statuses.add(response.status_code)

    call()
    return statuses


@pytest.mark.timeout(300 + 20 * EXAMPLES)
def test_no_request_gets_a_500(start_site, postgres):
    """On PostgreSQL, which is the stricter about what a string or a number may hold."""
    site = start_site("--database", postgres.new_database())
    schema = schemathesis.openapi.from_url(f"{site.servers[0].url}/openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    # A long run of this one uses up the allowance of new editions, which the others need.
    operations.sort(key=lambda operation: operation.label == "POST /api/editions")
    found = {operation.label: fuzz(site, operation) for operation in operations}
    assert {200, 403} <= found["PUT /api/owner/workshop"] | found["GET /api/owner/tables"]
    assert 409 in found["POST /api/tables/{id}/moves"]
    assert "ERROR" not in site.log


def test_the_manual_has_every_route_of_the_table_and_every_limit(sqlite_site):
    for path, methods in sqlite_site.ok("GET", "/openapi.json")["paths"].items():
        for method in methods:
            if not re.search("edition|workshop|review|lab|pdf", path):
                written = re.sub(r"\{\w+\}", "[A-Z]+", path)
                assert re.search(f"`{method.upper()} {written}[`?]", MANUAL), (method, path)
    for name, default in dataclasses.asdict(Limits()).items():
        assert f"| `{name.replace('_', '-')}` | {default:,} |" in MANUAL
