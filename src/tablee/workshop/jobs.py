"""What the server hands to its workers. Each job loads its libraries there, not in the server."""

from __future__ import annotations

from tablee.core.catalogues import Language
from tablee.core.messages import Message
from tablee.core.registry import find_game
from tablee.workshop import archive
from tablee.workshop.edition import Edition
from tablee.workshop.guide import Door, Part
from tablee.workshop.picture_matching import Matched
from tablee.workshop.print_choices import Paper, PrintChoices
from tablee.workshop.print_jobs import guide_job


def normalise_picture(
    data: bytes, brighten: bool, turn: int, crop: tuple[float, float, float, float] | None
) -> tuple[bytes, bool]:
    """The picture to store, and whether it was brightened."""
    from tablee.workshop import pictures

    taken = pictures.normalise_picture(data, brighten=brighten, turn=turn, crop=crop)
    return taken.data, taken.brightened


def draft(data: bytes) -> bytes:
    from tablee.workshop import pictures

    return pictures.draft(data)


def whole_picture(data: bytes, brighten: bool = False) -> bytes:
    return normalise_picture(data, brighten, 0, None)[0]


def read_zip(data: bytes) -> Matched:
    return archive.read_zip(data, whole_picture)


def make_pdf(edition: Edition, choices: PrintChoices) -> tuple[bytes, Message | None]:
    from tablee.workshop import pdf

    printed = pdf.make_pdf(find_game(edition.game), edition, choices)
    return printed.pdf, printed.warning


def make_guide(language: Language, paper: Paper, part: Part, door: Door = "server") -> bytes:
    from tablee.workshop import pdf

    return pdf.compile_job(guide_job(language, paper, part, door))
