"""Holds what a caller sent to an annotation, and says the first thing that is wrong with it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from tablee.api.shapes import (
    Field,
    Matching,
    Tolerant,
    Within,
    fields_of,
    is_object,
    note,
    unwrapped,
)
from tablee.core.errors import TableeError
from tablee.core.messages import Message, quote

Place = tuple[object, ...]

_WANTED: dict[type, tuple[type, str]] = {
    str: (str, "server.invalid.string"),
    bool: (bool, "server.invalid.bool"),
    int: (int, "server.invalid.int"),
    float: (float, "server.invalid.float"),
    dict: (dict, "server.invalid.object"),
    **dict.fromkeys((list, tuple, set), (list, "server.invalid.list")),
}
_TRUTHS = dict.fromkeys(("1", "on", "t", "true", "y", "yes"), True)
_TRUTHS |= dict.fromkeys(("0", "off", "f", "false", "n", "no"), False)


def invalid(fault: str, place: Place, **details: object) -> TableeError:
    field = Message("server.subject.field", place=quote(".".join(map(str, place))))
    subject = field if place else Message("server.subject.body")
    return TableeError(Message(fault, subject=subject, **details))


def checked(hint: Any, value: Any, place: Place = ()) -> Any:
    """The value as its annotation's type. In JSON, "1" is not 1."""
    hint, notes = unwrapped(hint)
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if hint is Any or (value is None and NoneType in parts):
        return value
    if kind in (Union, UnionType):
        (wanted,) = set(parts) - {NoneType}
        return checked(wanted, value, place)
    if kind is Literal:
        if not any(type(value) is type(choice) and value == choice for choice in parts):
            raise invalid("server.invalid.choice", place, expected=" / ".join(map(repr, parts)))
        return value
    sent_as, fault = _WANTED[dict if is_object(hint) else kind]
    if type(value) not in ((float, int) if kind is float else (sent_as,)):
        raise invalid(fault, place)
    _check_notes(notes, value, place)
    if is_object(hint):
        fields = fields_of(hint)
        if Tolerant not in notes and (unknown := [name for name in value if name not in fields]):
            raise invalid("server.invalid.unknown", (*place, unknown[0]))
        return hint(**checked_fields(fields, value, place))
    return _checked_items(kind, parts, value, place) if parts else value


def checked_fields(
    fields: Mapping[str, Field], sent: Mapping[str, Any], place: Place = ()
) -> dict[str, Any]:
    values = {}
    for name, (hint, is_required) in fields.items():
        if name in sent:
            values[name] = checked(hint, sent[name], (*place, name))
        elif is_required:
            raise invalid("server.invalid.missing", (*place, name))
    return values


def from_address(hint: Any, text: str) -> object:
    """A path and a query hold only text. What can't be read stays so, for `checked` to refuse."""
    hint = unwrapped(hint)[0]
    kinds = {type(part) if isinstance(part, int) else unwrapped(part)[0] for part in get_args(hint)}
    if bool in kinds | {hint}:
        return _TRUTHS.get(text.lower(), text)
    is_whole = re.fullmatch(r"[-+]?[0-9]{1,40}", text.strip())
    return int(text) if int in kinds | {hint} and is_whole else text


def _checked_items(kind: Any, parts: tuple[Any, ...], value: Any, place: Place) -> Any:
    if kind is dict:
        return {
            checked(parts[0], key, (*place, key)): checked(parts[1], item, (*place, key))
            for key, item in value.items()
        }
    if kind is tuple:
        _check_notes((Within(len(parts), len(parts)),), value, place)
    hints = parts if kind is tuple else parts * len(value)
    return kind(checked(hints[i], item, (*place, i)) for i, item in enumerate(value))


def _check_notes(notes: tuple[object, ...], value: Any, place: Place) -> None:
    if (matching := note(Matching, notes)) and not re.fullmatch(matching.pattern, value):
        raise invalid("server.invalid.pattern", place, pattern=matching.pattern)
    least, most = note(Within, notes) or Within()
    if isinstance(value, int | float):
        if least is not None and value < least:
            raise invalid("server.invalid.least", place, ge=least)
        if most is not None and value > most:
            raise invalid("server.invalid.most", place, le=most)
    elif least is not None and len(value) < least:
        lacking = place if isinstance(value, str) else (*place, len(value))
        raise invalid("server.invalid.missing", lacking)
    elif most is not None and len(value) > most:
        fault = "server.invalid.characters" if isinstance(value, str) else "server.invalid.items"
        raise invalid(fault, place, max_length=most)
