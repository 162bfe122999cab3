"""The same requests, good and bad, get the same answers from a server and from a device."""

import io
import json
import re
import zipfile
from pathlib import Path

import httpx

from tablee.api.table import every_route
from tablee.core.capabilities import CAPABILITIES
from tests.support.device import Tablet
from tests.support.server import running_server

TESTS = Path(__file__).parents[1]
RECORD = json.loads((TESTS / "rules/data/dice-1.json").read_bytes())
ZIP = (TESTS / "workshop/data/format-2.zip").read_bytes()
DEVICE_1 = json.loads((TESTS / "offline/data/device-1.json").read_bytes())
PNG = bytes(next(iter(DEVICE_1["editions"].values()))["pictures"]["belle"])
DICE = {"game": "dice", "seats": [{"name": "Zoé"}, {}]}
NAME = {"name": {"was": None, "now": "Rainette"}}
ASK = {"game": "dice", "question": "first"}

# Each: the status, the request, its body, and whose token it bears.
REQUESTS = [
    (201, "POST /api/tables", DICE),
    (422, "POST /api/tables", {**DICE, "hint": False}),
    (422, "POST /api/tables", {"game": "dice"}),
    (422, "POST /api/tables", {**DICE, "hints": "yes"}),
    (422, "POST /api/tables", {**DICE, "seats": [{"avatar": "<b>"}]}),
    (422, "POST /api/tables", {**DICE, "seats": [{}] * 65}),
    (422, "POST /api/tables", {**DICE, "game": "chess"}),
    (404, "POST /api/tables", {**DICE, "edition": "a" * 24}),
    (422, "POST /api/tables", []),
    (422, "POST /api/tables", b""),
    (422, "POST /api/tables", b'{"game": '),
    (413, "POST /api/tables", b" " * 70_000),
    (405, "PUT /api/tables"),
    (404, "GET /api/nothing"),
    (200, "GET /api/tables/{table}", b"", "seat"),
    (403, "GET /api/tables/{table}", b"", "stranger"),
    (404, "GET /api/tables/unknown"),
    (403, "POST /api/tables/{table}/moves", b"{"),
    (422, "POST /api/tables/{table}/moves", b"{", "seat"),
    (409, "POST /api/tables/{table}/moves", {"seq": 7, "move": "roll"}, "seat"),
    (422, "POST /api/tables/{table}/moves", {"seq": 0, "move": "dance"}, "seat"),
    (200, "GET /api/tables/{table}/record"),
    (403, "GET /api/tables/{table}/hint"),
    (409, "POST /api/tables/{table}/rematch", b"", "seat"),
    (403, "DELETE /api/tables/{table}", b"", "seat"),
    (204, "DELETE /api/tables/{table}", b"", "host"),
    (200, "GET /api/games"),
    (200, 'GET /api/games/hunt?options={"hand":4}'),
    (422, "GET /api/games/hunt?options=[]"),
    (200, "GET /api/lab/questions"),
    (200, "POST /api/lab/chance", {"game": "dice"}),
    (422, "POST /api/lab/chance", {"game": "dice", "option": {}}),
    (422, "POST /api/lab/run", {**ASK, "until": -1}),
    (422, "POST /api/lab/run", {**ASK, "notes": [{"games": 1, "seen": {"a": [1]}}]}),
    (422, "POST /api/review", {**RECORD, "moves": ["dance"]}),
    (200, "POST /api/review/records?cut=false", json.dumps(RECORD).encode()),
    (422, "POST /api/review/records?cut=perhaps", b"{}"),
    (200, "GET /api/workshop"),
    (422, "POST /api/editions", {"game": "dice", "name": 3}),
    (201, "POST /api/editions", {"game": "dice", "name": "La mare"}),
    (200, "PATCH /api/editions/{edition}", {"story": {"was": "", "now": "Il pleut."}}, "maker"),
    (200, "PATCH /api/editions/{edition}/pieces/belle", NAME, "maker"),
    (
        409,
        "PATCH /api/editions/{edition}/pieces/belle",
        {"name": {"was": "A", "now": "B"}},
        "maker",
    ),
    (404, "PATCH /api/editions/{edition}/pieces/nobody", NAME, "maker"),
    (200, "PATCH /api/editions/{edition}/families/face", NAME, "maker"),
    (200, "PUT /api/editions/{edition}/pieces/belle/picture?turn=90", PNG, "maker"),
    (422, "PUT /api/editions/{edition}/pieces/snow/picture?turn=45", PNG, "maker"),
    (422, "PUT /api/editions/{edition}/pieces/snow/picture", PNG[:-20], "maker"),
    (422, "PUT /api/editions/{edition}/pieces/snow/sound", b"RIFF", "maker"),
    (200, "GET /api/editions/{edition}/art/dice/belle"),
    (422, "GET /api/editions/{edition}/pictures/latest"),
    (200, "POST /api/editions/{edition}/visit", {"device": "a"}, "maker"),
    (422, "POST /api/editions/{edition}/merges", ZIP, "maker"),
    (200, "GET /api/editions/{edition}"),
    (204, "DELETE /api/editions/{edition}", b"", "maker"),
    (404, "GET /api/editions/{edition}/zip"),
    (422, "POST /api/edition-imports", ZIP[:-30]),
    (201, "POST /api/edition-imports", ZIP),
    (200, "GET /api/editions/{edition}/zip"),
]
# What is drawn at random, and what a door may lack.
VARYING = {"tokens", "host_token", "token", "edit_token", "url", "bots"}
VARYING |= {"picture_bytes", "zip_bytes"}


