"""The checking of the words and rules that people put in an edition."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from tablee.core.game import Family, Game
from tablee.core.messages import Message, quote
from tablee.core.options import complete_options
from tablee.workshop import limits
from tablee.workshop.edition import WorkshopError
from tablee.workshop.slots import Slot

# Controls, lone surrogates, and the marks that would reverse the text around a name.
_UNWANTED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")
_GENDER = re.compile(r"(m)(?:asculine?)?|(f)(?:[eé]minine?)?")


def _words(value: object, what: Message, most: int, keep_lines: bool = False) -> str:
    if value is None:
        return ""
    if type(value) is int:
        value = str(value)
    if not isinstance(value, str):
        reason = Message("edition.words.not-text", what=what, value=quote(value))
        raise WorkshopError(reason, "bad-words")
    lines = (_UNWANTED.sub(" ", line).strip() for line in value.splitlines())
    joined = ("\n" if keep_lines else " ").join(filter(None, lines))
    words = unicodedata.normalize("NFC", re.sub(" +", " ", joined))
    if len(words) > most:
        reason = Message("edition.words.too-long", what=what, count=len(words), most=most)
        raise WorkshopError(reason, "too-long")
    return words


def check_name(value: object) -> str:
    name = _words(value, Message("edition.field.name"), limits.NAME_LENGTH)
    if not name:
        raise WorkshopError(Message("edition.words.no-name"), "no-name")
    return name


def check_credits(value: object) -> str:
    return _words(value, Message("edition.field.credits"), limits.CREDITS_LENGTH, keep_lines=True)


def check_piece_name(slot: Slot, value: object) -> str | None:
    what = Message("edition.field.piece-name", id=slot.id)
    return _words(value, what, limits.PIECE_NAME_LENGTH) or None


def check_power(slot: Slot, value: object) -> str | None:
    """Only a piece that carries a sentence of ours has room for another."""
    what = Message("edition.field.power", id=slot.id)
    power = _words(value, what, limits.POWER_LENGTH) or None
    if power and not (slot.piece and slot.piece.note):
        raise WorkshopError(Message("edition.words.no-power", id=slot.id), "no-power")
    return power


def check_family_word(family: Family, key: str, value: object) -> str | None:
    """`key` is one of `FAMILY_FIELDS`."""
    what = Message(f"edition.field.family-{key}", id=family.id)
    words = _words(value, what, limits.FAMILY_WORD_LENGTH) or None
    if words and key == "verb" and family.prey is None:
        raise WorkshopError(Message("edition.words.no-verb", id=family.id), "bad-family")
    if words and key == "gender":
        if not (found := _GENDER.fullmatch(words.lower())):
            reason = Message("edition.words.bad-gender", what=what, value=quote(words))
            raise WorkshopError(reason, "bad-family")
        return found[1] or found[2]
    return words


def check_options(game: Game, asked: Mapping[str, Any]) -> dict[str, Any]:
    """The options asked for, as JSON values, in the game's order."""
    checked = complete_options(game.options, game.seat_counts[0], asked)
    return {name: json.loads(json.dumps(value)) for name, value in checked.items() if name in asked}
