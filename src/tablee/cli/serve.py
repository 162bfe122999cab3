"""`tablee serve`, which is also plain `tablee`."""

from __future__ import annotations

import gc
import math
import os
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from tablee.cli.common import LanguageOption, system_language
from tablee.server import settings as read
from tablee.server.limits import parse_limits
from tablee.server.settings import DEFAULT_KEEP_DAYS, DEFAULT_PORT, Settings


def serve(
    lan: Annotated[
        bool, typer.Option("--lan", help="Let the other devices of your network join.")
    ] = False,
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help=f"By default {DEFAULT_PORT}, or the next free one. 0 takes any.",
        ),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where games are kept. By default, your data folder."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Don't open the browser.")
    ] = False,
    lan_address: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The address to invite to, if ours is the wrong one."),
    ] = None,
    keep_days: Annotated[
        float,
        typer.Option(
            min=0,
            max=36_500,
            metavar="DAYS",
            help="Erase a table after so long without play. 0 keeps them all.",
        ),
    ] = DEFAULT_KEEP_DAYS,
    reset_owner: Annotated[
        bool, typer.Option("--reset-owner", help="Make every earlier owner link stop working.")
    ] = False,
    no_warm_up: Annotated[
        bool,
        typer.Option("--no-warm-up", help="Compile each kernel only when it is first needed."),
    ] = False,
    language: LanguageOption = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="TABLEE_DATABASE",
            help="postgresql://…, which several processes can share.",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of the proxy in front."),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Answer to this name too."),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Believe the X-Forwarded-For of this proxy on another machine.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=N",
            help="Change a limit, such as tables=500000.",
        ),
    ] = None,
) -> None:
    """Open the game table in your browser. This is what tablee alone does.

    Only this computer can reach it, until you add --lan or invite others from the page.
    """
    if math.isnan(keep_days):
        raise typer.BadParameter("nan is not a number of days.", param_hint="--keep-days")
    owner_key = os.environ.get("TABLEE_OWNER_KEY")
    settings = Settings(
        data_folder=data or platformdirs.user_data_path("tablee", appauthor=False),
        database_url=database,
        port=port,
        lan=lan,
        lan_address=None if lan_address is None else read.read_host_name(lan_address),
        public_url=None if public_url is None else read.read_public_url(public_url),
        allowed_hosts=tuple(map(read.read_host_name, allow_host or ())),
        proxies=tuple(map(read.read_proxy, proxy or ())),
        keep_days=keep_days,
        limits=parse_limits(limit or ()),
        owner_key=read.read_owner_key(owner_key) if owner_key else None,
        reset_owner=reset_owner,
        warms_up=not no_warm_up,
    )
    # Start-up makes much that lasts and little garbage. The server turns collection on again.
    gc.disable()
    from tablee.server import run

    run.serve(settings, not no_browser, language or system_language())


def register(app: typer.Typer) -> None:
    app.command()(serve)
