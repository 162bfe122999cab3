"""An edition as a value, and the error by which the workshop refuses one."""

from __future__ import annotations

import hashlib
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
    artist: str | None = None
    sound: bytes | None = field(default=None, repr=False)
    """A WAV file."""


@dataclass(frozen=True, slots=True)
class FamilyWords:
    name: str | None = None
    plural: str | None = None
    gender: str | None = None
    verb: str | None = None
    colour: str | None = None


PIECE_FIELDS = ("name", "power", "artist")
FAMILY_FIELDS = ("name", "plural", "gender", "verb", "colour")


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
    story: str = ""
    paper_rules: str = ""
    identity: str = ""
    """The manifest's `id`: the same in every version of it. It gives no right."""
    shelf: tuple[Custom, ...] = ()
    """The drawings that wait for a piece."""
    is_hand_in: bool = False
    """Whether it holds only one pupil's pieces."""

    def __post_init__(self) -> None:
        # One from before there were ids gets the same on every device, and in its old zips.
        if not self.identity:
            named = hashlib.sha256(f"{self.game} {self.name}".encode())
            object.__setattr__(self, "identity", named.hexdigest()[:24])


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


def uncut(picture: bytes) -> bytes:
    """A browser would show the top of a PNG that is cut short, and say nothing."""
    if picture_extension(picture) == "png" and b"\0\0\0\0IEND" not in picture:
        raise WorkshopError(Message("picture.damaged"), "damaged-picture")
    return picture


def plain_letters(words: str) -> list[str]:
    """The words without case, accents or punctuation, to compare names as people type them."""
    decomposed = unicodedata.normalize("NFKD", words).casefold()
    return re.findall(r"[^\W_]+", "".join(c for c in decomposed if not unicodedata.combining(c)))
