"""`tablee site`: write the table as static files, for a tablet alone."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from tablee.cli.common import LanguageOption, system_language
from tablee.core.messages import Message
from tablee.workshop.edition import about_file


def site(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write.")
    ],
    edition: Annotated[
        list[Path] | None,
        typer.Option(metavar="ZIP", help="An edition to build in. Repeat it for others."),
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Write a web app that plays on one device, with no server and, after one visit, no network.

    Put the folder on any static host that has https, under any path.
    The first run downloads Python and Typst for browsers (23 MB), and compiles for a minute or two.

    Example: tablee site -o site --edition classe.zip
    """
    from tablee.cli.edition import read_edition, warn
    from tablee.offline.editions import address_of
    from tablee.offline.site import check_folder, site_files, write_site

    language = lang or system_language()
    check_folder(output)
    editions = []
    for path in edition or ():
        matched = read_edition(path)
        warn([about_file(str(path), problem) for problem in matched.problems], language)
        editions.append(matched.edition)
    files = site_files(editions, lambda step: print(step.say(language), file=sys.stderr))
    write_site(files, output)
    print(Message("offline.site.written", path=str(output)).say(language))
    for one in editions:
        ending = f"#/new/{one.game}?edition={address_of(one)}"
        print(Message("offline.site.edition-link", name=one.name, ending=ending).say(language))


def register(app: typer.Typer) -> None:
    app.command()(site)
