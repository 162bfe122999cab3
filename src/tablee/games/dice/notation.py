"""The dice, and how moves are spelt."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from tablee.core.errors import MalformedMove
from tablee.core.messages import Message, listing, quote

FACES = ("ariel", "aurora", "belle", "cinderella", "jasmine", "snow")
DICE = 5
THROWS = 3

Dice = tuple[str, ...]
"""Faces in alphabetical order."""

_FACE_COUNTS = {"enchant": (1, 1), "score": (1, 1), "keep": (0, DICE - 1), "roll": (1, DICE)}


def name(face: str) -> Message:
    return Message(f"dice.piece.{face}")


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
            Message("dice.notation.unknown-verb", verb=quote(verb), known=listing(_FACE_COUNTS))
        )
    for face in faces:
        if face not in FACES:
            raise MalformedMove(
                Message("dice.notation.unknown-face", face=quote(face), known=listing(FACES))
            )
    least, most = _FACE_COUNTS[verb]
    # Keeping all five is well spelt: the rules refuse it, and say why.
    if not least <= len(faces) <= most + (verb == "keep"):
        raise MalformedMove(
            Message("dice.notation.face-count", verb=quote(verb), least=least, most=most)
        )
    return spell(verb, faces)
