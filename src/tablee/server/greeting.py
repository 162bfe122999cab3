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

_MOVED = Message("server.greeting.moved")
_READY = Message("server.greeting.ready")
_OWNER = Message("server.greeting.owner")
_KEPT = Message("server.greeting.kept")
_STOP = Message("server.greeting.stop")
_INVITE = Message("server.greeting.invite")
_OTHERS = Message("server.greeting.others")
_NOBODY = Message("server.greeting.nobody")
_NO_NETWORK = Message("server.greeting.no-network")
_CLOSED = Message("server.greeting.closed")


def greet(context: Context, owner_key: str, language: Language) -> None:
    settings, port = context.settings, context.listener.port
    lines = [_READY.format(url=context.local_url)]
    if settings.port is None and port != DEFAULT_PORT:
        lines.insert(0, _MOVED.format(usual=DEFAULT_PORT, port=port))
    # A key that the host chose is already known, and a service's output ends up in a log.
    shown_key = "…" if settings.owner_key else owner_key
    base = settings.public_url or context.local_url
    lines += [
        _OWNER.format(url=f"{base}/owner#key={shown_key}"),
        _KEPT.format(place=context.database.place),
    ]
    said = [line.say(language) for line in lines]
    if settings.lan or settings.is_public:
        said += ["", invitation(context, language), ""]
    say("\n".join([*said, _STOP.say(language)]))


def invitation(context: Context, language: Language) -> str:
    url = context.invite_url()
    if url is None:
        return (_NO_NETWORK if context.listener.is_lan else _CLOSED).say(language)
    lines = [_INVITE.format(url=url).say(language)]
    if context.settings.is_public:
        return lines[0]
    lines.append(qr_drawing(url, in_colour=sys.stdout.isatty() and os.name != "nt"))
    if others := context.lan_urls()[1:]:
        lines.append(_OTHERS.format(urls=", ".join(others)).say(language))
    return "\n".join([*lines, _NOBODY.say(language)])


def say(text: str) -> None:
    """A closed terminal or a full disk must not stop the games."""
    with suppress(OSError):
        print(text, flush=True)
