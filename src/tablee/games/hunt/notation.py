"""How the hunt's moves are spelt."""

from __future__ import annotations

from functools import lru_cache

from tablee.core.errors import MalformedMove
from tablee.core.messages import listing, quote
from tablee.core.text import Text
from tablee.games.hunt.cards import CARDS, HUNTERS

_OBJECTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("play", "discard", "bury", "swap", "give"), CARDS),
    **dict.fromkeys(("pass", "look", "slide"), ()),
    **dict.fromkeys(("deal", "flip", "draw", "peek", "take"), CARDS),
    "hunter": HUNTERS,
}


@lru_cache(maxsize=1024)
def parse(typed: str) -> str:
    verb, *words = typed.lower().split() or [""]
    if verb not in _OBJECTS:
        raise MalformedMove(
            Text(
                "{verb} n’est pas un coup de ce jeu. Coups possibles\u00a0: {known}.",
                "{verb} is not a move of this game. Choose from: {known}.",
            ).format(verb=quote(verb), known=listing(_OBJECTS))
        )
    if not _OBJECTS[verb]:
        if words:
            alone = Text("{verb} s’écrit seul.", "{verb} takes nothing after it.")
            raise MalformedMove(alone.format(verb=quote(verb)))
        return verb
    for name in _OBJECTS[verb]:
        if words == [name.lower()]:
            return f"{verb} {name}"
    raise MalformedMove(
        Text(
            "Après {verb}, il faut un seul nom parmi {known}, et non {words}.",
            "{verb} takes exactly one of {known}, not {words}.",
        ).format(verb=quote(verb), known=listing(_OBJECTS[verb]), words=quote(" ".join(words)))
    )
