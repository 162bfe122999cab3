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
from tablee.core.text import Text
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
    Text(
        "Le serveur a eu un problème. Son journal dit lequel.",
        "The server had a problem. Its log says which.",
    ),
)

_BY_STATUS = {
    404: ("not-found", Text("Il n’y a rien à cette adresse.", "There is nothing at this address.")),
    405: (
        "wrong-method",
        Text("Cette adresse n’accepte pas cette méthode.", "This address takes no such method."),
    ),
}
_KINDS = {
    "string": Text("doit être un texte", "must be a string"),
    "int": Text("doit être un nombre entier", "must be a whole number"),
    "float": Text("doit être un nombre", "must be a number"),
    "bool": Text("doit être true ou false", "must be true or false"),
    "list": Text("doit être une liste", "must be a list"),
    "dict": Text("doit être un objet JSON", "must be a JSON object"),
    "model": Text("doit être un objet JSON", "must be a JSON object"),
}
_FAULTS = {
    "missing": Text("manque", "is missing"),
    "extra_forbidden": Text("est inconnu", "is unknown"),
    "string_too_long": Text(
        "compte au plus {max_length} caractères", "has at most {max_length} characters"
    ),
    "too_long": Text("compte au plus {max_length} éléments", "has at most {max_length} items"),
    "greater_than_equal": Text("doit valoir au moins {ge}", "must be at least {ge}"),
    "less_than_equal": Text("doit valoir au plus {le}", "must be at most {le}"),
    "literal_error": Text("doit valoir {expected}", "must be {expected}"),
    "string_pattern_mismatch": Text("doit suivre le motif {pattern}", "must match {pattern}"),
}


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
        unusual = "refused", Text(f"Demande refusée ({detail}).", detail)
        return Refusal(error.status_code, *_BY_STATUS.get(error.status_code, unusual))
    if isinstance(error, ClientDisconnect):
        return Refusal(400, "cut-short", Text("L’envoi a été coupé.", "The upload was cut short."))
    return INTERNAL


def _explain(problem: Mapping[str, Any]) -> Message:
    kind, place = problem["type"], ".".join(map(str, problem["loc"][1:]))
    if kind in _FAULTS:
        fault = _FAULTS[kind].format(**problem.get("ctx", {}))
    elif kind.endswith(("_type", "_parsing", "_from_float")) and kind.split("_")[0] in _KINDS:
        fault = _KINDS[kind.split("_")[0]]
    else:
        fault = Text("ne convient pas ({why})", "is not valid ({why})").format(why=problem["msg"])
    if not place:
        return Text("Le corps de la demande {fault}.", "The body {fault}.").format(fault=fault)
    field = Text("Le champ {place} {fault}.", "The field {place} {fault}.")
    return field.format(place=quote(place), fault=fault)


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
