"""What a game is made of, and what given options make of it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tablee.core.messages import Message


@dataclass(frozen=True, slots=True)
class Piece:
    """Something with a name and a picture, which an edition may replace.

    Our picture of it is `art/<id>.svg` in the game's web folder. The fields after `note` are for a
    variant's cards.
    """

    id: str
    kind: str
    name: Message
    note: Message | None = None
    copies: int | None = None
    worth: int | None = None
    effect: str | None = None
    sentence: Message | None = None
    """All of that as one sentence."""


@dataclass(frozen=True, slots=True)
class Family:
    """Pieces that sentences speak of together, and that an edition may rename.

    Its words are the messages `term.<term>`, `term.<term>_gender` and, unless `prey` is None,
    `term.<term>_verb`.
    """

    id: str
    term: str
    pieces: tuple[str, ...]
    emblem: str
    """The name of its picture in the game's art."""
    prey: str | None = None
    """The one-letter ids of all the families that it beats."""
    is_numbered: bool = False
    """Whether a number tells its pieces apart, so that the emblem can stand in for any of them."""
    colour: str | None = None


class Caution(NamedTuple):
    """Something that the rules allow, but that can't work."""

    code: str
    about: str
    """The id of a family, a piece or an option."""
    text: Message


@dataclass(frozen=True, slots=True)
class Variant:
    """The families and pieces are those in play."""

    families: tuple[Family, ...]
    pieces: tuple[Piece, ...]
    facts: Mapping[str, Any]
    own_rules: Mapping[str, Message] = field(default_factory=dict)
    """A sentence for each thing that differs from the usual game."""
    warnings: tuple[Caution, ...] = ()
    limitation: Message | None = None
