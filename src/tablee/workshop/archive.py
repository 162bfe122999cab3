"""An edition as one zip. Entries are read in memory and never unpacked to the disk."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.workshop import limits, manifest
from tablee.workshop.edition import Edition, WorkshopError, about_file, too_heavy
from tablee.workshop.picture_matching import (
    TOO_MANY_FILES,
    File,
    Matched,
    Normalise,
    is_litter,
    match_pictures,
)

_ZIP_FAILURES = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ESCAPES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")


def write_zip(edition: Edition) -> bytes:
    """The same edition always gives the same bytes."""
    entries = {manifest.FILE_NAME: manifest.write_manifest(edition)}
    for place, custom in manifest.places(edition).items():
        if custom.picture:
            entries[manifest.picture_path(place, custom.picture)] = custom.picture
        if custom.sound:
            entries[manifest.sound_path(place)] = custom.sound
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for path, data in entries.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data)
    return stream.getvalue()


def read_zip(data: bytes, normalise: Normalise) -> Matched:
    files = _files(_open(data))
    escaping = [file for file in files if _ESCAPES.search(file.path)]
    found = _find_manifest([file for file in files if file not in escaping])
    try:
        described = manifest.read_manifest(found.read(limits.MANIFEST_BYTES))
    except TableeError as error:
        code = error.code if isinstance(error, WorkshopError) else "bad-edition"
        raise WorkshopError(error.reason, code).about(found.path) from None
    problems = [about_file(found.path, problem) for problem in described.problems]
    folder = found.path[: -len(manifest.FILE_NAME)]
    inside = []
    for file in files:
        if file in escaping or not file.path.startswith(folder):
            problems.append(about_file(file.path, Message("edition.zip.outside")))
        elif file is not found:
            inside.append(File(file.path.removeprefix(folder), file.read))
    matched = match_pictures(described.edition, inside, described.listed, normalise)
    return replace(matched, faults=[*problems, *matched.faults])


def _open(data: bytes) -> zipfile.ZipFile:
    if len(data) > limits.ZIP_BYTES:
        raise too_heavy(limits.ZIP_BYTES)
    # Counted before parsing, which would take seconds for a million entries.
    if data.count(_DIRECTORY_ENTRY) > limits.ZIP_ENTRIES:
        raise WorkshopError(TOO_MANY_FILES, "too-large")
    try:
        # Windows writes names in its old code page, which in Western Europe and Québec is 850.
        archive = zipfile.ZipFile(io.BytesIO(data), metadata_encoding="cp850")
    except _ZIP_FAILURES:
        raise WorkshopError(Message("edition.zip.not-a-zip"), "not-a-zip") from None
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNZIPPED_BYTES:
        most = limits.UNZIPPED_BYTES // limits.MEGABYTE
        raise WorkshopError(Message("edition.zip.unpacks-too-large", most=most), "too-large")
    return archive


def _files(archive: zipfile.ZipFile) -> list[File]:
    files = (File(_path(entry), partial(_read, archive, entry)) for entry in archive.infolist())
    return [file for file in files if not file.path.endswith("/") and not is_litter(file.path)]


def _path(entry: zipfile.ZipInfo) -> str:
    path = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            path = path.encode("cp850").decode()
    return path.replace("\\", "/").removeprefix("./")


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, limit: int) -> bytes:
    if entry.file_size > limit:
        raise too_heavy(limit)
    # Python can bound what deflate unpacks at once, but not bzip2 or LZMA.
    is_ordinary = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if entry.flag_bits & _ENCRYPTED or not is_ordinary:
        raise WorkshopError(Message("edition.zip.locked"))
    try:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size + 1)
    except _ZIP_FAILURES:
        raise WorkshopError(Message("edition.zip.damaged")) from None


def _find_manifest(files: list[File]) -> File:
    found = [file for file in files if file.path.rpartition("/")[2].lower() == manifest.FILE_NAME]
    if len(found) != 1:
        raise WorkshopError(
            Message("edition.zip.several") if found else Message("edition.zip.no-manifest")
        )
    return found[0]
