"""Print jobs made into PDFs on a computer, with Typst and Pillow."""

from __future__ import annotations

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

import typst

from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.workshop import colouring, fonts
from tablee.workshop.edition import Edition
from tablee.workshop.print_choices import PrintChoices
from tablee.workshop.print_jobs import EDGES, MAIN, Job, game_job

_PICTURES_BYTES = 8_000_000
"""For all of them, so that the PDF can be sent by mail."""


@dataclass(frozen=True, slots=True)
class Printed:
    pdf: bytes
    warning: Message | None
    """Which characters were left out because the fonts lack them."""


def make_pdf(game: Game, edition: Edition | None, choices: PrintChoices) -> Printed:
    """With no edition, our own."""
    finder = fonts.FontFinder()
    job = game_job(game, edition or Edition(game.id, ""), choices, finder.has_character)
    return Printed(compile_job(job, finder.fonts), job.warning)


def compile_job(job: Job, with_fonts: typst.Fonts | None = None) -> bytes:
    files, edges = dict(job.files), {}
    for path in job.drawings:
        most_bytes = _PICTURES_BYTES // len(job.drawings)
        files[path], edges[path] = colouring.for_print(files[path], job.as_outline, most_bytes)
    files[EDGES] = json.dumps(edges).encode()
    with tempfile.TemporaryDirectory(prefix="tablee-") as name:
        root = Path(name)
        for path, content in files.items():
            (root / path).parent.mkdir(exist_ok=True)
            (root / path).write_bytes(content)
        with_fonts = with_fonts or fonts.typst_fonts()
        return typst.compile(root / MAIN, root=root, font_paths=with_fonts, pdf_tags=job.is_tagged)
