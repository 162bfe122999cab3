"""How the hunt's moves are spelt."""

from __future__ import annotations

from functools import lru_cache

from tablee.core.errors import MalformedMove
from tablee.core.messages import Message, listing, quote
from tablee.games.hunt.cards import CARDS, HUNTERS

_OBJECTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("play", "discard", "bury", "swap", "give", "steal"), CARDS),
    **dict.fromkeys(("pass", "look", "slide", "extra", "spy"), ()),
    **dict.fromkeys(("deal", "flip", "draw", "peek", "take"), CARDS),
    "hunter": HUNTERS,
}


@lru_cache(maxsize=1024)
def parse(typed: str) -> str:
    verb, *words = typed.lower().split() or [""]
    if verb not in _OBJECTS:
        raise MalformedMove(
            Message("hunt.notation.unknown", verb=quote(verb), known=listing(_OBJECTS))
        )
    if not _OBJECTS[verb]:
        if words:
            alone = Message("hunt.notation.alone")
            raise MalformedMove(alone.format(verb=quote(verb)))
        return verb
    for name in _OBJECTS[verb]:
        if words == [name.lower()]:
            return f"{verb} {name}"
    raise MalformedMove(
        Message(
            "hunt.notation.object",
            verb=quote(verb),
            known=listing(_OBJECTS[verb]),
            words=quote(" ".join(words)),
        )
    )
