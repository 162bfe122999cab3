"""An edition as a device keeps it: what pages read, with `picture:SLOT` for each address."""

from __future__ import annotations

import base64
import hashlib
import json
import re
from dataclasses import replace
from typing import Any

from tablee.core.messages import Message
from tablee.workshop import limits
from tablee.workshop.archive import read_zip
from tablee.workshop.description import describe
from tablee.workshop.edition import Edition, WorkshopError, too_heavy
from tablee.workshop.stored import pack

FORMAT = 1
ZIP_BYTES = 50 * limits.MEGABYTE
"""Less than the server takes: a tablet holds several copies of it in memory."""

_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")


def built_in_id(edition: Edition) -> str:
    """It outlives changes to the edition, as do the links and the games that name it."""
    return _id(f"{edition.game} {edition.name}".encode())


def packed(id: str, edition: Edition) -> tuple[dict[str, Any], dict[str, bytes]]:
    pictures = {slot: custom.picture for slot, custom in edition.pieces.items() if custom.picture}
    described = json.dumps(describe(replace(pack(edition)[0], id=id)))
    return json.loads(re.sub(r'/api/[^"]*/(\w+)\?v=\w+', r"picture:\1", described)), pictures


def open_zip(data: bytes) -> dict[str, Any]:
    """For `web/editions.js`, with the pictures in base 64."""
    if len(data) > ZIP_BYTES:
        raise too_heavy(ZIP_BYTES)
    gathered = read_zip(data, _as_it_is)
    described, pictures = packed(_id(data), gathered.edition)
    return {
        "format": FORMAT,
        "edition": described,
        "pictures": {slot: base64.b64encode(one).decode() for slot, one in pictures.items()},
        "problems": [problem.to_json() for problem in gathered.problems],
    }


def _id(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def _as_it_is(picture: bytes) -> bytes:
    """There is no Pillow here, so only what every browser shows is kept."""
    if not picture.startswith(_SIGNATURES) and picture[8:12] != b"WEBP":
        raise WorkshopError(Message("offline.picture-kind"))
    return picture
