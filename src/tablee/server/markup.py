"""The only HTML that the server writes: each page's empty shell, and a refusal for a browser."""

from __future__ import annotations

import json
from html import escape

from tablee.core.catalogues import catalogue, languages
from tablee.core.messages import Message

_DOCUMENT = """<!doctype html>
<html lang="fr" data-page="{name}" data-languages="{languages}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Tablée</title>
<link rel="icon" href="/static/art/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="/static/art/icon-180.png">
<link rel="stylesheet" href="/static/styles/base.css">
{head}</head>
<body class="page-{name}">{body}</body>
</html>
"""
_MODULE = """<link rel="stylesheet" href="/static/pages/{name}.css">
<link rel="modulepreload" href="/static/pages/{name}.js">
<script type="module" src="/static/start.js"></script>
"""
_NO_SCRIPT = (
    "<noscript>Tablée a besoin de JavaScript. "
    '<span lang="en">Tablée needs JavaScript.</span></noscript>'
)
_REFUSAL = """<main class="page"><div class="panel stack">
<img src="/static/art/sleep.svg" alt="" width="160" height="160">
<h1>{fr}</h1>
<p lang="en">{en}</p>
<p><a class="button primary" href="/">Accueil · <span lang="en">Home</span></a></p>
</div></main>"""


def shell(name: str) -> str:
    names = {tag: catalogue(tag)["language.name"] for tag in languages()}
    return _DOCUMENT.format(
        name=name,
        languages=escape(json.dumps(names)),
        head=_MODULE.format(name=name),
        body=_NO_SCRIPT,
    )


def refusal_page(reason: Message) -> str:
    body = _REFUSAL.format(fr=escape(reason.fr), en=escape(reason.en))
    return _DOCUMENT.format(name="refusal", languages="", head="", body=body)
