"""What players read or hear: an id and its values, put into words at the last moment."""

from __future__ import annotations

import json
import logging
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

from tablee.core import grammar
from tablee.core.catalogues import Language, catalogue
from tablee.core.patterns import Field, Parts, parse

Words = Mapping[str, str]
"""Plain text that stands in for some messages, by id: this is how an edition changes a word."""

_QUOTE_LENGTH = 60
_ID = re.compile(r"[a-z]+(\.[\w-]+)+")

log = logging.getLogger(__name__)


class MessageBody(TypedDict):
    """Programs read `fr` and `en`. Pages say `id` and `values` in their own language."""

    fr: str
    en: str
    id: str
    values: NotRequired[dict[str, Any]]


@dataclass(frozen=True, slots=True, init=False)
class Message:
    """An id that no catalogue has is its own pattern, so that a small game needs no catalogue.

    A value is text, a number, a message, or a list of those, which reads "A, B and C".
    `{Name}` is the value `name` with a capital. A field with no value is the message `term.<name>`.
    """

    id: str
    values: Mapping[str, Any]

    def __init__(self, id: str, /, **values: object) -> None:
        object.__setattr__(self, "id", id)
        object.__setattr__(self, "values", {name: _plain(v) for name, v in values.items()})

    def __hash__(self) -> int:
        return hash(self.id)

    def format(self, **values: object) -> Message:
        """The same message, with more values."""
        return Message(self.id, **{**self.values, **values})

    def say(self, language: Language, words: Words | None = None) -> str:
        return _Speaker(language, words or {}).say(self)

    @property
    def fr(self) -> str:
        return self.say("fr")

    @property
    def en(self) -> str:
        return self.say("en")

    def to_json(self, words: Words | None = None) -> MessageBody:
        body = MessageBody(fr=self.say("fr", words), en=self.say("en", words), id=self.id)
        if self.values:
            body["values"] = _data(self)["values"]
        return body


def _plain(value: object) -> object:
    if isinstance(value, list | tuple):
        return tuple(map(_plain, value))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return float(value)  # NumPy's are not JSON.
    return value if isinstance(value, Message | int) else str(value)


def _data(value: Any) -> Any:
    if isinstance(value, Message):
        values = {name: _data(inner) for name, inner in value.values.items()}
        return {"id": value.id, "values": values} if values else {"id": value.id}
    return list(map(_data, value)) if isinstance(value, tuple) else value


class _Speaker:
    def __init__(self, language: Language, words: Words) -> None:
        self._language, self._catalogue, self._words = language, catalogue(language), words

    def say(self, value: Any) -> str:
        if isinstance(value, Message):
            if value.id in self._words:
                return self._words[value.id]
            return self._fill("", parse(self._pattern(value.id)), value.values)
        if isinstance(value, tuple):
            *first, last = [self.say(item) for item in value] or [""]
            return f"{', '.join(first)} {self._catalogue['language.and']} {last}" if first else last
        if isinstance(value, float):
            return grammar.format_number(self._catalogue, value, "")
        return str(value)

    def _pattern(self, id: str) -> str:
        if id not in self._catalogue and _ID.fullmatch(id):
            log.error("No catalogue has the message %s.", id)
        return self._catalogue.get(id, id)

    def _fill(self, said: str, parts: Parts, values: Mapping[str, Any]) -> str:
        for part in parts:
            if isinstance(part, str):
                said += part
            elif (value := self._value(part.name, values)) is None:
                said += f"{{{part.name}}}"
            elif part.branches:
                said = self._fill(said, self._branch(part, value), values)
            elif part.kind == "number":
                said += grammar.format_number(self._catalogue, value, part.style)
            else:
                unelided = self._words.get("term.unelided", "")
                said = grammar.join(self._catalogue, said, self.say(value), unelided)
        return said

    def _value(self, name: str, values: Mapping[str, Any]) -> Any:
        if name in values:
            return values[name]
        if (term := f"term.{name}") in self._catalogue:
            return Message(term)
        small = name[0].lower() + name[1:]
        value = self._value(small, values) if small != name else None
        return None if value is None else grammar.capitalised(self.say(value))

    def _branch(self, field: Field, value: Any) -> Parts:
        if field.kind == "select":
            keys = [self.say(value)]
        else:
            keys = [f"={value:g}", grammar.plural_form(self._catalogue, value)]
        return next(field.branches[key] for key in (*keys, "other") if key in field.branches)


def verbatim(text: object) -> Message:
    """What reads the same in every language, such as a name or a move's notation."""
    return Message("{text}", text=text)


def quote(value: object) -> Message:
    """Show what a user typed inside a message: short, printable and between quotation marks."""
    typed = value if isinstance(value, str) else _as_typed(value)
    shown = "".join(c if c.isprintable() else "\ufffd" for c in typed[:_QUOTE_LENGTH])
    return Message("language.quoted", text=shown + "…" * (len(typed) > _QUOTE_LENGTH))


def _as_typed(value: object) -> str:
    """Files and requests are JSON, where `None` is spelt `null`."""
    return json.dumps(value, ensure_ascii=False, skipkeys=True, default=repr)


def listing(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
