"""The one reader of the JSON that people and programs send: records, manifests and requests."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from tablee.core.errors import TableeError
from tablee.core.messages import Message, quote

MAX_DEPTH = 16

_SPACE = re.compile(r"\s*")
_CURLY_QUOTES = "“”„«»‘’"  # noqa: RUF001
_LONGEST_NUMBER = 40


class JsonError(TableeError):
    """`code` is `too-deep` or `not-json`."""

    def __init__(self, reason: Message, code: str = "not-json") -> None:
        super().__init__(reason)
        self.code = code


NOT_UNICODE = Message("json.not-unicode")
_TOO_DEEP = Message("json.too-deep", most=MAX_DEPTH)


def read_json(sent: bytes | str) -> Any:
    """In any Unicode. Raises `JsonError`."""
    with _explained(first_line=1):
        text = sent if isinstance(sent, str) else sent.decode(json.detect_encoding(sent))
        return _checked(_DECODER.decode(text.rstrip()), text)


def read_next(text: str, start: int, first_line: int) -> tuple[Any, int]:
    """The value at `start`, and where the next begins. Lines are counted from `first_line`."""
    with _explained(first_line):
        value, end = _DECODER.raw_decode(text, start)
        space = _SPACE.match(text, end)
        return _checked(value, text[start:end]), space.end() if space else end


@contextmanager
def _explained(first_line: int) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        raise JsonError(NOT_UNICODE) from None
    except RecursionError:
        raise JsonError(_TOO_DEEP, "too-deep") from None
    except json.JSONDecodeError as error:
        raise JsonError(_explain(error, first_line)) from None


def _checked(value: Any, text: str) -> Any:
    if _is_deeper(value, MAX_DEPTH):
        raise JsonError(_TOO_DEEP, "too-deep")
    if "\\u" in text:  # Half a surrogate pair could be neither stored nor sent on.
        json.dumps(value, ensure_ascii=False).encode()
    return value


def _is_deeper(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return not levels or any(_is_deeper(one, levels - 1) for one in inner)


def _explain(error: json.JSONDecodeError, first_line: int) -> Message:
    line = first_line + error.lineno - 1
    # A string may open well and close with a curly quote, so the parser stops further on.
    rest = error.doc[error.pos :].partition("\n")[0]
    if any(sign in rest for sign in "“”„") or rest.startswith(tuple(_CURLY_QUOTES)):
        return Message("json.curly-quotes", line=line)
    cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
    return Message("json.invalid", line=line, column=error.colno, cause=cause)


def _number(written: str) -> float:
    """Some tools write 4 as 4.0."""
    if len(written) > _LONGEST_NUMBER or math.isinf(number := float(written)):
        raise JsonError(Message("json.long-number"))
    if written.lstrip("-").isdecimal():
        return int(written)
    return int(number) if number.is_integer() else number


def _refuse_constant(written: str) -> NoReturn:
    raise JsonError(Message("json.not-a-number", written=written))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) != value:
            raise JsonError(Message("json.repeated", name=quote(name)))
    return fields


_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats,
    parse_float=_number,
    parse_int=_number,
    parse_constant=_refuse_constant,
)
