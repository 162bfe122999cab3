"""An edition as one zip. Entries are read in memory and never unpacked to the disk."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from contextlib import suppress
from functools import partial

from tablee.core.errors import TableeError
from tablee.core.text import Text
from tablee.workshop import limits, manifest
from tablee.workshop.edition import Edition, WorkshopError, about_file, too_heavy
from tablee.workshop.picture_matching import TOO_MANY_FILES, File, Gathered, gather, is_litter

_ZIP_FAILURES = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ESCAPES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")

_NOT_A_ZIP = Text(
    "Ce n’est pas un fichier zip, ou il est incomplet.",
    "This is not a zip file, or it is cut short.",
)
_NO_MANIFEST = Text(
    "Ce zip n’est pas une édition\u00a0: il n’a pas de fichier manifest.json.",
    "This zip is not an edition: it holds no manifest.json.",
)
_SEVERAL = Text(
    "Ce zip contient plusieurs éditions. Faites un zip pour chacune.",
    "This zip holds several editions. Make one zip for each.",
)
_OUTSIDE = Text(
    "Ce fichier est hors du dossier de l’édition\u00a0; il est ignoré.",
    "This file is outside the edition's folder, and is ignored.",
)
_UNPACKS_TOO_LARGE = Text(
    "Ce zip est trop lourd une fois ouvert\u00a0: la limite est de {most}\u00a0Mo.",
    "This zip is too large once unpacked: the limit is {most} MB.",
).format(most=limits.UNZIPPED_BYTES // limits.MEGABYTE)
_LOCKED = Text(
    "Ce fichier est protégé par un mot de passe ou compressé d’une façon inhabituelle. "
    "Refaites un zip ordinaire.",
    "This file has a password or an unusual compression. Make an ordinary zip again.",
)
_DAMAGED = Text("Ce fichier est abîmé dans le zip.", "This file is damaged in the zip.")


def write_zip(edition: Edition) -> bytes:
    """The same edition always gives the same bytes."""
    entries = {manifest.FILE_NAME: manifest.write_manifest(edition)}
    for piece, custom in edition.pieces.items():
        if custom.picture:
            entries[manifest.picture_path(piece, custom.picture)] = custom.picture
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for path, data in entries.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data)
    return stream.getvalue()


def read_zip(data: bytes) -> Gathered:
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
            problems.append(about_file(file.path, _OUTSIDE))
        elif file is not found:
            inside.append(File(file.path.removeprefix(folder), file.read))
    gathered = gather(described.edition, inside, described.pictures, brighten=False)
    return Gathered(gathered.edition, [*problems, *gathered.problems])


def _open(data: bytes) -> zipfile.ZipFile:
    if len(data) > limits.ZIP_BYTES:
        raise too_heavy(limits.ZIP_BYTES)
    # Counted before parsing, which would take seconds for a million entries.
    if data.count(_DIRECTORY_ENTRY) > limits.ZIP_ENTRIES:
        raise WorkshopError(TOO_MANY_FILES, "too-large")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_FAILURES:
        raise WorkshopError(_NOT_A_ZIP, "not-a-zip") from None
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNZIPPED_BYTES:
        raise WorkshopError(_UNPACKS_TOO_LARGE, "too-large")
    return archive


def _files(archive: zipfile.ZipFile) -> list[File]:
    files = (File(_path(entry), partial(_read, archive, entry)) for entry in archive.infolist())
    return [file for file in files if not file.path.endswith("/") and not is_litter(file.path)]


def _path(entry: zipfile.ZipInfo) -> str:
    path = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return path.replace("\\", "/").removeprefix("./")


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, limit: int) -> bytes:
    if entry.file_size > limit:
        raise too_heavy(limit)
    # Python can bound what deflate unpacks at once, but not bzip2 or LZMA.
    is_ordinary = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if entry.flag_bits & _ENCRYPTED or not is_ordinary:
        raise WorkshopError(_LOCKED)
    try:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size + 1)
    except _ZIP_FAILURES:
        raise WorkshopError(_DAMAGED) from None


def _find_manifest(files: list[File]) -> File:
    found = [file for file in files if file.path.rpartition("/")[2].lower() == manifest.FILE_NAME]
    if len(found) != 1:
        raise WorkshopError(_SEVERAL if found else _NO_MANIFEST)
    return found[0]
