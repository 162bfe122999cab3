"""`tablee edition`: make an edition from a folder of pictures."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from tablee.cli.common import (
    GameArgument,
    LanguageOption,
    RuleOptions,
    parse_options,
    system_language,
)
from tablee.core.catalogues import Language
from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.registry import find_game
from tablee.workshop import jobs, limits
from tablee.workshop.archive import write_zip
from tablee.workshop.checks import check_credits, check_name, check_options
from tablee.workshop.edition import Edition, WorkshopError, about_file
from tablee.workshop.picture_matching import Matched, files_in, match_pictures
from tablee.workshop.slots import copies_in_play


def read_edition(path: Path) -> Matched:
    with path.open("rb") as stream:
        data = stream.read(limits.ZIP_BYTES + 1)
    try:
        return jobs.read_zip(data)
    except WorkshopError as error:
        raise error.about(str(path)) from None


def read_edition_of(game: Game, path: Path | None) -> Matched:
    """With no file, our own edition."""
    matched = read_edition(path) if path else Matched(Edition(game.id, ""), ())
    if matched.edition.game != game.id:
        reason = Message("cli.print.other-game", actual=matched.edition.game, asked=game.id)
        raise WorkshopError(reason).about(str(path))
    return matched


def warn(problems: Sequence[Message], language: Language) -> None:
    for problem in problems:
        print(f"tablee: {problem.say(language)}", file=sys.stderr)


def new(
    game: GameArgument,
    name: Annotated[str, typer.Option(metavar="TEXT", help="The edition's name.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The zip to write.")
    ],
    pictures: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Pictures named after pieces.")
    ] = None,
    credits: Annotated[str, typer.Option(metavar="TEXT", help="Who made it.")] = "",
    option: RuleOptions = None,
    brighten: Annotated[
        bool, typer.Option(help="Make the paper of photographed drawings white.")
    ] = True,
    lang: LanguageOption = None,
) -> None:
    """Make an edition from a folder of pictures.

    Name each file after its piece: M1.jpg, tracker.heic, back.png, belle.png.
    M1b.jpg is the second copy of M1, and M.png the emblem of its family.
    "M1 - Gros Poilu.jpg" also renames the piece, and "M - requin.png" the family.
    A file that can't be used gets a message, the zip holds the rest, and the exit status is 1.

    Example: tablee edition new hunt --name "Classe de Zoé" --pictures dessins -o classe.zip
    """
    language = lang or system_language()
    found = find_game(game)
    options = check_options(found, parse_options(option))
    edition = Edition(found.id, check_name(name), check_credits(credits), options)
    files = []
    if pictures is not None:
        target = output.resolve()
        files = [file for file in files_in(pictures) if (pictures / file.path).resolve() != target]
        if not files:
            warn([about_file(str(pictures), Message("edition.cli.no-picture"))], language)
    matched = match_pictures(edition, files, {}, partial(jobs.whole_picture, brighten=brighten))
    warn(matched.problems, language)
    output.write_bytes(write_zip(matched.edition))
    drawn = matched.edition.pieces
    in_play = [slot for copies in copies_in_play(found, options).values() for slot in copies]
    count = sum(slot in drawn for slot in in_play)
    written = Message("edition.cli.written", path=output, count=count, total=len(in_play))
    print(written.say(language))
    if matched.problems:
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Make your own edition of a game.", no_args_is_help=True)
    group.command()(new)
    app.add_typer(group, name="edition")
