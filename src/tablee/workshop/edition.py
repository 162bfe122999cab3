"""An edition as a value, and the error by which the workshop refuses one."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.workshop import limits


class WorkshopError(TableeError):
    """A refused picture, zip or wording. `code` is a stable name for the reason."""

    def __init__(self, reason: Message, code: str = "bad-edition") -> None:
        super().__init__(reason)
        self.code = code

    def about(self, file: str) -> WorkshopError:
        """The same refusal, naming the file that caused it."""
        return WorkshopError(about_file(file, self.reason), self.code)


@dataclass(frozen=True, slots=True)
class Custom:
    """What an edition puts in one slot. `picture` is a JPEG or PNG that we encoded."""

    name: str | None = None
    power: str | None = None
    """Free text, for paper only. The powers that are played are options."""
    picture: bytes | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class FamilyWords:
    name: str | None = None
    plural: str | None = None
    gender: str | None = None
    verb: str | None = None


FAMILY_FIELDS = ("name", "plural", "gender", "verb")


@dataclass(frozen=True, slots=True)
class Edition:
    game: str
    name: str
    credits: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    """Only the house rules chosen, since a default may depend on the seats."""
    pieces: Mapping[str, Custom] = field(default_factory=dict)
    """By slot: a piece (`M1`), one of its later copies (`M1b`) or a family's emblem (`M`)."""
    families: Mapping[str, FamilyWords] = field(default_factory=dict)


def about_file(file: str, reason: Message) -> Message:
    shown = unicodedata.normalize("NFC", file)
    shown = "".join(c if c.isprintable() else "\ufffd" for c in shown)
    if len(shown) > 120:
        shown = "…" + shown[-120:]
    return Message("edition.file.about", file=shown, reason=reason)


def too_heavy(limit: int) -> WorkshopError:
    reason = Message("edition.file.too-heavy", most=limit / limits.MEGABYTE)
    return WorkshopError(reason, "too-large")


def picture_extension(picture: bytes) -> str:
    return "png" if picture.startswith(b"\x89PNG") else "jpg"


def plain_letters(words: str) -> list[str]:
    """The words without case, accents or punctuation, to compare names as people type them."""
    decomposed = unicodedata.normalize("NFKD", words).casefold()
    return re.findall(r"[^\W_]+", "".join(c for c in decomposed if not unicodedata.combining(c)))
