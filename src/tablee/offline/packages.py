"""Others' code that the site holds: one version of each, fetched once, checked and cached."""

from __future__ import annotations

import base64
import hashlib
import io
import os
import tarfile
import urllib.request
import uuid
import zipfile
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from tablee.cache_folder import cache_folder
from tablee.core.errors import TableeError
from tablee.core.messages import Message

Tell = Callable[[Message], None]
"""Hears of each long step of a build, as it begins."""

_NPM = "https://registry.npmjs.org"
_MOST_BYTES = 30_000_000


class Package(NamedTuple):
    name: str
    address: str
    """In full, or from the root of npm's registry."""
    integrity: str
    """As npm's `dist.integrity` writes it."""

    @property
    def path(self) -> Path:
        return cache_folder() / self.address.rpartition("/")[2]

    def files(self, tell: Tell) -> dict[str, bytes]:
        stream = io.BytesIO(self._content(tell))
        if self.address.endswith(".whl"):
            with zipfile.ZipFile(stream) as wheel:
                return {name: wheel.read(name) for name in wheel.namelist()}
        with tarfile.open(fileobj=stream) as archive:
            return {
                member.name.removeprefix("package/"): file.read()
                for member in archive
                if (file := archive.extractfile(member))
            }

    def _content(self, tell: Tell) -> bytes:
        if self.path.is_file() and self._is_genuine(kept := self.path.read_bytes()):
            return kept
        tell(Message("offline.site.downloading", name=self.name))
        registry = (os.environ.get("NPM_CONFIG_REGISTRY") or _NPM).rstrip("/")
        url = registry + self.address if self.address.startswith("/") else self.address
        try:
            with urllib.request.urlopen(url, timeout=60) as response:
                content: bytes = response.read(_MOST_BYTES)
        except (OSError, HTTPException, ValueError) as error:
            facts = {"url": url, "path": str(self.path), "cause": str(error)}
            raise TableeError(Message("offline.site.no-download", **facts)) from None
        if not self._is_genuine(content):
            raise TableeError(Message("offline.site.not-genuine", url=url))
        keep(self.path, content)
        return content

    def _is_genuine(self, content: bytes) -> bool:
        algorithm, digest = self.integrity.split("-")
        return hashlib.new(algorithm, content).digest() == base64.b64decode(digest)


def made_once(name: str, recipe: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, from the cache for as long as `recipe` stays the same."""
    path = cache_folder() / "site" / f"{hashlib.sha256(recipe).hexdigest()[:16]}-{name}"
    if not path.is_file():
        keep(path, make())
    return path.read_bytes()


def keep(path: Path, content: bytes) -> None:
    """Whole or not at all, since another build may be reading it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{uuid.uuid4().hex}.tmp")
    draft.write_bytes(content)
    draft.replace(path)


def zipped(files: dict[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as written:
        for name, content in files.items():
            # With no date, the same sources give the same version.
            written.writestr(zipfile.ZipInfo(name), content, compression)
    return archive.getvalue()
