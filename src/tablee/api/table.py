"""The table of routes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from importlib import import_module

from tablee.api.house import Call
from tablee.api.routes import Route
from tablee.core.messages import Message
from tablee.statuses import Refusal, not_found

AREAS = (
    "tables",
    "games",
    "seats",
    "review",
    "lab",
    "editions",
    "edition_pictures",
    "edition_files",
    "guide",
    "classes",
    "owner",
)
"""The modules that have `routes`, in the order in which they are tried. Most requests are moves."""


def every_route() -> Iterator[Route]:
    """An area is imported when it is reached, so a device's first move waits for no other."""
    for area in AREAS:
        yield from import_module(f"tablee.api.{area}").routes


def find_route(routes: Iterable[Route], call: Call) -> Route:
    """It notes in the call what its path holds."""
    allowed = []
    for route in routes:
        if found := route.pattern.fullmatch(call.path):
            if route.method == call.method:
                call.in_path = found.groupdict()
                return route
            allowed += [] if route.method == "WS" else [route.method]
    if not allowed:
        raise not_found()
    refusal = Refusal(405, "wrong-method", Message("server.refusal.wrong-method"))
    refusal.headers = {"Allow": ", ".join(allowed)}
    raise refusal
