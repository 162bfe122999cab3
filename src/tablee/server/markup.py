"""A refusal, as a page for a browser."""

from __future__ import annotations

from html import escape

from tablee.core.messages import Message
from tablee.web.shells import document

_REFUSAL = """<main class="page"><div class="panel stack">
<img src="/static/art/sleep.svg" alt="" width="160" height="160">
<h1>{fr}</h1>
<p lang="en">{en}</p>
<p><a class="button primary" href="/">Accueil · <span lang="en">Home</span></a></p>
</div></main>"""


def refusal_page(reason: Message) -> str:
    return document("refusal", "", _REFUSAL.format(fr=escape(reason.fr), en=escape(reason.en)))
