"""What the terminal shows to whoever starts the server."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from tablee.core.catalogues import Language
from tablee.core.text import Text
from tablee.server.context import Context
from tablee.server.qr import qr_drawing
from tablee.server.settings import DEFAULT_PORT

_MOVED = Text(
    "Le port {usual} est occupé\u00a0: Tablée prend le port {port}.",
    "Port {usual} is busy, so Tablée is using port {port}.",
)
_READY = Text("Tablée vous attend à l’adresse {url}", "Tablée is ready at {url}")
_OWNER = Text(
    "Votre lien de propriétaire, à garder secret\u00a0: {url}",
    "Your owner link, to keep secret: {url}",
)
_KEPT = Text("Les parties sont gardées dans {place}", "Games are kept in {place}")
_STOP = Text("Pour arrêter\u00a0: Ctrl-C.", "Press Ctrl-C to stop.")
_INVITE = Text("Sur les autres appareils, ouvrez {url}", "On the other devices, open {url}")
_OTHERS = Text(
    "Si elle ne marche pas, essayez {urls} (--lan-address en choisit une).",
    "If that fails, try {urls} (--lan-address chooses one).",
)
_NOBODY = Text(
    "Personne n’arrive à se connecter\u00a0? Autorisez Python dans le pare-feu de cet ordinateur. "
    "Un Wi-Fi d’école ou d’invités isole souvent les appareils\u00a0: essayez le partage de "
    "connexion d’un téléphone.",
    "Nobody can connect? Allow Python through this computer's firewall. School and guest Wi-Fi "
    "often keeps devices apart: try a phone's hotspot.",
)
_NO_NETWORK = Text(
    "Cet ordinateur n’est sur aucun réseau\u00a0: connectez-le au Wi-Fi pour inviter.",
    "This computer is on no network: connect it to the Wi-Fi to invite others.",
)
_CLOSED = Text(
    "Les autres appareils ne peuvent plus se connecter.", "Other devices can no longer connect."
)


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
