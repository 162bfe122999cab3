"""The routes of docs/http.md that a device can answer alone: calls in, statuses and JSON out."""

from __future__ import annotations

import json
import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from tablee.core.descriptions import describe_game_with
from tablee.core.errors import TableeError
from tablee.core.json_text import read_json
from tablee.core.messages import Message
from tablee.core.record import Record
from tablee.offline.games import as_offered, check_bot
from tablee.statuses import refusal_json, status_of
from tablee.tables.errors import TableError
from tablee.tables.service import Tables
from tablee.tables.tokens import token_hash


class Edition(NamedTuple):
    game: str
    options: Mapping[str, Any]


class Call(NamedTuple):
    method: str
    path: str
    token: str = ""
    body: bytes = b""
    edition: Edition | None = None
    """The one that a new table's request names. The top document keeps the editions."""

    @property
    def key(self) -> str | None:
        return token_hash(self.token) if self.token else None

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.path).query))

    @property
    def fields(self) -> Any:
        return read_json(self.body or b"{}")


async def answer(tables: Tables, call: Call) -> tuple[int, str]:
    asked = f"{call.method} {urlsplit(call.path).path}"
    try:
        for pattern, route in _ROUTES.items():
            if found := re.fullmatch(pattern.replace("*", "([^/]+)"), asked):
                result = await route(tables, call, *found.groups())
                if result is None:
                    return 204, ""
                return 200, result.decode() if isinstance(result, bytes) else json.dumps(result)
        raise TableError("needs-server", _NEEDS_COMPUTER)
    except TableeError as error:
        return status_of(error), json.dumps(refusal_json(error))


async def _describe_game(_: Tables, call: Call, game: str) -> object:
    return as_offered(describe_game_with(game, call.query.get("options", "{}")))


async def _create_table(tables: Tables, call: Call) -> object:
    request = call.fields
    for seat in request["seats"]:
        check_bot(request["game"], seat.get("bot"))
    return await tables.create(request, call.edition)


async def _play(tables: Tables, call: Call, id: str) -> object:
    return await tables.play(id, call.key, call.fields.get("seq"), call.fields.get("move"))


async def _lab(_: Tables, call: Call, name: str) -> object:
    from tablee.lab.service import ROUTES

    route = ROUTES.get((call.method, f"/api/lab/{name}"))
    if route is None:
        raise TableError("needs-server", _NEEDS_COMPUTER)
    return route(call.fields)


async def _review(_: Tables, call: Call) -> object:
    from tablee.coach.pages import review_as_json

    return review_as_json(Record.from_json(call.fields).to_line(), is_light=True)


async def _list_records(_: Tables, call: Call) -> object:
    from tablee.coach.pages import list_records

    return list_records(call.body, call.query.get("cut") == "true")


async def _open_edition(_: Tables, call: Call) -> object:
    from tablee.offline.editions import open_zip

    return open_zip(call.body)


_NEEDS_COMPUTER = Message("offline.needs-computer")
_ROUTES: dict[str, Callable[..., Awaitable[object]]] = {
    "GET /api/games/*": _describe_game,
    "POST /api/tables": _create_table,
    "GET /api/tables/*": lambda tables, call, id: tables.state(id, call.key),
    "DELETE /api/tables/*": lambda tables, call, id: tables.delete_as_host(id, call.key),
    "POST /api/tables/*/moves": _play,
    "GET /api/tables/*/hint": lambda tables, call, id: tables.hint(id, call.key),
    "GET /api/tables/*/record": lambda tables, _, id: tables.record(id),
    "POST /api/tables/*/rematch": lambda tables, call, id: tables.rematch(id, call.key),
    "POST /api/edition-imports": _open_edition,
    "POST /api/review": _review,
    "POST /api/review/records": _list_records,
    "(?:GET|POST) /api/lab/*": _lab,
}
