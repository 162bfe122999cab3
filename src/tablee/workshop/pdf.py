"""The print-and-play PDF. People's words reach Typst as JSON data, never as markup."""

from __future__ import annotations

import json
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import typst

from tablee.core.catalogues import catalogue
from tablee.core.game import Game
from tablee.core.messages import Message, listing
from tablee.core.options import abilities
from tablee.workshop import colouring, fonts
from tablee.workshop.appearance import edition_words, name_of, shown_pictures
from tablee.workshop.edition import Custom, Edition, FamilyWords, WorkshopError
from tablee.workshop.print_choices import PrintChoices
from tablee.workshop.slots import copies_in_play

_KIT = Path(__file__).with_name("templates")
_PICTURES_BYTES = 8_000_000
"""For all of them, so that the PDF can be sent by mail."""


@dataclass(frozen=True, slots=True)
class Printed:
    pdf: bytes
    warning: Message | None
    """Which characters were left out because the fonts lack them."""


def make_pdf(game: Game, edition: Edition | None, choices: PrintChoices) -> Printed:
    """With no edition, our own."""
    if not game.printing:
        raise WorkshopError(Message("pdf.not-printable"), "not-printable")
    printing, typesetter = game.printing(), fonts.Typesetter()
    edition = _printable(edition or Edition(game.id, ""), typesetter)
    words, language = edition_words(game, edition), choices.language
    with tempfile.TemporaryDirectory(prefix="tablee-") as name:
        root = Path(name)
        for template in (*_KIT.glob("*.typ"), *printing.TEMPLATES.glob("*.typ")):
            shutil.copyfile(template, root / template.name)
        as_outline = choices.style != "colour"
        _copy_art(game, root / "art", as_outline)
        data = {
            **asdict(choices),
            "title": game.title,
            "credit": game.credit,
            "age": game.age,
            "seats": [game.seat_counts[0], game.seat_counts[-1]],
            "name": edition.name or None,
            "makers": edition.credits or None,
            "pieces": _describe_pieces(game, edition),
            "copies": copies_in_play(game, edition.options),
            "drawings": _place_drawings(root, shown_pictures(game, edition), as_outline),
            "messages": {key: Message(key) for key in catalogue(language) if key[:6] == "print."},
            "game": printing.describe(edition.options),
        }
        spoken = json.dumps(data, default=lambda message: message.say(language, words))
        (root / "data.json").write_text(spoken, encoding="utf-8")
        pdf = typst.compile(
            root / "main.typ", root=root, font_paths=typesetter.fonts, pdf_tags=False
        )
    return Printed(pdf, _lacking_warning(list(typesetter.left_out)))


def _printable(edition: Edition, typesetter: fonts.Typesetter) -> Edition:
    def kept(typed: str | None) -> str | None:
        return typesetter.printable(typed or "").strip() or None

    return replace(
        edition,
        name=kept(edition.name) or "",
        credits=kept(edition.credits) or "",
        pieces={
            slot: replace(custom, name=kept(custom.name), power=kept(custom.power))
            for slot, custom in edition.pieces.items()
        },
        families={
            family: FamilyWords(**{field: kept(word) for field, word in asdict(given).items()})
            for family, given in edition.families.items()
        },
    )


def _describe_pieces(game: Game, edition: Edition) -> dict[str, Any]:
    """Each piece, and each of its copies."""
    able, copies = abilities(game.options, edition.options), copies_in_play(game, edition.options)
    described = {}
    for piece in game.pieces:
        ability = able.get(piece.id)
        for slot in (piece.id, *copies[piece.id]):
            own_name = name_of(game, edition, slot)
            described[slot] = {
                "art": piece.id,
                "name": own_name or piece.name,
                "renamed": own_name is not None,
                "power": ability.sentence if ability else piece.note,
                "tiles": ability and dict(ability.tiles),
                "note": edition.pieces.get(slot, Custom()).power,
            }
    return described


def _copy_art(game: Game, folder: Path, as_outline: bool) -> None:
    folder.mkdir()
    for path in game.web_folder.glob("art/*.svg") if game.web_folder else ():
        svg = path.read_text(encoding="utf-8")
        drawn = colouring.outline_svg(svg) if as_outline else svg
        (folder / path.name).write_text(drawn, encoding="utf-8")


def _place_drawings(root: Path, shown: Mapping[str, bytes], as_outline: bool) -> dict[str, Any]:
    """Each one's file and the colour of its edges. A drawing shown many times is stored once."""
    distinct = dict.fromkeys(shown.values())
    placed = {}
    for number, picture in enumerate(distinct):
        jpeg, edge = colouring.for_print(picture, as_outline, _PICTURES_BYTES // len(distinct))
        (root / f"{number}.jpg").write_bytes(jpeg)
        placed[picture] = {"file": f"/{number}.jpg", "edge": edge}
    return {name: placed[picture] for name, picture in shown.items()}


def _lacking_warning(characters: list[str]) -> Message | None:
    if not characters:
        return None
    named = [f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in characters[:20]]
    more = "…" if len(characters) > len(named) else ""
    return Message("pdf.lacking", named=listing(named) + more)
