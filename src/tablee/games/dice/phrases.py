"""What a hint says: one piece of advice, then one reason.

An edition may rename any face, so no word agrees with a name, and none elides before it.
"""

from __future__ import annotations

from tablee.core.text import Text

ADVICE = {
    "enchant": Text("Enchante {face}", "Enchant {face}"),
    "score": Text("Pose ton jeton dans la rangée {face}", "Put your token in the {face} row"),
    "throw-all": Text("Relance tous les dés", "Throw all the dice again"),
    "keep-this": Text("Garde ce dé", "Keep this die"),
    "keep-these": Text("Garde ces dés", "Keep these dice"),
    "keep-wild": Text("Garde le dé enchanté", "Keep the enchanted die"),
    "keep-wilds": Text("Garde les dés enchantés", "Keep the enchanted dice"),
    "keep-die": Text("Garde le dé {face}", "Keep the {face} die"),
    "keep-dice": Text("Garde les dés {face}", "Keep the {face} dice"),
    "keep-die-wild": Text(
        "Garde le dé {face} et le dé enchanté", "Keep the {face} die and the enchanted one"
    ),
    "keep-die-wilds": Text(
        "Garde le dé {face} et les dés enchantés", "Keep the {face} die and the enchanted ones"
    ),
    "keep-dice-wild": Text(
        "Garde les dés {face} et le dé enchanté", "Keep the {face} dice and the enchanted one"
    ),
    "keep-dice-wilds": Text(
        "Garde les dés {face} et les dés enchantés", "Keep the {face} dice and the enchanted ones"
    ),
}

BECAUSE = {
    # Enchanting
    "any-face": Text(
        "tous les visages ont la même chance.",
        "every face is just as lucky.",
    ),
    "helps-other-rows": Text(
        "tu as déjà fait sa rangée, alors ses dés aideront les autres.",
        "you have done that row, so those dice can help another.",
    ),
    "cell-taken": Text(
        "dans sa rangée, la case {number} est déjà prise.",
        "in that row, cell {number} is already taken.",
    ),
    # Keeping
    "joker": Text("il compte pour toutes les rangées.", "it counts for every row."),
    "jokers": Text("ils comptent pour toutes les rangées.", "they count for every row."),
    "no-useful-die": Text("tu as déjà fait leurs rangées.", "you have already done their rows."),
    "no-joker": Text(
        "aucun n’est enchanté, retente ta chance\u00a0!", "none is enchanted, so try again!"
    ),
    "needed-to-win": Text("avec {number} dés, tu gagnes\u00a0!", "with {number} dice, you win!"),
    "one-more": Text("encore un, et ça fera cinq\u00a0!", "one more makes five!"),
    "other-row-used": Text(
        "tu as déjà fait la rangée {other}.", "you have already done the {other} row."
    ),
    "cell-free": Text(
        "dans cette rangée, la case {number} est encore libre.",
        "in that row, cell {number} is still free.",
    ),
    "most-dice": Text("c’est le visage qu’on voit le plus.", "that face shows the most."),
    "row-free": Text(
        "tu n’as pas encore de jeton dans cette rangée.", "you have no token in that row yet."
    ),
    # Scoring
    "wins": Text("tu gagnes la partie\u00a0!", "you win the game!"),
    "no-points": Text(
        "cette fois, aucune rangée ne donne de points.", "this time, no row gives any points."
    ),
    "five-points": Text(
        "cinq points, c’est la meilleure case\u00a0!", "five points, the very best!"
    ),
    "best-free-cell": Text(
        "la case {number} est la meilleure qui y reste.",
        "cell {number} is the best one left there.",
    ),
    "only-row": Text("c’est la seule possible.", "it is the only one you can use."),
    "most-points": Text("c’est elle qui donne le plus de points.", "it gives the most points."),
    "as-many-points": Text("aucune autre ne donne plus de points.", "no other gives more points."),
    "block": Text(
        "comme ça, personne d’autre n’aura la case {number}.",
        "then nobody else can have cell {number}.",
    ),
    "save-row": Text("garde la rangée {other} pour plus tard.", "save the {other} row for later."),
    # When only the numbers tell
    "best-for-points": Text(
        "c’est le mieux pour gagner des points.", "that is the best way to get points."
    ),
    "best-chance": Text("c’est ta meilleure chance de gagner.", "that is your best chance to win."),
    "likely-best": Text(
        "je crois que c’est ta meilleure chance de gagner.",
        "I think that is your best chance to win.",
    ),
}
