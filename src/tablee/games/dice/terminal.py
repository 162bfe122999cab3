"""The dice game as plain text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tablee.core.catalogues import Language
from tablee.core.game import Event
from tablee.core.text import Text
from tablee.games.dice import GAME
from tablee.games.dice.notation import DICE, FACES, THROWS, split
from tablee.games.dice.view import DiceView

_NAMES = {piece.id: piece.name for piece in GAME.pieces}
_CELL_WIDTH = 11
_TOLD = {
    "enchant": Text("{who} enchante {face}.", "{who} enchants {face}."),
    "roll": Text("{who} lance\u00a0: {thrown}.", "{who} throws: {thrown}."),
    "keep": Text("{who} garde\u00a0: {kept}.", "{who} keeps: {kept}."),
    "score": Text("{who} marque {column} avec {face}.", "{who} scores {column} with {face}."),
}
_FIVE = Text(" Cinq pareils\u00a0!", " Five of a kind!")
_TIEBREAK = Text("Égalité\u00a0! ", "A tie! ")
_NOTHING = Text("rien", "nothing")


def _names(faces: Iterable[str], language: Language) -> str:
    return ", ".join(_NAMES[face].say(language) for face in faces) or _NOTHING.say(language)


def draw(view: DiceView, names: Sequence[str], language: Language) -> str:
    def line(title: str, cells: Iterable[str]) -> str:
        padded = (cell[: _CELL_WIDTH - 1].center(_CELL_WIDTH) for cell in cells)
        return f"{title:<14}{''.join(padded)}".rstrip()

    def tokens(row: Sequence[int | None], column: int) -> str:
        owners = [names[seat] for seat, placed in enumerate(row) if placed == column]
        return " ".join(name[0] if len(owners) > 1 else name for name in owners) or "·"

    columns = range(DICE + 1)
    lines = [line("", map(str, columns))]
    for face, row in zip(FACES, view.rows, strict=True):
        lines.append(line(_names([face], language), (tokens(row, column) for column in columns)))
    if view.enchanted and view.dice:
        status = Text(
            "Lancer {throw} sur {most}\u00a0: {dice} (dé enchanté\u00a0: {face})",
            "Throw {throw} of {most}: {dice} (enchanted: {face})",
        ).format(
            throw=view.throws,
            most=THROWS,
            dice=_names(view.dice, language),
            face=_NAMES[view.enchanted],
        )
        lines += ["", status.say(language)]
    return "\n".join(lines)


def narrate(event: Event, names: Sequence[str], language: Language) -> str:
    told = _TOLD[event["type"]].format(
        who=names[event["seat"]],
        face=_NAMES.get(event.get("face", "")),
        column=event.get("column"),
        thrown=_names(event.get("thrown", ()), language),
        kept=_names(event.get("kept", ()), language),
    )
    before = _TIEBREAK.say(language) if event["type"] == "enchant" and event["tiebreak"] else ""
    after = _FIVE.say(language) if event.get("five_of_a_kind") else ""
    return before + told.say(language) + after


def label(view: DiceView, move: str, language: Language) -> str:
    verb, faces = split(move)
    points = view.landings[FACES.index(faces[0])] if verb == "score" else None
    if verb == "enchant":
        words = Text("enchanter {faces}", "enchant {faces}")
    elif verb == "score":
        words = Text("marquer {points} avec {faces}", "score {points} with {faces}")
    elif faces:
        words = Text("garder {faces}", "keep {faces}")
    else:
        words = Text("relancer les cinq dés", "throw all five again")
    return words.format(faces=_names(faces, language), points=points).say(language)
