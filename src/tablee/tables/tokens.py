"""Tokens (handed out once: only a hash is kept), ids, and codes to copy from a blackboard."""

from __future__ import annotations

import hashlib
import re
import secrets
import unicodedata

CODE_LENGTH = 6
LETTERS = "CFHKMNPRTVX"
DIGITS = "25789"
"""No two of these signs look alike, and none is a vowel or passes for one, as 0, 1, 3 and 4 do."""

# Three letters in a row, even with a digit read as a letter, can be an insult's initials.
# A doubled sign gets copied once.
_UNWANTED = re.compile(r"[A-Z]{3}|(.)\1|5H7|5HT|CN7|N7M|P7N|FK|FC|5X|PN5")
_MISREADINGS = str.maketrans("ZSBGQUY", "25899VV")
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


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS + DIGITS) for _ in range(CODE_LENGTH))
        if not _UNWANTED.search(code):
            return code


def read_code(typed: str) -> str:
    """Forgives small letters, spaces and dashes, and an S for a 5."""
    plain = unicodedata.normalize("NFKD", typed).upper()
    return re.sub(r"[^A-Z0-9]", "", plain).translate(_MISREADINGS)
