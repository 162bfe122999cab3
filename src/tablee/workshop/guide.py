"""The teacher's guide: the outline and the sentences that its page and its PDF share."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, Literal

from tablee.core.catalogues import Language, catalogue
from tablee.core.messages import Message

Part = Literal["all", "sheets"]
Door = Literal["server", "site"]
"""On the site no device sees another, so lessons use paper and files in place of a code."""

_WEB = Path(__file__).parents[1] / "web"
ART = _WEB / "art"
OUTLINE = _WEB / "pages" / "guide" / "outline.json"
_AREAS = ("guide", "lab", "class")
_CONTEXT = {"kind": "die", "style": "colour"}
"""For the labels that depend on where their button is."""


def outline() -> dict[str, Any]:
    return dict(json.loads(OUTLINE.read_bytes()))


def guide_words(language: Language, door: Door) -> dict[str, str]:
    """With the labels of the product's own buttons filled in. The templates fill in numbers."""
    buttons = {name: Message(key, **_CONTEXT) for name, key in outline()["buttons"].items()}
    ids = (key for key in catalogue(language) if key.partition(".")[0] in _AREAS)
    return {key: Message(key, door=door, **buttons).say(language) for key in ids}
