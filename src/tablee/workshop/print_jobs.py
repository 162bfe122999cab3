"""All that Typst needs to make a PDF, gathered with the standard library alone.

Each door compiles a job with its own Typst. People's words go in as JSON data, never as markup.
"""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from tablee.core.catalogues import Language, catalogue
from tablee.core.game import Game
from tablee.core.messages import Message, listing
from tablee.core.options import abilities
from tablee.core.registry import installed_games
from tablee.workshop import guide
from tablee.workshop.appearance import edition_words, shown_pictures, words_of
from tablee.workshop.checks import PASSAGES
from tablee.workshop.edition import (
    FAMILY_FIELDS,
    PIECE_FIELDS,
    Custom,
    Edition,
    FamilyWords,
    WorkshopError,
)
from tablee.workshop.print_choices import Paper, PrintChoices
from tablee.workshop.slots import COVER, copies_in_play, variant

MAIN = "main.typ"
EDGES = "edges.json"

_KIT = Path(__file__).with_name("templates")
_INK = "#3b2a35"
_OTHER_FILL = re.compile(f'fill="(?!{_INK}|none)[^"]*"')
_OTHER_STROKE = re.compile(f'stroke="(?!{_INK}|none)[^"]*"')


@dataclass(frozen=True, slots=True)
class Job:
    """It compiles as it is, from `MAIN`.

    A door that can work on pictures first replaces each of the `drawings` by a light JPEG on white,
    and writes in `EDGES` the colour of each one's edges, by its path.
    """

    files: Mapping[str, bytes]
    drawings: tuple[str, ...] = ()
    as_outline: bool = False
    """Whether the drawings should become outlines too."""
    warning: Message | None = None
    """Which characters were left out because the fonts lack them."""
    is_tagged: bool = False
    """Whether it is worth tagging for screen readers, which sheets of cards are not."""


def sources() -> Iterator[Path]:
    """The files of ours that jobs are made from, for a door that must first fetch them."""
    yield from (*_KIT.rglob("*.typ"), guide.OUTLINE, *guide.ART.glob("*.svg"))
    for game in installed_games().values():
        if game.printing:
            yield from (*game.printing().TEMPLATES.glob("*.typ"), *_art(game))


def guide_job(
    language: Language, paper: Paper, part: guide.Part, door: guide.Door = "server"
) -> Job:
    words = guide.guide_words(language, door)
    data = guide.outline() | {"language": language, "paper": paper, "part": part, "words": words}
    files = _contents((_KIT / "guide").glob("*.typ")) | _contents(guide.ART.glob("*.svg"), "art/")
    return Job(files | {"data.json": json.dumps(data).encode()}, is_tagged=True)


def game_job(
    game: Game,
    edition: Edition,
    choices: PrintChoices,
    has_character: Callable[[str], bool] = lambda _: True,
) -> Job:
    if not game.printing:
        raise WorkshopError(Message("pdf.not-printable"), "not-printable")
    printing, proofreader = game.printing(), _Proofreader(has_character)
    edition = _printable(edition, proofreader.printable)
    words, language = edition_words(game, edition), choices.language
    as_outline = choices.style not in ("colour", "box")
    shown, seats = shown_pictures(game, edition), game.seats_for(edition.options)
    if choices.style == "box":
        shown = {name: picture for name, picture in shown.items() if name == COVER.art}
    # A drawing shown many times is stored once.
    paths = {picture: f"drawings/{n}" for n, picture in enumerate(dict.fromkeys(shown.values()))}
    data = {
        **asdict(choices),
        "title": game.title,
        "credit": game.credit,
        "age": game.age,
        "seats": Message("print.players", least=seats[0], most=seats[-1], counts=len(seats)),
        "name": edition.name or None,
        "makers": edition.credits or None,
        "story": edition.story or None,
        "paper_rules": edition.paper_rules or None,
        "cover-artist": edition.pieces.get(COVER.id, Custom()).artist,
        "colours": {
            family.id: edition.families.get(family.id, FamilyWords()).colour or family.colour
            for family in game.every_family
        },
        "pieces": _describe_pieces(game, edition, choices.style.startswith("blank")),
        "copies": copies_in_play(game, edition.options),
        "drawings": {name: paths[picture] for name, picture in shown.items()},
        "messages": {key: Message(key) for key in catalogue(language) if key[:6] == "print."},
        "game": printing.describe(edition.options),
    }
    art = _contents(_art(game), "art/")
    files = {
        **_contents((*_KIT.glob("*.typ"), *printing.TEMPLATES.glob("*.typ"))),
        **{path: _outlined(svg) if as_outline else svg for path, svg in art.items()},
        **{path: picture for picture, path in paths.items()},
        "data.json": json.dumps(data, default=lambda said: said.say(language, words)).encode(),
        EDGES: b"{}",
    }
    return Job(files, tuple(paths.values()), as_outline, proofreader.warning())


