"""The product's own files, compressed once and revalidated by their ETag."""

from __future__ import annotations

import gzip
import hashlib
import re
import stat
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from tablee.web.shells import MEDIA_TYPES

_PLAIN_PATH = re.compile(r"[\w-][\w.-]{0,80}(/[\w-][\w.-]{0,80}){0,8}", re.ASCII)


class Prepared(NamedTuple):
    content: bytes
    zipped: bytes | None
    tag: str
    media_type: str


def prepare(content: bytes, media_type: str) -> Prepared:
    zipped = gzip.compress(content, 6, mtime=0)
    tag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
    return Prepared(content, zipped if len(zipped) < 0.9 * len(content) else None, tag, media_type)


def respond(request: Request, file: Prepared) -> Response:
    headers = {"ETag": file.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if file.tag[2:] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if file.zipped and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.zipped, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)
    return Response(file.content, 200, headers, file.media_type)


def file_in(folder: Path, name: str) -> Prepared:
    """`name` comes from a URL. Only plain names pass, so none can leave the folder."""
    if not _PLAIN_PATH.fullmatch(name):
        raise HTTPException(404)
    return file_at(folder / name)


def file_at(path: Path) -> Prepared:
    try:
        facts = path.stat()
    except OSError:
        raise HTTPException(404) from None
    if path.suffix not in MEDIA_TYPES or not stat.S_ISREG(facts.st_mode):
        raise HTTPException(404)
    return _read(path, facts.st_mtime_ns, facts.st_size)


@lru_cache(maxsize=1024)
def _read(path: Path, _modified: int, _size: int) -> Prepared:
    return prepare(path.read_bytes(), MEDIA_TYPES[path.suffix])
