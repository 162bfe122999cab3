"""The checking of the words and rules that people put in an edition."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tablee.core.errors import SetupError
from tablee.core.game import Family, Game
from tablee.core.messages import Message, quote
from tablee.workshop import limits
from tablee.workshop.edition import WorkshopError
from tablee.workshop.slots import Slot

# Controls, lone surrogates, and the marks that would reverse the text around a name.
_UNWANTED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")
_GENDER = re.compile(r"(m)(?:asculine?)?|(f)(?:[eé]minine?)?")
_COLOUR = re.compile(r"#?(?:([0-9a-f]{6})|([0-9a-f]{3}))")
_IDENTITY = re.compile(r"[0-9A-Za-z_-]{0,64}")

PASSAGES = {
    "credits": (Message("edition.field.credits"), limits.CREDITS_LENGTH),
    "story": (Message("edition.field.story"), limits.STORY_LENGTH),
    "paper_rules": (Message("edition.field.paper-rules"), limits.PAPER_RULES_LENGTH),
}
"""An edition's words that may run to several lines."""
_PIECE_WORDS = {
    "name": (Message("edition.field.piece-name"), limits.PIECE_NAME_LENGTH),
    "power": (Message("edition.field.power"), limits.POWER_LENGTH),
    "artist": (Message("edition.field.artist"), limits.ARTIST_LENGTH),
}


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


def check_detail(key: str, value: object) -> str:
    """`key` is `name` or one of `PASSAGES`."""
    if key == "name":
        return check_name(value)
    return _words(value, *PASSAGES[key], keep_lines=True)


def check_identity(value: object) -> str:
    typed = "" if value is None else str(value).strip()
    if isinstance(value, bool) or not _IDENTITY.fullmatch(typed):
        raise WorkshopError(Message("edition.manifest.bad-id", value=quote(value)))
    return typed


def check_piece_word(slot: Slot, key: str, value: object) -> str | None:
    """`key` is one of `PIECE_FIELDS`."""
    what, most = _PIECE_WORDS[key]
    words = _words(value, what.format(id=slot.id), most) or None
    if words and key == "power" and (slot.piece is None or slot.piece.kind == "back"):
        raise WorkshopError(Message("edition.words.no-power", id=slot.id), "no-power")
    return words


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
    if words and key == "colour":
        if not (found := _COLOUR.fullmatch(words.lower())):
            reason = Message("edition.words.bad-colour", what=what, value=quote(words))
            raise WorkshopError(reason, "bad-family")
        return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))
    return words


def spell_options(game: Game, asked: Mapping[str, Any]) -> dict[str, Any]:
    """Each as we would store it. What is wrong is left as it is, for `check_options` to refuse."""
    spelled = dict(asked)
    for option in game.options:
        with suppress(KeyError, SetupError):
            spelled[option.id] = json.loads(json.dumps(option.check(asked[option.id])))
    return spelled


def check_options(game: Game, asked: Mapping[str, Any]) -> dict[str, Any]:
    """The options asked for, as JSON values, in the game's order."""
    checked = game.complete(asked)
    return {name: json.loads(json.dumps(value)) for name, value in checked.items() if name in asked}
