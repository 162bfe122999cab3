"""Files of records, as people really save them: one record, or one a line, in any Unicode."""

from __future__ import annotations

import io
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import IO, Any, NamedTuple

from tablee.core.errors import RecordError, TableeError
from tablee.core.json_text import MAX_DEPTH, NOT_UNICODE, TOO_DEEP, JsonError, depths, read_json
from tablee.core.messages import Message
from tablee.core.record import Record

MAX_CHARACTERS = 1_000_000

# Spaces that word processors put in, marks left by joining files, and DOS's end of file.
_INVISIBLE = str.maketrans(dict.fromkeys("\ufeff\u200b\u00a0\u202f\x1a", " "))

_TOO_LONG = Message("record.too-long", most=MAX_CHARACTERS)


class Entry(NamedTuple):
    """A record, or why it can't be read, and the line where it starts."""

    line: int
    record: Record | RecordError


@dataclass
class _Chunk:
    """The lines of one record, gathered until its brackets close."""

    line: int
    indent: int
    lines: list[str] = field(default_factory=list)
    last: str = ""
    size: int = 0
    depth: int = 0
    refusal: Message | None = None

    def add(self, text: str) -> None:
        self.size += len(text)
        self.last = text.rstrip()[-1:] or self.last
        if self.size > MAX_CHARACTERS:
            self.refusal = self.refusal or _TOO_LONG
        if self.refusal:
            return
        self.lines.append(text)
        deepest, self.depth = depths(text, self.depth)
        if deepest > MAX_DEPTH:
            self.refusal = TOO_DEEP

    @property
    def is_whole(self) -> bool:
        return not self.refusal and self.depth <= 0 and self.last in "]}"

    def is_cut_short_by(self, text: str) -> bool:
        """Whether a new record starts here, so that one broken line doesn't spoil the next."""
        if not text.lstrip().startswith("{"):
            return False
        return '"moves"' in text or (_indent(text) <= self.indent and self.last != ":")

    def entry(self) -> Entry:
        try:
            if self.refusal:
                raise RecordError(self.refusal)
            return Entry(self.line, Record.from_json(read_json("".join(self.lines), self.line)))
        except JsonError as error:
            return Entry(self.line, RecordError(error.reason))
        except RecordError as error:
            return Entry(self.line, error)


def scan_records(stream: IO[bytes]) -> Iterator[Entry]:
    """Each record in turn, in bounded memory. A bad one doesn't stop those after it."""
    try:
        yield from _scan(_lines(stream))
    except UnicodeError:
        yield Entry(1, RecordError(NOT_UNICODE))


def _scan(lines: Iterable[str]) -> Iterator[Entry]:
    chunk: _Chunk | None = None
    is_empty = True
    for number, text in enumerate(lines, start=1):
        if chunk and chunk.is_cut_short_by(text):
            yield chunk.entry()
            chunk = None
        if chunk is None:
            if not text.strip():
                continue
            chunk, is_empty = _Chunk(number, _indent(text)), False
        chunk.add(text)
        if chunk.is_whole:
            yield chunk.entry()
            chunk = None
    if chunk:
        yield chunk.entry()
    if is_empty:
        empty = Message("record.empty-file")
        yield Entry(1, RecordError(empty))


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
        yield line.lstrip("\ufeff").translate(_INVISIBLE) if _has_invisible(line) else line
        while line and not line.endswith("\n"):
            line = reader.readline(MAX_CHARACTERS)


def _has_invisible(line: str) -> bool:
    return not line.isascii() or "\x1a" in line
