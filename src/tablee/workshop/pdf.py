"""The print-and-play PDF. People's words reach Typst as JSON data, never as markup."""

from __future__ import annotations

import json
import shutil
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import typst

from tablee.core.catalogues import catalogue
from tablee.core.game import Game
from tablee.core.messages import Message, listing
from tablee.workshop import colouring, fonts
from tablee.workshop.edition import Custom, Edition, WorkshopError
from tablee.workshop.print_choices import PrintChoices

_KIT = Path(__file__).with_name("templates")


@dataclass(frozen=True, slots=True)
class Printed:
    pdf: bytes
    warning: Message | None
    """Which characters were left out because the fonts lack them."""


def make_pdf(game: Game, edition: Edition | None, choices: PrintChoices) -> Printed:
    """With no edition, our own."""
    if not game.printing:
        raise WorkshopError(
            Message("pdf.not-printable"),
            "not-printable",
        )
    room = game.printing()
    edition = edition or Edition(game.id, "")
    typesetter = fonts.Typesetter()

    def typed(words: str | None) -> str | None:
        return typesetter.printable(words or "").strip() or None

    with tempfile.TemporaryDirectory(prefix="tablee-") as name:
        root = Path(name)
        for template in (*_KIT.glob("*.typ"), *room.TEMPLATES.glob("*.typ")):
            shutil.copyfile(template, root / template.name)
        as_outline = choices.style != "colour"
        _copy_art(game, root / "art", as_outline)
        pieces = {}
        for piece in game.pieces:
            custom = edition.pieces.get(piece.id, Custom())
            own_name, own_power = typed(custom.name), typed(custom.power)
            pieces[piece.id] = {
                "kind": piece.kind,
                "name": own_name or piece.name,
                "note": own_power or piece.note,
                "renamed": own_name is not None,
                **_place_picture(root, piece.id, custom.picture, as_outline),
            }
        data = {
            **asdict(choices),
            "title": game.title,
            "credit": game.credit,
            "age": game.age,
            "seats": [game.seat_counts[0], game.seat_counts[-1]],
            "name": typed(edition.name),
            "makers": typed(edition.credits),
            "pieces": pieces,
            "messages": {
                key: Message(key) for key in catalogue(choices.language) if key.startswith("print.")
            },
            "game": room.describe(edition.options),
        }
        spoken = json.dumps(data, default=lambda text: text.say(choices.language))
        (root / "data.json").write_text(spoken, encoding="utf-8")
        pdf = typst.compile(
            root / "main.typ", root=root, font_paths=typesetter.fonts, pdf_tags=False
        )
    return Printed(pdf, _lacking_warning(list(typesetter.left_out)))


def _copy_art(game: Game, folder: Path, as_outline: bool) -> None:
    folder.mkdir()
    for path in game.web_folder.glob("art/*.svg") if game.web_folder else ():
        svg = path.read_text(encoding="utf-8")
        drawn = colouring.outline_svg(svg) if as_outline else svg
        (folder / path.name).write_text(drawn, encoding="utf-8")


def _place_picture(
    root: Path, piece: str, picture: bytes | None, as_outline: bool
) -> dict[str, Any]:
    if picture is None:
        return {"picture": f"/art/{piece}.svg", "redrawn": False}
    jpeg, edge = colouring.for_print(picture, as_outline)
    (root / "art" / f"{piece}.jpg").write_bytes(jpeg)
    return {"picture": f"/art/{piece}.jpg", "redrawn": True, "edge": edge}


def _lacking_warning(characters: list[str]) -> Message | None:
    if not characters:
        return None
    named = [f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in characters[:20]]
    return Message(
        "pdf.lacking", named=listing(named) + ("…" if len(characters) > len(named) else "")
    )
