"""Refusals as pages and programs get them, through any door: a status, a code and a reason."""

from __future__ import annotations

from typing import Any

from tablee.core.errors import MoveError, TableeError
from tablee.core.messages import Message

_CODES = {
    403: "no-seat not-host not-your-turn over hints-off not-maker not-teacher not-in-class",
    404: "no-table unknown-code no-such-seat no-coach "
    "unknown-edition unknown-piece unknown-family unknown-picture no-class no-pupil "
    "no-device no-paper-game no-result",
    409: "stale seat-taken not-over hidden-cards contended changed-meanwhile workshop-full "
    "class-full device-full device-in-use table-full nobody-to-seat wrong-round "
    "cannot-undo not-missing",
    410: "damaged used-code",
    429: "too-many-tables too-many-sockets too-many-classes too-many-games too-many-experiments",
    503: "disk-full database-unavailable busy worker-failed",
}
_STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}


class Refusal(TableeError):
    """One that is about the request itself. The others get their status from their code."""

    def __init__(self, status: int, code: str, reason: Message, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.status, self.code, self.retry_after = status, code, retry_after
        self.headers: dict[str, str] = {}


INTERNAL = Refusal(500, "internal", Message("server.refusal.internal"))


def not_found() -> Refusal:
    return Refusal(404, "not-found", Message("server.refusal.not-found"))


def too_large(most: int) -> Refusal:
    return Refusal(413, "too-large", Message("server.refusal.too-large", most=most))


def code_of(error: TableeError) -> str:
    return getattr(error, "code", "invalid")


def status_of(error: TableeError) -> int:
    """Its own, or its code's. The rest is bad input, as is a move whatever code its game gave."""
    if isinstance(error, MoveError):
        return 422
    return getattr(error, "status", None) or _STATUSES.get(code_of(error), 422)


def refusal_json(error: TableeError) -> dict[str, Any]:
    return {"detail": error.reason.en, "code": code_of(error), "reason": error.reason.to_json()}


def error_frame(error: TableeError) -> dict[str, Any]:
    return {"type": "error", "status": status_of(error), **refusal_json(error)}