def comparable(value):
    if isinstance(value, dict):
        kept = {k: v for k, v in value.items() if k not in VARYING}
        return {k: comparable(v) for k, v in kept.items() if k != "code" or "reason" in value}
    if isinstance(value, bytes) and value.startswith(b"PK"):
        return zipfile.ZipFile(io.BytesIO(value)).read("manifest.json")
    if isinstance(value, list):
        return [comparable(item) for item in value]
    return re.sub("[0-9a-f]{24}", "ID", value) if isinstance(value, str) else value


def answers(send):
    known, found = {"table": "", "edition": "", "stranger": "nobody", None: None}, []
    for _, request, *rest in REQUESTS:
        body, bearer = rest + [b"", None][len(rest) :]
        method, target = request.split(" ", 1)
        target = target.replace("{table}", known["table"]).replace("{edition}", known["edition"])
        status, content = send(method, target, body, known[bearer])
        if status == 201 and "host_token" in content:
            known |= {
                "table": content["id"],
                "seat": content["tokens"][0],
                "host": content["host_token"],
            }
        elif status == 201:
            known |= {"edition": content["id"], "maker": content["token"]}
        found.append((request, status, comparable(content)))
    return found


def test_both_doors_give_the_same_answers(tmp_path):
    def over_http(method, target, body, token):
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        reply = client.request(method, target, content=content, headers=headers)
        is_json = reply.headers.get("content-type") == "application/json"
        return reply.status_code, reply.json() if is_json else reply.content

    with (
        running_server(tmp_path) as server,
        httpx.Client(base_url=server.url, timeout=120) as client,
        Tablet() as tablet,
    ):
        served, alone = answers(over_http), answers(tablet.send)
    for (expected, *_), (request, status, content), other in zip(
        REQUESTS, served, alone, strict=True
    ):
        assert status == expected, (request, content)
        assert (request, status, content) == other


def test_what_a_device_lacks_says_how_to_get_it():
    lacking = [
        route
        for route in every_route()
        if route.terms.get("needs", "backup") not in CAPABILITIES["offline"]
    ]
    assert {"/api/join", "/api/classes", "/api/owner/tables"} <= {route.path for route in lacking}
    with Tablet() as tablet:
        for route in lacking:
            if route.method != "WS":
                status, refusal = tablet.send(route.method, re.sub(r"\{\w+\}", "0", route.path))
                assert (status, refusal["code"]) == (422, "needs-server"), route.path


def test_without_kernels_the_expert_is_neither_offered_nor_imitated():
    with Tablet() as tablet:
        tablet.device.capabilities = frozenset()
        assert "expert" not in tablet.ok("GET", "/api/games/hunt")["bots"]
        refusal = tablet.send("POST", "/api/tables", {**DICE, "seats": [{}, {"bot": "expert"}]})[1]
    assert refusal["reason"]["id"] == "offline.no-expert"
