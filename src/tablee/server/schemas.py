"""The JSON that the table's routes take and give, as the OpenAPI document describes it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tablee.core.catalogues import languages

ShortId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
BotName = Annotated[str, Field(examples=["easy"])]


class Sent(BaseModel):
    """A misspelt field is refused rather than ignored, and "1" is not 1."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Person(Sent):
    name: str | None = None
    avatar: ShortId | None = None
    colour: ShortId | None = None


class NewSeat(Person):
    bot: BotName | None = None
    open: bool = Field(default=False, description="Left for another device to claim.")


class NewTable(Sent):
    game: str = Field(examples=["dice", "hunt"])
    options: dict[str, Any] | None = Field(default=None, examples=[{}])
    seats: list[NewSeat] = Field(max_length=64, examples=[[{"name": "Zoé"}, {"bot": "easy"}]])
    hints: bool = True
    edition: ShortId | None = None


class SeatChange(Sent):
    """Exactly one of the three."""

    open: bool = False
    bot: BotName | None = None
    move: bool = False


class Words(BaseModel):
    """A message in French and in English, and as the id and values of a catalogue's entry."""

    fr: str
    en: str
    id: str = ""
    values: dict[str, Any] = {}


if TYPE_CHECKING:
    KnownLanguage = str
else:
    KnownLanguage = Literal[languages()]


class RefusalBody(BaseModel):
    detail: str
    code: str
    reason: Words


class Created(BaseModel):
    id: str
    tokens: list[str | None]
    host_token: str
    url: str
    code: str


class TableId(BaseModel):
    id: str


class SeatToken(BaseModel):
    token: str | None


class SeatBody(BaseModel):
    name: str | None
    avatar: str | None
    colour: str | None
    bot: str | None
    open: bool


class LiveSeat(SeatBody):
    connected: bool


class TableBody(BaseModel):
    game: str
    options: dict[str, Any]
    hints: bool
    edition: str | None
    code: str
    rematch: str | None
    seats: list[LiveSeat]


class State(BaseModel):
    seq: int
    to_act: int | None
    legal: list[str]
    scores: list[int]
    winners: list[int]
    view: dict[str, Any]
    seat: int | None
    table: TableBody


class HintBody(BaseModel):
    seq: int
    move: str
    code: str
    reason: Words
    pieces: list[str]
    exact: bool


class ServerBody(BaseModel):
    invite_url: str | None
    lan: bool
    public: bool
    addresses: list[str]
    is_owner: bool
