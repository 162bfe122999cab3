"""Why a move is refused, in words that a parent can repeat."""

from __future__ import annotations

from tablee.core.errors import IllegalMove
from tablee.core.text import Text

_REASONS = {
    "enchant-first": Text(
        "Choisis d’abord l’héroïne à enchanter.", "First choose a heroine to enchant."
    ),
    "roll-first": Text("Il faut d’abord lancer les dés.", "The dice must be thrown first."),
    "keep-or-score": Text(
        "Les dés sont lancés\u00a0: gardes-en pour relancer, ou pose ton jeton.",
        "The dice are thrown: keep some and throw again, or place your token.",
    ),
    "wrong-dice": Text(
        "Il faut nommer autant de visages que de dés lancés.",
        "A roll names as many faces as there are dice thrown.",
    ),
    "no-throw-left": Text(
        "Tu as déjà lancé trois fois. Pose ton jeton.",
        "You have thrown three times already. Place your token.",
    ),
    "keep-all": Text(
        "Si tu gardes les cinq dés, il n’y a rien à relancer. Pose ton jeton.",
        "If you keep all five dice, there is nothing to throw. Place your token.",
    ),
    "not-thrown": Text(
        "Tu ne peux garder que des dés que tu as.", "You can only keep dice that you have."
    ),
    "row-used": Text(
        "Tu as déjà un jeton dans cette rangée.", "You already have a token in that row."
    ),
    "no-dice": Text("Aucun dé ne compte pour cette rangée.", "No die counts for that row."),
    "cells-taken": Text(
        "Dans cette rangée, les cases que tu peux atteindre sont déjà prises.",
        "In that row, the cells that you can reach are already taken.",
    ),
    "not-most": Text(
        "Il faut choisir la rangée qui a le plus de dés.",
        "You must choose the row with the most dice.",
    ),
}


def refusal(code: str) -> IllegalMove:
    return IllegalMove(_REASONS[code], code)
