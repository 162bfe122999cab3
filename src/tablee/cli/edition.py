"""`tablee edition`: make an edition from a folder of pictures."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablee.cli.common import (
    GameArgument,
    LanguageOption,
    RuleOptions,
    parse_options,
    system_language,
)
from tablee.core.catalogues import Language
from tablee.core.messages import Message
from tablee.core.registry import find_game
from tablee.core.text import Text
from tablee.workshop import limits
from tablee.workshop.edition import (
    Edition,
    WorkshopError,
    check_credits,
    check_name,
    check_options,
)

if TYPE_CHECKING:
    from tablee.workshop.picture_matching import Gathered

_WRITTEN = Text(
    "{path}\u00a0: {count} pièces sur {total} ont leur image. Les autres gardent la nôtre.",
    "{path}: {count} of {total} pieces have their own picture. The others keep ours.",
)
_NO_PICTURE = Text("Ce dossier ne contient aucune image.", "This folder holds no picture.")


def read_edition(path: Path) -> Gathered:
    from tablee.workshop.archive import read_zip

    with path.open("rb") as stream:
        data = stream.read(limits.ZIP_BYTES + 1)
    try:
        return read_zip(data)
    except WorkshopError as error:
        raise error.about(str(path)) from None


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
    """Make an edition from a folder of pictures: JPEG, PNG, WebP, GIF or HEIC.

    Name each file after its piece: M1.jpg, tracker.heic, back.png, belle.png.
    "M1 - Gros Poilu.jpg" also renames the piece. The other pieces keep our art.
    A file that can't be used gets a message, the zip holds the rest, and the exit status is 1.

    Example: tablee edition new hunt --name "Classe de Zoé" --pictures dessins -o classe.zip
    """
    from tablee.workshop.archive import write_zip
    from tablee.workshop.picture_matching import files_in, gather

    language = lang or system_language()
    found = find_game(game)
    options = check_options(found, parse_options(option))
    edition = Edition(found.id, check_name(name), check_credits(credits), options)
    files = []
    if pictures is not None:
        target = output.resolve()
        files = [file for file in files_in(pictures) if (pictures / file.path).resolve() != target]
        if not files:
            warn([WorkshopError(_NO_PICTURE).about(str(pictures)).reason], language)
    gathered = gather(edition, files, {}, brighten)
    warn(gathered.problems, language)
    output.write_bytes(write_zip(gathered.edition))
    written = _WRITTEN.format(
        path=output, count=len(gathered.edition.pieces), total=len(found.pieces)
    )
    print(written.say(language))
    if gathered.problems:
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Make your own edition of a game.", no_args_is_help=True)
    group.command()(new)
    app.add_typer(group, name="edition")
