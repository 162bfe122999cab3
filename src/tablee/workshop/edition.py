"""An edition as a value, and the checking of the words and rules that people put in it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tablee.core.errors import TableeError
from tablee.core.game import Game, Piece
from tablee.core.messages import Message, listing, quote
from tablee.core.options import complete_options
from tablee.core.text import Text
from tablee.workshop import limits

# Controls, lone surrogates, and the marks that would reverse the text around a name.
_UNWANTED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")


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
    """What an edition changes in one piece. `picture` is a JPEG or PNG that we encoded."""

    name: str | None = None
    power: str | None = None
    picture: bytes | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Edition:
    """`options` holds only the house rules chosen, since a default may depend on the seats."""

    game: str
    name: str
    credits: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    pieces: Mapping[str, Custom] = field(default_factory=dict)


def about_file(file: str, reason: Message) -> Message:
    shown = unicodedata.normalize("NFC", file)
    shown = "".join(c if c.isprintable() else "\ufffd" for c in shown)
    if len(shown) > 120:
        shown = "…" + shown[-120:]
    return Text("{file}\u00a0: {reason}", "{file}: {reason}").format(file=shown, reason=reason)


def too_heavy(limit: int) -> WorkshopError:
    return WorkshopError(
        Text(
            "Ce fichier est trop lourd\u00a0: la limite est de {limit}\u00a0Mo.",
            "This file is too large: the limit is {limit} MB.",
        ).format(limit=f"{limit / limits.MEGABYTE:g}"),
        "too-large",
    )


def picture_extension(picture: bytes) -> str:
    return "png" if picture.startswith(b"\x89PNG") else "jpg"


def _words(value: object, what: Message, most: int, keep_lines: bool = False) -> str:
    if value is None:
        return ""
    if type(value) is int:
        value = str(value)
    if not isinstance(value, str):
        raise WorkshopError(
            Text(
                "{what} doit être du texte, et non {value}.", "{what} must be text, not {value}."
            ).format(what=what, value=quote(value)),
            "bad-words",
        )
    lines = (_UNWANTED.sub(" ", line).strip() for line in value.splitlines())
    joined = ("\n" if keep_lines else " ").join(filter(None, lines))
    words = unicodedata.normalize("NFC", re.sub(" +", " ", joined))
    if len(words) > most:
        raise WorkshopError(
            Text(
                "{what} compte {count} caractères\u00a0; la limite est de {most}.",
                "{what} has {count} characters; the limit is {most}.",
            ).format(what=what, count=len(words), most=most),
            "too-long",
        )
    return words


def check_name(value: object) -> str:
    name = _words(value, Text("Le nom de l’édition", "The edition's name"), limits.NAME_LENGTH)
    if not name:
        raise WorkshopError(
            Text("Il faut un nom à cette édition.", "The edition needs a name."), "no-name"
        )
    return name


def check_credits(value: object) -> str:
    what = Text("La liste des artistes", "The list of makers")
    return _words(value, what, limits.CREDITS_LENGTH, keep_lines=True)


def check_piece_name(piece: Piece, value: object) -> str | None:
    what = Text("Le nom de {id}", "The name of {id}").format(id=piece.id)
    return _words(value, what, limits.PIECE_NAME_LENGTH) or None


def check_power(piece: Piece, value: object) -> str | None:
    """Only a piece that carries a sentence of ours has room for another."""
    what = Text("Le pouvoir de {id}", "The power of {id}").format(id=piece.id)
    power = _words(value, what, limits.POWER_LENGTH) or None
    if power and piece.note is None:
        raise WorkshopError(
            Text("La pièce {id} n’a pas de pouvoir.", "The piece {id} has no power.").format(
                id=piece.id
            ),
            "no-power",
        )
    return power


def check_options(game: Game, asked: Mapping[str, Any]) -> dict[str, Any]:
    """The options asked for, as JSON values, in the game's order."""
    checked = complete_options(game.options, game.seat_counts[0], asked)
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in checked.items()
        if name in asked
    }


def unknown_piece(game: Game, name: str) -> WorkshopError:
    return WorkshopError(
        Text(
            "Aucune pièce ne s’appelle {name}. Pièces de ce jeu\u00a0: {known}.",
            "No piece is called {name}. This game's pieces: {known}.",
        ).format(name=quote(name), known=listing(piece.id for piece in game.pieces)),
        "unknown-piece",
    )


def plain_letters(words: str) -> list[str]:
    """The words without case, accents or punctuation, to compare names as people type them."""
    decomposed = unicodedata.normalize("NFKD", words).casefold()
    return re.findall(r"[^\W_]+", "".join(c for c in decomposed if not unicodedata.combining(c)))


def piece_called(game: Game, typed: str) -> Piece | None:
    """The piece with this id or name. One word of the name will do if it is that piece's alone."""
    wanted = "".join(plain_letters(typed))
    by_word = []
    for piece in game.pieces:
        names = [plain_letters(name) for name in (piece.id, piece.name.fr, piece.name.en)]
        if wanted in map("".join, names):
            return piece
        if len(wanted) > 2 and any(wanted in (name[0], name[-1]) for name in names):
            by_word.append(piece)
    return by_word[0] if len(by_word) == 1 and wanted != "the" else None
