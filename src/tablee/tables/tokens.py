"""Tokens (handed out once: only a hash is kept), ids, and codes to copy from a blackboard."""

from __future__ import annotations

import hashlib
import re
import secrets
import unicodedata
from itertools import pairwise

CODE_LENGTH = 6
LETTERS = "CFHKMNPRTVX"
DIGITS = "25789"
"""No two of these signs look alike, and none is a vowel or passes for one, as 0, 1, 3 and 4 do."""
CLASS_MARK = "J"
"""It stands for one letter in a class's codes, so that none is ever a table's."""

# Three letters in a row, even with a digit read as a letter, can be an insult's initials.
# A doubled sign gets copied once.
_UNWANTED = re.compile(r"[A-Z]{3}|(.)\1|5H7|5HT|CN7|N7M|P7N|FK|FC|5X|PN5")
_MISREADINGS = str.maketrans("ZSBGQUY", "25899VV")
_WORD = re.compile(r"[A-Z0-9]+")
_CODE_IN_LINK = re.compile(r"/J/([A-Z0-9]{6})")
_ID_IN_LINK = re.compile(r"/t/([0-9a-f]{24})", re.IGNORECASE)
_ID = re.compile(r"[0-9a-f]{24}")


def new_token() -> str:
    """Letters and digits only: messaging apps cut a link at a dash or an underscore."""
    while not (token := secrets.token_urlsafe(24)).isalnum():
        pass
    return token


def token_hash(token: str) -> str:
    """A fast hash is enough for 190 random bits, and comparing hashes times nothing secret."""
    parent, _, child = token.rpartition(".")
    return child_hash(_digest(parent), child) if "." in token else _digest(token)


def child_hash(parent_hash: str, child: object) -> str:
    """Of the token `PARENT.child`: a seat can go to a holder who is only known by a hash."""
    return _digest(f"{parent_hash}.{child}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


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
    """Forgives small letters, spaces and dashes, an S for a 5, and a whole invitation around it."""
    plain = unicodedata.normalize("NFKD", typed).upper()
    words = _WORD.findall(plain)
    halves = [a + b for a, b in pairwise(words) if len(a) == len(b)]
    with_digits = [word for word in (*words, *halves) if not word.isalpha()]
    candidates = [*_CODE_IN_LINK.findall(plain), "".join(words), *with_digits]
    codes = [text.translate(_MISREADINGS) for text in candidates if len(text) == CODE_LENGTH]
    signs = LETTERS + DIGITS + CLASS_MARK
    return max(codes, key=lambda code: sum(sign in signs for sign in code), default="")


def read_table_id(typed: str) -> str | None:
    """From a table's link, anywhere in a text."""
    found = _ID_IN_LINK.search(typed)
    return found[1].lower() if found else None
