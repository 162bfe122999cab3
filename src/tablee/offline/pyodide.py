"""Pyodide, which is Python for browsers: one version, fetched once, checked and cached."""

from __future__ import annotations

import base64
import hashlib
import io
import json
import os
import tarfile
import urllib.request
from http.client import HTTPException
from pathlib import Path

from tablee.compute.folder import cache_folder
from tablee.core.errors import TableeError
from tablee.core.messages import Message

VERSION = "314.0.8"
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
"""The `dist.integrity` of its npm package."""

_REGISTRY = "https://registry.npmjs.org"
_MOST_BYTES = 30_000_000
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")

# Python's trampoline in wasm-gc crashes Safari on iOS 18 (WebKit bug 293113), and this version no
# longer avoids it there. Only stack switching needs it, so other browsers get the plain one.
_TRAMPOLINE = b"function getPyEMTrampolinePtr(){"
_ONLY_WITH_STACK_SWITCHING = b'if(!("Suspending" in WebAssembly))return 0;'

_NOTICE = f"""Pyodide {VERSION} is under the Mozilla Public License 2.0, and holds CPython,
under the Python Software Foundation License. Its source is at https://github.com/pyodide/pyodide.
Tablée adds one statement to getPyEMTrampolinePtr in pyodide.asm.mjs, and lists no package in
pyodide-lock.json.
"""


def cached_package() -> Path:
    return cache_folder() / f"pyodide-{VERSION}.tgz"


def runtime_files() -> dict[str, bytes]:
    """What a browser needs of it, by name."""
    with tarfile.open(fileobj=io.BytesIO(_package())) as archive:
        found = {
            member.name.removeprefix("package/"): stream.read()
            for member in archive
            if (stream := archive.extractfile(member))
        }
    files = {name: found[name] for name in _FILES}
    before, after = files["pyodide.asm.mjs"].split(_TRAMPOLINE)
    files["pyodide.asm.mjs"] = before + _TRAMPOLINE + _ONLY_WITH_STACK_SWITCHING + after
    lock = json.loads(found["pyodide-lock.json"]) | {"packages": {}}
    return files | {"pyodide-lock.json": json.dumps(lock).encode(), "NOTICE.txt": _NOTICE.encode()}


def _is_genuine(package: bytes) -> bool:
    return hashlib.sha512(package).digest() == base64.b64decode(SHA512)


def _package() -> bytes:
    path = cached_package()
    if path.is_file() and _is_genuine(kept := path.read_bytes()):
        return kept
    registry = os.environ.get("NPM_CONFIG_REGISTRY") or _REGISTRY
    url = f"{registry.rstrip('/')}/pyodide/-/{path.name}"
    try:
        with urllib.request.urlopen(url, timeout=60) as response:
            package: bytes = response.read(_MOST_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        reason = Message("offline.site.no-download", url=url, path=str(path), cause=str(error))
        raise TableeError(reason) from None
    if not _is_genuine(package):
        raise TableeError(Message("offline.site.not-genuine", url=url))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(package)
    return package
