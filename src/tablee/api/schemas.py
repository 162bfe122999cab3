"""The JSON that several areas take or give."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any, Literal, TypedDict

from tablee.api.shapes import Example, Matching
from tablee.core.catalogues import languages
from tablee.core.messages import MessageBody

Json = dict[str, Any]
ShortId = Annotated[str, Matching(r"^[A-Za-z0-9_-]{1,64}$")]
GameName = Annotated[str, Example("hunt")]
BotName = Annotated[str, Example("easy")]
HouseRules = Annotated[Json, Example({})]
Seconds = Annotated[int, "Seconds since 1970."]

if TYPE_CHECKING:
    KnownLanguage = str
else:
    KnownLanguage = Literal[languages()]


class RefusalBody(TypedDict):
    detail: str
    code: str
    reason: MessageBody


class Person(TypedDict, total=False):
    name: str | None
    avatar: ShortId | None
    colour: ShortId | None


class TableId(TypedDict):
    id: str
