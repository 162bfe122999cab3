"""The pages' addresses, and the empty document that each one fills."""

from __future__ import annotations

import json
from collections.abc import Set
from html import escape
from importlib.resources import files
from pathlib import Path

from tablee.core.capabilities import CAPABILITIES, Capability
from tablee.core.catalogues import catalogue, languages

WEB_FOLDER = Path(__file__).parent

PAGES = {
    "/": "home",
    "/new/{game}": "setup",
    "/t/{id}": "table",
    "/rules/{game}": "rules",
    "/review": "review",
    "/lab": "lab",
    "/guide": "guide",
    "/workshop": "workshop",
    "/workshop/{id}": "workshop",
}
"""Those that both doors offer: each address, with the name of its module in `pages/`."""

SERVED_PAGES = {
    "/join": "join",
    "/j/{code}": "join",
    "/class": "class",
    "/class/{id}": "class",
    "/c/{id}": "pupil",
    "/owner": "owner",
}
"""Those that need the server."""

# Our own list: on Windows, the system's may call JavaScript plain text, which browsers refuse.
MEDIA_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".mp3": "audio/mpeg",
    ".wav": "audio/wav",
}

_SERVED = CAPABILITIES["server"]
_DOCUMENT = """<!doctype html>
<html lang="fr" data-page="{name}" data-can="{can}" data-languages="{languages}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Tablée</title>
{first}<link rel="icon" href="{root}/static/art/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="{root}/static/art/icon-180.png">
<link rel="stylesheet" href="{root}/static/styles/base.css">
<link rel="stylesheet" href="{root}/static/styles/pickers.css">
<link rel="stylesheet" href="{root}/static/styles/pointer.css">
{head}</head>
<body class="page-{name}">{body}</body>
</html>
"""
_MODULE = """<link rel="stylesheet" href="{root}/static/pages/{name}.css">
<link rel="modulepreload" href="{root}/static/pages/{name}.js">
<script type="module" src="{root}/static/start.js"></script>
"""
NO_SCRIPT = (
    "<noscript>Tablée a besoin de JavaScript. "
    '<span lang="en">Tablée needs JavaScript.</span></noscript>'
)


def document(
    name: str, head: str, body: str, root: str = "", can: Set[Capability] = _SERVED, first: str = ""
) -> str:
    """`first`, `head` and `body` are HTML. `root` leads from there to the folder of `static/`."""
    names = {tag: catalogue(tag)["language.name"] for tag in languages()}
    return _DOCUMENT.format(
        name=name,
        can=" ".join(sorted(can)),
        languages=escape(json.dumps(names)),
        root=root,
        first=first,
        head=head,
        body=body,
    )


def shell(
    name: str,
    head: str = "",
    root: str = "",
    can: Set[Capability] = _SERVED,
    first: str = "",
) -> str:
    return document(name, head + _MODULE.format(name=name, root=root), NO_SCRIPT, root, can, first)


def font_file() -> Path:
    """What the pages fetch as `/fonts/fredoka.ttf`."""
    return next(Path(str(files("fontpkg_fredoka"))).glob("files/*.ttf"))
