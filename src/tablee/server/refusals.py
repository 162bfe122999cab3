"""Every way of saying no, as one JSON shape."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import orjson
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response

from tablee.core.errors import TableeError
from tablee.core.messages import Message, quote
from tablee.server.markup import refusal_page
from tablee.statuses import refusal_json, status_of


class Refusal(TableeError):
    """One that only HTTP can cause. The others get their status from `tablee.statuses`."""

    def __init__(self, status: int, code: str, reason: Message, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.status, self.code, self.retry_after = status, code, retry_after


INTERNAL = Refusal(
    500,
    "internal",
    Message("server.refusal.internal"),
)

_BY_STATUS = {
    404: ("not-found", Message("server.refusal.not-found")),
    405: (
        "wrong-method",
        Message("server.refusal.wrong-method"),
    ),
}
# From Pydantic's names for faults, or for the types that it wanted, to our messages'.
_FAULTS = {
    "missing": "missing",
    "extra_forbidden": "unknown",
    "string_too_long": "characters",
    "too_long": "items",
    "greater_than_equal": "least",
    "less_than_equal": "most",
    "literal_error": "choice",
    "string_pattern_mismatch": "pattern",
}
_TYPES = {name: name for name in ("string", "int", "float", "bool", "list")}
_TYPES |= {"dict": "object", "model": "object"}


class BodyRefused(HTTPException):
    """The only kind of error that FastAPI lets through while it reads a body."""

    def __init__(self, refusal: TableeError) -> None:
        super().__init__(status_of(refusal))
        self.refusal = refusal


def as_refusal(error: Exception) -> TableeError:
    if isinstance(error, TableeError):
        return error
    if isinstance(error, BodyRefused):
        return error.refusal
    if isinstance(error, RequestValidationError):
        return Refusal(422, "invalid", _explain(error.errors()[0]))
    if isinstance(error, HTTPException):
        detail = str(error.detail)
        unusual = "refused", Message("server.refusal.other", detail=detail)
        return Refusal(error.status_code, *_BY_STATUS.get(error.status_code, unusual))
    if isinstance(error, ClientDisconnect):
        return Refusal(400, "cut-short", Message("server.refusal.cut-short"))
    return INTERNAL


def _explain(problem: Mapping[str, Any]) -> Message:
    kind, place = problem["type"], ".".join(map(str, problem["loc"][1:]))
    wanted = kind.split("_")[0] if kind.endswith(("_type", "_parsing", "_from_float")) else ""
    fault = _FAULTS.get(kind) or _TYPES.get(wanted, "other")
    details = {"why": problem["msg"]} if fault == "other" else problem.get("ctx", {})
    field = Message("server.subject.field", place=quote(place))
    subject = field if place else Message("server.subject.body")
    return Message(f"server.invalid.{fault}", subject=subject, **details)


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


def handle_refusals(app: FastAPI) -> None:
    async def answer(asked: HTTPConnection, error: Exception) -> Response:
        return refusal_response(error, asked)

    for kind in (TableeError, HTTPException, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, answer)
