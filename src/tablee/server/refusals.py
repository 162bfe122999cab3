"""Every way of saying no over HTTP, as one JSON shape, or as a page for a person."""

from __future__ import annotations

import math
from typing import Any

import orjson
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response

from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.server.markup import refusal_page
from tablee.statuses import INTERNAL, not_found, refusal_json, status_of
from tablee.statuses import Refusal as Refusal


def as_refusal(error: Exception) -> TableeError:
    if isinstance(error, TableeError):
        return error
    if isinstance(error, HTTPException):
        if error.status_code == 405:
            return Refusal(405, "wrong-method", Message("server.refusal.wrong-method"))
        return not_found()
    if isinstance(error, ClientDisconnect):
        return Refusal(400, "cut-short", Message("server.refusal.cut-short"))
    return INTERNAL


def refusal_response(error: Exception, asked: HTTPConnection) -> Response:
    refusal = as_refusal(error)
    headers = dict(getattr(error, "headers", None) or {})
    status = status_of(refusal)
    if wait := getattr(refusal, "retry_after", 0) or 2 * (status == 503):
        headers["Retry-After"] = str(math.ceil(wait))
    is_api = asked.scope["path"].startswith("/api/")
    if asked.headers.get("accept", "").startswith("text/html") and not is_api:
        return Response(refusal_page(refusal.reason), status, headers, "text/html")
    body = orjson.dumps(refusal_json(refusal))
    return Response(body, status, headers, "application/json")


async def _answer(asked: HTTPConnection, error: Exception) -> Response:
    return refusal_response(error, asked)


HANDLERS: dict[Any, Any] = dict.fromkeys(
    (TableeError, HTTPException, ClientDisconnect, Exception), _answer
)
