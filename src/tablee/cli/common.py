"""What several commands share: the language, options as typed, and files of records."""

from __future__ import annotations

import errno
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from tablee.core.catalogues import Language, closest_language, languages
from tablee.core.catalogues import system_language as system_language
from tablee.core.errors import RecordError, SetupError, TableeError
from tablee.core.json_text import JsonError, read_json
from tablee.core.match import Match, replay
from tablee.core.messages import Message, quote, verbatim
from tablee.core.record_files import at_line, scan_records


def _language(typed: str) -> Language:
    if language := closest_language(typed):
        return language
    raise typer.BadParameter(f"{typed!r} is not one of {', '.join(languages())}.")


GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="dice or hunt.")]
RecordsArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="One record, or one a line. - is standard input.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
LanguageOption = Annotated[
    Language | None,
    typer.Option(
        "--lang",
        parser=_language,
        metavar="|".join(languages()),
        help="The language. By default, your system's.",
    ),
]
RuleOptions = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="KEY=VALUE", help="A rule option. Repeat it for others."),
]

_FILE_TROUBLES = {
    errno.ENOENT: Message("cli.file.missing"),
    errno.EISDIR: Message("cli.file.folder"),
    errno.EACCES: Message("cli.file.denied"),
    errno.ENOSPC: Message("cli.file.disk-full"),
}


def file_trouble(error: OSError) -> Message:
    cause = _FILE_TROUBLES.get(error.errno or 0) or error.strerror or str(error)
    if error.filename is None:
        return verbatim(cause)
    return Message("cli.file.trouble", path=error.filename, cause=cause)


def parse_options(pairs: Iterable[str] | None) -> dict[str, Any]:
    """`turns=3`, `hunters=False`, `copies=[7,5,3,1]`, `copies=7,5,3,1` or `powers={…}`."""
    options: dict[str, Any] = {}
    for pair in pairs or ():
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise SetupError(Message("cli.common.option-pair", pair=quote(pair)))
        options[key.lower()] = read_json(value) if value.startswith("{") else _plain(value.lower())
    return options


def _plain(value: str) -> object:
    try:
        return read_json(f"[{value.strip('[]')}]" if "," in value else value)
    except JsonError:
        return value


def report_on_records(
    path: Path, as_json: bool, language: Language, report: Callable[[int, Match], str]
) -> None:
    """Print `report(line, match)` for each record, or its error, then exit 1 if any was bad."""
    failed = False
    for line, match in _replay_each(path):
        try:
            if isinstance(match, RecordError):
                raise match
            print(report(line, match))
        except TableeError as error:
            failed = True
            placed = at_line(line, error)
            reason = placed.reason.say(language)
            if as_json:
                print(json.dumps({"error": reason, "at": placed.at}))
            else:
                print(reason, file=sys.stderr)
    if failed:
        raise typer.Exit(1)


def _replay_each(path: Path) -> Iterator[tuple[int, Match | RecordError]]:
    with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as stream:
        for line, record in scan_records(stream):
            try:
                yield line, record if isinstance(record, RecordError) else replay(record)
            except RecordError as error:
                yield line, error
