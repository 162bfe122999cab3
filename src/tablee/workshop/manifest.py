"""The manifest of an edition's zip: written plainly, and read as people may have saved it."""

from __future__ import annotations

import codecs
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tablee.core.game import Game, Piece
from tablee.core.messages import Message, listing, quote
from tablee.core.record_files import read_number
from tablee.core.registry import find_game
from tablee.core.text import Text
from tablee.workshop.edition import (
    Custom,
    Edition,
    WorkshopError,
    check_credits,
    check_name,
    check_options,
    check_piece_name,
    check_power,
    picture_extension,
    piece_called,
    unknown_piece,
)

FILE_NAME = "manifest.json"
FORMAT = 1

_KEYS = ("format", "game", "name", "credits", "options", "pieces")
_PIECE_KEYS = ("name", "power", "picture")


@dataclass(frozen=True, slots=True)
class Manifest:
    edition: Edition
    """Without its pictures."""
    pictures: dict[str, str]
    """Each piece's file, from the manifest's folder."""
    problems: list[Message]
    """What was left out."""


def picture_path(piece: str, picture: bytes) -> str:
    return f"pictures/{piece}.{picture_extension(picture)}"


def write_manifest(edition: Edition) -> bytes:
    pieces = {}
    for piece, custom in edition.pieces.items():
        path = custom.picture and picture_path(piece, custom.picture)
        fields = zip(_PIECE_KEYS, (custom.name, custom.power, path), strict=True)
        if changed := {key: value for key, value in fields if value}:
            pieces[piece] = changed
    values = (FORMAT, edition.game, edition.name, edition.credits, dict(edition.options), pieces)
    document = dict(zip(_KEYS, values, strict=True))
    return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()


def read_manifest(data: bytes) -> Manifest:
    document = _object(_parse(data), FILE_NAME)
    _check_format(document.get("format"))
    if not isinstance(document.get("game"), str):
        raise WorkshopError(Text("Il y manque le jeu (game).", "It names no game."))
    game = find_game(document["game"])
    problems = _unknown_keys(document, _KEYS)
    pieces, pictures = _read_pieces(game, _object(document.get("pieces"), "pieces"), problems)
    makers = document.get("credits")
    if isinstance(makers, list) and all(isinstance(maker, str) for maker in makers):
        makers = listing(makers)
    edition = Edition(
        game.id,
        check_name(document.get("name")),
        check_credits(makers),
        check_options(game, _object(document.get("options"), "options")),
        pieces,
    )
    return Manifest(edition, pictures, problems)


def _read_pieces(
    game: Game, listed: dict[str, Any], problems: list[Message]
) -> tuple[dict[str, Custom], dict[str, str]]:
    def checked(
        check: Callable[[Piece, object], str | None], piece: Piece, value: object
    ) -> str | None:
        try:
            return check(piece, value)
        except WorkshopError as error:
            problems.append(error.reason)
            return None

    pieces: dict[str, Custom] = {}
    pictures = {}
    for key, value in listed.items():
        piece = piece_called(game, key)
        if piece is None:
            problems.append(unknown_piece(game, key).reason)
            continue
        if piece.id in pieces:
            raise _repeated(piece.id)
        fields = _object(value, key)
        problems += _unknown_keys(fields, _PIECE_KEYS)
        pieces[piece.id] = Custom(
            checked(check_piece_name, piece, fields.get("name")),
            checked(check_power, piece, fields.get("power")),
        )
        if path := fields.get("picture"):
            pictures[piece.id] = str(path).strip()
    return pieces, pictures


def _parse(data: bytes) -> object:
    try:
        text = _text(data).rstrip("\x1a\x00")
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=read_number)
    except WorkshopError:
        raise
    except json.JSONDecodeError as error:
        raise WorkshopError(
            Text(
                "Ce JSON est mal écrit, à la ligne {line}, colonne {column}.",
                "This is not valid JSON, at line {line}, column {column}: {cause}.",
            ).format(line=error.lineno, column=error.colno, cause=error.msg)
        ) from None
    except (ValueError, RecursionError):
        raise WorkshopError(Text("Ce JSON est illisible.", "This JSON can't be read.")) from None


def _text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # Older Windows editors save French in their own code page.
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise _repeated(key)
        found[key] = value
    return found


def _repeated(key: str) -> WorkshopError:
    return WorkshopError(
        Text("{key} y figure deux fois.", "{key} appears twice.").format(key=quote(key))
    )


def _object(value: object, where: str) -> dict[str, Any]:
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise WorkshopError(
            Text(
                "{where} doit être un objet JSON, entre accolades.",
                "{where} must be a JSON object, in braces.",
            ).format(where=quote(where))
        )
    return value


def _unknown_keys(fields: dict[str, Any], known: tuple[str, ...]) -> list[Message]:
    unknown = Text(
        "La clé {key} est ignorée. Clés connues\u00a0: {known}.",
        "The key {key} is ignored. Known keys: {known}.",
    )
    return [
        unknown.format(key=quote(key), known=listing(known)) for key in fields if key not in known
    ]


def _check_format(value: object) -> None:
    if str(value).strip() == str(FORMAT):
        return
    if type(value) is int and value > FORMAT:
        raise WorkshopError(
            Text(
                "Cette édition est au format {format}\u00a0: mettez Tablée à jour pour l’ouvrir.",
                "This edition has format {format}: update Tablée to open it.",
            ).format(format=value),
            "newer-format",
        )
    raise WorkshopError(
        Text('Il doit contenir "format": {format}.', 'It must hold "format": {format}.').format(
            format=FORMAT
        )
    )
