"""How the hunt's moves are spelt."""

from __future__ import annotations

from functools import lru_cache

from tablee.core.errors import MalformedMove
from tablee.core.messages import Message, listing, quote
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.cards import EVERY_CARD, HUNTERS

_OBJECTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("play", "discard"), EVERY_CARD),
    "pass": (),
    **{
        verb: EVERY_CARD if names_card else ()
        for action in ACTIONS.values()
        for verb, names_card in action.verbs.items()
    },
    **dict.fromkeys(("deal", "flip", "draw"), EVERY_CARD),
    "hunter": HUNTERS,
}
CARD_RANGES = "M1-M9, A1-A9, S1-S9, D1-D9, E1-E9"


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
            known=listing(HUNTERS) if verb == "hunter" else CARD_RANGES,
            words=quote(" ".join(words)),
        )
    )