def _art(game: Game) -> Iterable[Path]:
    return game.web_folder.glob("art/*.svg") if game.web_folder else ()


def _contents(paths: Iterable[Path], folder: str = "") -> dict[str, bytes]:
    return {folder + path.name: path.read_bytes() for path in paths}


def _outlined(svg: bytes) -> bytes:
    """Our art draws every real shape with one ink; see docs/dev/art.md."""
    whitened = _OTHER_FILL.sub('fill="#ffffff"', svg.decode())
    return _OTHER_STROKE.sub('stroke="none"', whitened).encode()


def _describe_pieces(game: Game, edition: Edition, is_blank: bool) -> dict[str, Any]:
    """Each piece, and each of its copies. One that is to be drawn takes no classmate's words."""
    able = abilities(game.options, game.complete(edition.options))
    copies = copies_in_play(game, edition.options)
    described = {}
    for piece in variant(game, edition.options).pieces:
        ability = able.get(piece.id)
        for slot in (piece.id, *copies[piece.id]):
            own = words_of(game, edition, slot, drawn=[slot] * is_blank)
            described[slot] = {
                "art": piece.id,
                "name": own.name or piece.name,
                "renamed": own.name is not None,
                "power": piece.note,
                "tiles": ability and dict(ability.tiles),
                "note": own.power,
                "artist": own.artist,
            }
    return described


def _printable(edition: Edition, printable: Callable[[str], str]) -> Edition:
    def kept(words: Any, fields: Iterable[str], blank: str | None = None) -> Any:
        typed = {field: getattr(words, field) or "" for field in fields}
        return replace(
            words, **{key: printable(one).strip() or blank for key, one in typed.items()}
        )

    named: Edition = kept(edition, ("name", *PASSAGES), "")
    return replace(
        named,
        pieces={slot: kept(custom, PIECE_FIELDS) for slot, custom in edition.pieces.items()},
        families={id: kept(words, FAMILY_FIELDS) for id, words in edition.families.items()},
    )


class _Proofreader:
    """Typst would print a character that its fonts lack as a box, in silence."""

    def __init__(self, has_character: Callable[[str], bool]) -> None:
        self._has_character = has_character
        self._left_out: dict[str, None] = {}

    def printable(self, words: str) -> str:
        lacking = {c for c in set(words) - {"\n"} if not self._has_character(c)}
        if not lacking:
            return words
        visible = (c for c in words if c in lacking and not "\ufe00" <= c <= "\ufe0f")
        self._left_out.update(dict.fromkeys(visible))
        kept = "".join(c for c in words if c not in lacking and unicodedata.category(c) != "Cf")
        # A name that is gone takes its comma with it.
        lines = (
            re.sub(r" *([,;])( *[,;])*", r"\1", line).strip(" ,;") for line in kept.split("\n")
        )
        return "\n".join(" ".join(line.split()) for line in lines if line)

    def warning(self) -> Message | None:
        lacking = list(self._left_out)
        named = [f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in lacking[:20]]
        more = "…" if len(lacking) > len(named) else ""
        return Message("pdf.lacking", named=listing(named) + more) if lacking else None
