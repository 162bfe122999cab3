"""The dice game as plain text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tablee.core.catalogues import Language
from tablee.core.game import Event
from tablee.core.messages import Message
from tablee.games.dice.notation import DICE, FACES, THROWS, name, split
from tablee.games.dice.view import DiceView

_CELL_WIDTH = 11


def draw(view: DiceView, names: Sequence[str], language: Language) -> str:
    def line(title: str, cells: Iterable[str]) -> str:
        padded = (cell[: _CELL_WIDTH - 1].center(_CELL_WIDTH) for cell in cells)
        return f"{title:<14}{''.join(padded)}".rstrip()

    def tokens(row: Sequence[int | None], column: int) -> str:
        owners = [names[seat] for seat, placed in enumerate(row) if placed == column]
        return " ".join(owner[0] if len(owners) > 1 else owner for owner in owners) or "·"

    columns = range(DICE + 1)
    lines = [line("", map(str, columns))]
    for face, row in zip(FACES, view.rows, strict=True):
        lines.append(line(name(face).say(language), (tokens(row, column) for column in columns)))
    if view.enchanted and view.dice:
        status = Message(
            "dice.terminal.throw",
            throw=view.throws,
            most=THROWS,
            dice=_names(view.dice),
            piece=name(view.enchanted),
        )
        lines += ["", status.say(language)]
    return "\n".join(lines)


def narrate(event: Event, names: Sequence[str | Message]) -> Message:
    kind, who = event["type"], names[event["seat"]]
    if kind == "enchant":
        key = "dice.story.tiebreak" if event["tiebreak"] else "dice.story.enchant"
        return Message(key, who=who, piece=name(event["face"]))
    if kind == "roll":
        key = "dice.story.five" if event["five_of_a_kind"] else "dice.story.roll"
        return Message(key, who=who, thrown=_names(event["thrown"]))
    if kind == "score":
        return Message(
            "dice.story.score", who=who, points=event["column"], piece=name(event["face"])
        )
    if event["kept"]:
        return Message("dice.story.keep", who=who, kept=_names(event["kept"]))
    return Message("dice.story.keep-none", who=who)


def label(view: DiceView, move: str) -> Message:
    verb, faces = split(move)
    if not faces:
        return Message("dice.move.keep-none")
    words = Message(f"dice.move.{verb}", pieces=_names(faces))
    return words.format(points=view.landings[FACES.index(faces[0])]) if verb == "score" else words


def _names(faces: Iterable[str]) -> list[Message]:
    return [name(face) for face in faces]
