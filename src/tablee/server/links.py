"""Pages' addresses as messages and keyboards mangle them."""

from __future__ import annotations

import re
from urllib.parse import quote

from tablee.web.shells import PAGES, SERVED_PAGES

_PAGE = re.compile("|".join(re.sub(r"\{\w+\}", r"[\\w -]+", path) for path in PAGES | SERVED_PAGES))
_CASELESS = re.compile(r"^/\w+|[0-9A-Fa-f]{24}")


def mended(path: str, query: str) -> str | None:
    """The page that was meant, unless the address is right as it is, or no page's.

    A `#` in the path was sent as `%23`: the secret after it goes back to the fragment.
    """
    page, mark, fragment = path.partition("#")
    page = _CASELESS.sub(lambda found: found[0].lower(), _trimmed(page)) or "/"
    asked = _trimmed(query, keep="=}")  # A brace ends house rules.
    if (page, asked) == (path, query) or not _PAGE.fullmatch(page):
        return None
    return quote(page) + (asked and f"?{asked}") + mark + quote(fragment, "=&,")


def _trimmed(text: str, keep: str = "") -> str:
    """Without the punctuation that followed the link in its sentence."""
    end = len(text)
    while end and not (text[end - 1].isalnum() or text[end - 1] in keep):
        end -= 1
    return text[:end]
