"""Secrets and ids. A token is handed out once; only its hash is kept."""

from __future__ import annotations

import hashlib
import re
import secrets

_ID = re.compile(r"[0-9a-f]{24}")


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    """A fast hash is enough for 192 random bits, and comparing hashes times nothing secret."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_id() -> str:
    """Unguessable too: knowing a table's id lets one watch it."""
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None
