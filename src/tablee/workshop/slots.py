"""The places where an edition may put a picture: pieces and their copies, emblems, a cover."""

from __future__ import annotations

import json
import string
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from tablee.core.game import Family, Game, Piece
from tablee.core.messages import Message, listing, quote
from tablee.core.variants import Variant
from tablee.workshop.edition import WorkshopError, plain_letters

_COPY_LETTERS = ("", *string.ascii_lowercase[1:])


@dataclass(frozen=True, slots=True)
class Slot:
    id: str
    art: str
    """The name of our own picture for it."""
    piece: Piece | None
    """None for an emblem and for the cover."""


COVER = Slot("cover", "cover", None)


@cache
def slots(game: Game) -> Mapping[str, Slot]:
    """By id, in order. Cards beyond today's deck have theirs too: house rules may change."""
    repeated = _counts(game, {})
    found = [Slot(family.id, family.emblem, None) for family in game.every_family]
    for piece in game.every_piece:
        letters = _COPY_LETTERS if piece.id in repeated else ("",)
        found += [Slot(piece.id + letter, piece.id, piece) for letter in letters]
    return {slot.id: slot for slot in (*found, COVER)}


def variant(game: Game, options: Mapping[str, Any]) -> Variant:
    return _variant(game, json.dumps(options))


@lru_cache(maxsize=64)
def _variant(game: Game, options: str) -> Variant:
    """Kept, since every device of a class asks for its edition every few seconds."""
    return game.variant(json.loads(options))


def copies_in_play(game: Game, options: Mapping[str, Any]) -> dict[str, list[str]]:
    """For each piece, the slots of the copies that these house rules put in the box."""
    counts = _counts(game, options)
    return {
        piece.id: [piece.id + letter for letter in _COPY_LETTERS[: counts.get(piece.id, 1)]]
        for piece in variant(game, options).pieces
    }


def out_of_play(game: Game, options: Mapping[str, Any], used: Iterable[str]) -> list[Message]:
    """A message for each of these slots that the house rules leave out of the box."""
    copies = copies_in_play(game, options)
    return [
        Message("edition.words.out-of-play", id=id, piece=piece.id, count=len(in_play))
        for id in used
        if (piece := slots(game)[id].piece) and id not in (in_play := copies.get(piece.id, []))
    ]


def _counts(game: Game, options: Mapping[str, Any]) -> Mapping[str, int]:
    return game.copies(game.complete(options)) if game.copies else {}


def piece_called(game: Game, typed: str) -> Slot | None:
    """The slot with this id or name. One word of a piece's name will do if it is its alone."""
    wanted = "".join(plain_letters(typed))
    for id, slot in slots(game).items():
        if wanted == (id.lower() if id.isalnum() else "".join(plain_letters(id))):
            return slot
    by_word = []
    for piece in game.every_piece:
        names = [plain_letters(name) for name in (piece.id, piece.name.fr, piece.name.en)]
        if wanted in map("".join, names):
            return slots(game)[piece.id]
        if len(wanted) > 2 and any(wanted in (name[0], name[-1]) for name in names):
            by_word.append(slots(game)[piece.id])
    return by_word[0] if len(by_word) == 1 and wanted != "the" else None


def unknown_piece(game: Game, name: str) -> WorkshopError:
    known = listing(piece.id for piece in game.pieces)
    reason = Message("edition.words.unknown-piece", name=quote(name), known=known)
    return WorkshopError(reason, "unknown-piece")


def find_family(game: Game, typed: str) -> Family:
    for family in game.every_family:
        if family.id.lower() == typed.strip().lower():
            return family
    known = listing(family.id for family in game.every_family) or "-"
    reason = Message("edition.words.unknown-family", name=quote(typed), known=known)
    raise WorkshopError(reason, "unknown-family")
