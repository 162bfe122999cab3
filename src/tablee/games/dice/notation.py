"""The dice, and how moves are spelt."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from tablee.core.errors import MalformedMove
from tablee.core.messages import listing, quote
from tablee.core.text import Text

FACES = ("ariel", "aurora", "belle", "cinderella", "jasmine", "snow")
DICE = 5
THROWS = 3

Dice = tuple[str, ...]
"""Faces in alphabetical order."""

_ONE_FACE = Text("un seul visage", "exactly one face")
_FACE_COUNTS = {
    "enchant": (range(1, 2), _ONE_FACE),
    "score": (range(1, 2), _ONE_FACE),
    "keep": (range(DICE + 1), Text("0 à 4 visages", "0 to 4 faces")),
    "roll": (range(1, DICE + 1), Text("1 à 5 visages", "1 to 5 faces")),
}


def spell(verb: str, faces: Iterable[str]) -> str:
    return " ".join([verb, *sorted(faces)])


@lru_cache(maxsize=2048)
def split(move: str) -> tuple[str, Dice]:
    verb, *faces = move.split()
    return verb, tuple(faces)


@lru_cache(maxsize=2048)
def parse(typed: str) -> str:
    verb, *faces = typed.lower().split() or [""]
    if verb not in _FACE_COUNTS:
        raise MalformedMove(
            Text(
                "{verb} n’est pas un coup de ce jeu. Coups possibles\u00a0: {known}.",
                "{verb} is not a move of this game. Choose from: {known}.",
            ).format(verb=quote(verb), known=listing(_FACE_COUNTS))
        )
    for face in faces:
        if face not in FACES:
            raise MalformedMove(
                Text(
                    "{face} n’est pas un visage des dés. Visages possibles\u00a0: {known}.",
                    "{face} is not a face of the dice. Choose from: {known}.",
                ).format(face=quote(face), known=listing(FACES))
            )
    counts, wanted = _FACE_COUNTS[verb]
    if len(faces) not in counts:
        wrong_count = Text("{verb} demande {wanted}.", "{verb} takes {wanted}.")
        raise MalformedMove(wrong_count.format(verb=quote(verb), wanted=wanted))
    return spell(verb, faces)
