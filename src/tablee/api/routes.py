"""A route: how it is declared, and how it answers a call."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypedDict, TypeVar, Unpack

from tablee.api.checking import checked, checked_fields, from_address, invalid
from tablee.api.house import Allowance, Call, Reply
from tablee.api.shapes import Field, fields_of, note, unwrapped
from tablee.core.capabilities import Capability
from tablee.core.json_text import read_json
from tablee.core.messages import Message
from tablee.statuses import Refusal
from tablee.tables.conversation import Line
from tablee.tables.table import encode_json

MAX_BODY_BYTES = 64 * 1024

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])
Check = Callable[[Call], Awaitable[object]]


def needs_server() -> Refusal:
    return Refusal(422, "needs-server", Message("offline.needs-computer"))


class Given(NamedTuple):
    """Marks a parameter that this function gives, or refuses, before the body is read."""

    give: Check


class Terms(TypedDict, total=False):
    status: int
    needs: Capability
    checks: Sequence[Check]
    rate: Allowance
    most_bytes: int
    takes: Any
    """The JSON in a body that the route reads as bytes."""
    gives: Any
    """The JSON, or a tuple of media types, where the return annotation does not say."""


@dataclass(frozen=True)
class Route:
    method: str
    """`WS` for a socket, whose handler takes the call and a `Line`."""
    path: str
    handler: Callable[..., Awaitable[Any]]
    tag: str
    terms: Terms

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(self.path)))

    @cached_property
    def given(self) -> dict[str, Given]:
        notes = {name: unwrapped(hint)[1] for name, (hint, _) in fields_of(self.handler).items()}
        return {name: found for name in notes if (found := note(Given, notes[name]))}

    @cached_property
    def in_address(self) -> dict[str, Field]:
        others = {"call", "body", *self.given}
        return {name: one for name, one in fields_of(self.handler).items() if name not in others}

    @property
    def body(self) -> Field | None:
        return fields_of(self.handler).get("body")

    async def answer(self, call: Call) -> Reply:
        await self._admit(call)
        values = {name: await given.give(call) for name, given in self.given.items()}
        sent = {
            name: from_address(self.in_address[name].hint, text)
            for name, text in {**call.query, **call.in_path}.items()
            if name in self.in_address
        }
        values |= checked_fields(self.in_address, sent)
        if self.body:
            values["body"] = await self._read_body(call, self.body)
        result = await self.handler(call, **values)
        if isinstance(result, Reply):
            return result
        if result is None:
            return Reply(b"", None, status=204)
        content = result if isinstance(result, bytes) else encode_json(result)
        return Reply(content, status=self.terms.get("status", 200))

    async def converse(self, call: Call, line: Line) -> None:
        await self._admit(call)
        await self.handler(call, line, **call.in_path)

    async def _admit(self, call: Call) -> None:
        if "needs" in self.terms and self.terms["needs"] not in call.house.capabilities:
            raise needs_server()
        for check in self.terms.get("checks", ()):
            await check(call)
        if "rate" in self.terms:
            call.spend(self.terms["rate"])

    async def _read_body(self, call: Call, body: Field) -> object:
        content = await call.read(self.terms.get("most_bytes", MAX_BODY_BYTES))
        if body.hint is bytes:
            return content
        if not content:
            if body.is_required:
                raise invalid("server.invalid.missing", ())
            return None
        if "json" not in call.content_type.lower():
            raise Refusal(415, "not-json", Message("server.refusal.content-type"))
        return checked(body.hint, read_json(content))


class Routes(list[Route]):
    """One area's. The terms given here are those of each route that does not say otherwise."""

    def __init__(self, tag: str, **terms: Unpack[Terms]) -> None:
        self._tag, self._terms = tag, terms

    def add(self, address: str, **terms: Unpack[Terms]) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            method, path = address.split()
            self.append(Route(method, path, handler, self._tag, self._terms | terms))
            return handler

        return declare


async def owner_only(call: Call) -> None:
    if not await call.house.is_owner(call.token):
        raise Refusal(403, "not-owner", Message("server.refusal.not-owner"))
