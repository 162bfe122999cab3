"""Files of records, as people really save them: one record, or one a line, in any Unicode."""

from __future__ import annotations

import io
import json
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import IO, Any, NamedTuple

from tablee.core.errors import RecordError, TableeError
from tablee.core.json_text import NOT_UNICODE, JsonError, read_next
from tablee.core.messages import Message
from tablee.core.record import Record

MAX_CHARACTERS = 1_000_000

# Spaces that word processors put in, marks left by joining files, and DOS's end of file.
_INVISIBLE = str.maketrans(dict.fromkeys("\ufeff\u200b\u00a0\u202f\x1a", " "))


class Entry(NamedTuple):
    """A record, or why it can't be read, and the line where it starts."""

    line: int
    record: Record | RecordError


def scan_records(stream: IO[bytes]) -> Iterator[Entry]:
    """Each record in turn, in bounded memory. A bad one doesn't stop those after it."""
    is_empty = True
    try:
        for entry in _scan(_lines(stream)):
            is_empty = False
            yield entry
        if is_empty:
            yield Entry(1, RecordError(Message("record.empty-file")))
    except UnicodeError:
        yield Entry(1, RecordError(NOT_UNICODE))


def _scan(lines: Iterable[str]) -> Iterator[Entry]:
    """A record's lines run until the next brace in its margin, which no field's colon announces."""
    text, first, margin, last = io.StringIO(), 0, 0, ""
    for number, line in enumerate(lines, start=1):
        words = line.strip()
        if text.tell() and words.startswith("{") and _indent(line) <= margin and last != ":":
            yield from _entries(text.getvalue(), first)
            text = io.StringIO()
        last = words[-1:] or last
        if not text.tell():
            first, margin = number, _indent(line)
            # A program at the other end of a pipe waits for its answer before it sends more.
            found = list(_entries(line, first))
            if all(isinstance(record, Record) for _, record in found):
                yield from found
                continue
        if text.tell() <= MAX_CHARACTERS:
            text.write(line)
    yield from _entries(text.getvalue(), first)


def _entries(text: str, first_line: int) -> Iterator[Entry]:
    """Up to the first that can't be read."""
    is_cut = len(text) > MAX_CHARACTERS
    text = text[:MAX_CHARACTERS].rstrip()
    start, line = _indent(text), first_line
    try:
        while start < len(text):
            value, end = read_next(text, start, first_line)
            yield Entry(line, Record.from_json(value))
            start, line = end, line + text.count("\n", start, end)
    except (JsonError, RecordError) as error:
        if not is_cut:
            yield Entry(
                line, error if isinstance(error, RecordError) else RecordError(error.reason)
            )
    if is_cut:
        yield Entry(line, RecordError(Message("record.too-long", most=MAX_CHARACTERS)))


def at_line(line: int, error: TableeError) -> RecordError:
    at = error.at if isinstance(error, RecordError) else None
    place = Message("record.at-line")
    return RecordError(place.format(line=line, reason=error.reason), at)


def read_records(path: str | PathLike[str]) -> Iterator[Record]:
    """The records of a file. The first that can't be read raises `RecordError`."""
    with Path(path).open("rb") as stream:
        for line, record in scan_records(stream):
            if isinstance(record, RecordError):
                raise at_line(line, record)
            yield record


def write_records(path: str | PathLike[str], records: Iterable[Record]) -> None:
    """Write one record a line. The file is replaced only once the last is written."""
    target = Path(path)
    draft = target.with_name(f"{target.name}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as stream:
            stream.writelines(f"{record.to_line()}\n" for record in records)
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft):
            error.filename = str(target)
        raise
    finally:
        draft.unlink(missing_ok=True)


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _lines(stream: IO[bytes]) -> Iterator[str]:
    """Decoded lines. One past the limit comes cut, but still past it."""
    raw: Any = stream
    buffered = raw if hasattr(raw, "peek") else io.BufferedReader(raw)
    reader = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)[:4]))
    while line := reader.readline(MAX_CHARACTERS + 1):
        yield line.lstrip("\ufeff").translate(_INVISIBLE)
        while line and not line.endswith("\n"):
            line = reader.readline(MAX_CHARACTERS)
