"""Reads the part of ICU MessageFormat that the catalogues use. `web/kit/patterns.js` is its twin.

`{name}`, `{n, number}` with a style of `percent`, `::.0` or `::%x100 .0`,
`{n, plural, =0 {…} one {# …} other {…}}` and `{gender, select, f {…} other {…}}`.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple


class Field(NamedTuple):
    name: str
    kind: str
    style: str
    branches: dict[str, Parts]


Parts = tuple[str | Field, ...]

_FIELD = re.compile(r"\{\s*(\w+)\s*(?:,\s*(number|plural|select)\s*(?:,([^{}]*)(?=\})|,)?)?")
_BRANCH = re.compile(r"\s*(=?\w+)\s*\{")
_CLOSING = re.compile(r"\s*\}")
_LITERAL = re.compile(r"'(')|'([{}][^']*)'|(.[^{}#']*)", re.DOTALL)


@lru_cache(maxsize=4096)
def parse(pattern: str) -> Parts:
    """Raises `ValueError`."""
    parts, end = _parts(pattern, 0, None)
    if end < len(pattern):
        raise ValueError(f"unmatched brace in the message {pattern!r}")
    return parts


def _parts(pattern: str, at: int, count: str | None) -> tuple[Parts, int]:
    """Up to the next closing brace. `count` names the value that `#` stands for."""
    parts: list[str | Field] = []
    while at < len(pattern) and pattern[at] != "}":
        if pattern[at] == "{":
            field, at = _field(pattern, at, count)
            parts.append(field)
        elif pattern[at] == "#" and count:
            parts.append(Field(count, "number", "", {}))
            at += 1
        else:
            literal = _expect(_LITERAL, pattern, at)
            parts.append(literal[1] or literal[2] or literal[3])
            at = literal.end()
    return tuple(parts), at


def _field(pattern: str, at: int, count: str | None) -> tuple[Field, int]:
    head = _expect(_FIELD, pattern, at)
    name, kind, style = head.groups("")
    branches, at = {}, head.end()
    while branch := _BRANCH.match(pattern, at):
        branches[branch[1]], at = _parts(pattern, branch.end(), name if kind == "plural" else count)
        at = _expect(_CLOSING, pattern, at).end()
    if kind in ("plural", "select") and "other" not in branches:
        raise ValueError(f"no branch `other` in the message {pattern!r}")
    return Field(name, kind, style.strip(), branches), _expect(_CLOSING, pattern, at).end()


def _expect(token: re.Pattern[str], pattern: str, at: int) -> re.Match[str]:
    if found := token.match(pattern, at):
        return found
    raise ValueError(f"can't read the message {pattern!r} at character {at}")
