"""What the terminal shows to whoever starts the server."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from tablee.core.catalogues import Language
from tablee.core.messages import Message
from tablee.server.context import Context
from tablee.server.qr import qr_drawing
from tablee.server.settings import DEFAULT_PORT


def greet(context: Context, owner_key: str, language: Language, was_open: bool) -> None:
    settings, port = context.settings, context.listener.port
    lines = [Message("server.greeting.ready", url=context.local_url)]
    if settings.port is None and port != DEFAULT_PORT:
        lines.insert(0, Message("server.greeting.moved", usual=DEFAULT_PORT, port=port))
    # A key that the host chose is already known, and a service's output ends up in a log.
    shown_key = "…" if settings.owner_key else owner_key
    base = settings.public_url or context.local_url
    lines += [
        Message("server.greeting.owner", url=f"{base}/owner#key={shown_key}"),
        Message("server.greeting.kept", place=context.database.place),
    ]
    said = [line.say(language) for line in lines]
    if context.listener.is_lan or settings.is_public:
        said += ["", invitation(context, language), ""]
    elif was_open:
        said.append(Message("server.greeting.other-network").say(language))
    say("\n".join([*said, Message("server.greeting.stop").say(language)]))


def invitation(context: Context, language: Language) -> str:
    url = context.invite_url()
    if url is None:
        why = "no-network" if context.listener.is_lan else "closed"
        return Message(f"server.greeting.{why}").say(language)
    lines = [Message("server.greeting.invite", url=url).say(language)]
    if context.settings.is_public:
        return lines[0]
    lines.append(qr_drawing(url, in_colour=sys.stdout.isatty() and os.name != "nt"))
    if others := context.lan_urls()[1:]:
        lines.append(Message("server.greeting.others", urls=", ".join(others)).say(language))
    return "\n".join([*lines, Message("server.greeting.nobody").say(language)])


def say(text: str) -> None:
    """A closed terminal or a full disk must not stop the games."""
    with suppress(OSError):
        print(text, flush=True)
