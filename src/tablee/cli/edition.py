"""`tablee edition`: make an edition from a folder of pictures, and add what pupils hand in."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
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
from tablee.core.errors import TableeError
from tablee.core.game import Game
from tablee.core.messages import Message
from tablee.core.registry import find_game
from tablee.tables.tokens import new_id
from tablee.workshop import handing_in, jobs, limits
from tablee.workshop.archive import read_zip, write_zip
from tablee.workshop.checks import check_detail, check_name, check_options
from tablee.workshop.edition import Edition, WorkshopError, about_file
from tablee.workshop.picture_matching import Matched, files_in, match_pictures
from tablee.workshop.slots import copies_in_play
from tablee.workshop.stored import pack, unpack

_UNREADABLE = Message("edition.file.unreadable")
_SHELVED = Message("edition.cli.shelved")


def _contents(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(limits.ZIP_BYTES + 1)


def read_edition(path: Path) -> Matched:
    try:
        return jobs.read_zip(_contents(path))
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
    M1.wav is its sound. Writing over an edition's zip keeps its id.
    A file that can't be used gets a message, the zip holds the rest, and the exit status is 1.

    Example: tablee edition new hunt --name "Classe de Zoé" --pictures dessins -o classe.zip
    """
    language = lang or system_language()
    found = find_game(game)
    options = check_options(found, parse_options(option))
    words = check_name(name), check_detail("credits", credits)
    edition = Edition(found.id, *words, options, identity=_identity_at(output))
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


def _identity_at(path: Path) -> str:
    """A zip that is made again is a new version of the same edition."""
    with suppress(OSError, TableeError):
        return read_zip(_contents(path), bytes).edition.identity
    return new_id()


def merge(
    edition: Annotated[Path, typer.Argument(metavar="CLASS.zip", help="The class's edition.")],
    handed: Annotated[
        list[Path], typer.Argument(metavar="PUPIL.zip...", help="What the pupils handed in.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The zip to write.")
    ],
    lang: LanguageOption = None,
) -> None:
    """Add what pupils handed in to the class's edition.

    Each drawing lands on its piece, or on the edition's shelf if the piece is taken.
    What can't be used gets a message, the zip holds the rest, and the exit status is 1.

    Example: tablee edition merge classe.zip remises/*.zip -o classe.zip
    """
    language, matched = lang or system_language(), read_edition(edition)
    stored, files = pack(matched.edition)
    faults = [about_file(str(edition), fault) for fault in matched.faults]
    outcomes: Counter[str] = Counter()
    for path in handed:
        try:
            hers = jobs.read_zip(_contents(path))
            her_pieces, her_files = pack(hers.edition)
            merged = handing_in.merge(stored, her_pieces)
        except (OSError, WorkshopError) as error:
            reason = error.reason if isinstance(error, WorkshopError) else _UNREADABLE
            faults.append(about_file(str(path), reason))
            continue
        stored, files = merged.stored, {**files, **her_files}
        faults += [about_file(str(path), fault) for fault in hers.faults]
        shelved = [
            _SHELVED.format(id=a["slot"]) for a in merged.pieces if a["outcome"] == "shelved"
        ]
        warn([about_file(str(path), note) for note in (*shelved, *merged.problems)], language)
        outcomes.update(arrival["outcome"] for arrival in merged.pieces)
    warn(faults, language)
    output.write_bytes(write_zip(unpack(stored, files)))
    counts = {outcome: outcomes[outcome] for outcome in ("landed", "shelved", "already")}
    print(Message("edition.cli.merged", path=output, **counts).say(language))
    if faults:
        raise typer.Exit(1)


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Make your own edition of a game.", no_args_is_help=True)
    group.command()(new)
    group.command()(merge)
    app.add_typer(group, name="edition")
