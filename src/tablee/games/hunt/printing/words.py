"""The printed hunt's words. `[ruling]` and `[ours]` are printed as marks."""

from __future__ import annotations

from tablee.core.text import Text

_DEAL = Text(
    "Mélange les cartes. Donnes-en cinq à chacun, en secret.",
    "Shuffle the cards. Deal five to each player, in secret.",
)
_FLIP = Text(
    "Retourne une carte\u00a0: c’est la pile. Le reste forme la pioche.",
    "Turn one card up: it starts the pile. The rest is the deck.",
)
_FIRST = Text("Le plus jeune commence.", "The youngest player starts.")
_HUNTER_THEN_FIRST = Text(
    "Chacun tire un chasseur. Le plus jeune commence.",
    "Each player draws a hunter, face up. The youngest starts.",
)
_POWER = Text(
    "Si tu veux, utilise le pouvoir de ton chasseur.", "Use your hunter's power, if you like."
)
_DRAW = Text("Pioche une carte.", "Draw a card.")
_PLAY = Text("Joue une carte de ta main.", "Play a card from your hand.")

PREPARE = {True: (_DEAL, _FLIP, _HUNTER_THEN_FIRST), False: (_DEAL, _FLIP, _FIRST)}
TURN = {True: (_POWER, _DRAW, _PLAY), False: (_DRAW, _PLAY)}

CHOOSE = {
    "forced": Text(
        "Tu dois faire la première action possible. [ruling]",
        "You must do the first of these that you can. [ruling]",
    ),
    "optional": Text(
        "Choisis entre les deux premières actions. [ours]",
        "Choose freely between the first two. [ours]",
    ),
}

COUNT = {
    "points": Text(
        "Additionne les nombres des cartes que tu as gagnées.",
        "Add up the numbers on the cards you won.",
    ),
    "cards": Text("Compte les cartes que tu as gagnées.", "Count the cards you won."),
}

OURS = Text("{rule} [ours]", "{rule} [ours]")
HOUSE_RULES = {
    "hunters": Text("On joue sans les chasseurs", "We play without the hunters"),
    "capture": Text("Gagner la pile n’est pas obligatoire", "Winning the pile is optional"),
    "score": Text("Chaque carte gagnée vaut un point", "Each card won is worth one point"),
    "copies": Text(
        "Cartes 1, 2, 3 et 4 par famille\u00a0: {copies}",
        "Cards 1, 2, 3 and 4 of each type: {copies}",
    ),
}

FIXED = {
    "type": {
        "M": Text("Monstre", "Monster"),
        "A": Text("Animal", "Animal"),
        "S": Text("Saucisson", "Sausage"),
    },
    "verb": {
        "M": Text("attrape", "catches"),
        "A": Text("mange", "eats"),
        "S": Text("effraie", "scares"),
    },
    "beats": {
        "M": Text("Un monstre attrape un animal.", "A monster catches an animal."),
        "A": Text("Un animal mange un saucisson.", "An animal eats a sausage."),
        "S": Text("Un saucisson effraie un monstre.", "A sausage scares a monster."),
    },
    "who-beats": Text("Qui bat qui\u00a0?", "Who beats whom?"),
    "at-least": Text(
        "Il faut un nombre égal ou plus grand.", "Your number must be the same or higher."
    ),
    "prepare-title": Text("Pour commencer", "Getting ready"),
    "turn-title": Text("À ton tour", "On your turn"),
    "which": Text("Quelle carte jouer\u00a0?", "Which card to play?"),
    "plays": (
        (
            Text("Gagne la pile", "Win the pile"),
            Text(
                "Bats la carte du dessus et prends la pile. Ta carte commence la suivante.",
                "Beat the top card and take the pile. Your card starts the next one.",
            ),
        ),
        (
            Text("Grossis la pile", "Add to the pile"),
            Text(
                "Pose une carte de la même famille, peu importe son nombre.",
                "Put down a card of the same type, whatever its number.",
            ),
        ),
        (
            Text("Sinon, défausse", "Or else, discard"),
            Text(
                "Mets une carte de côté, face visible. Elle ne rapporte rien.",
                "Set a card aside, face up. Nobody scores it.",
            ),
        ),
    ),
    "hunter": Text("Chasseur", "Hunter"),
    "hunters-title": Text("Les chasseurs [ours]", "The hunters [ours]"),
    "paper-only": Text("Sur papier seulement", "On paper only"),
    "end-title": Text("Qui gagne\u00a0?", "Who wins?"),
    "end": Text(
        "Celui qui pioche la dernière carte joue, puis on s’arrête.",
        "Whoever draws the last card plays, then the game stops.",
    ),
    "winner": Text(
        "Le plus grand total gagne… et range le jeu\u00a0! À égalité, on gagne ensemble. [ruling]",
        "The highest total wins… and tidies up! Tied players share the win. [ruling]",
    ),
    "back": Text("Le dos des cartes", "The card back"),
    "extras": Text(
        "4 chasseurs et 2 cartes de règles, à ne pas mêler à la pioche",
        "4 hunters and 2 rule cards, to keep out of the deck",
    ),
    "print-how": {
        "duplex": Text(
            "En recto verso, en retournant sur le bord long, sur du papier épais. "
            "Essaie d’abord avec les pages 3 et 4.",
            "On both sides, flipping on the long edge, on thick paper. Try pages 3 and 4 first.",
        ),
        "single": Text(
            "D’un seul côté, sur du papier assez épais pour qu’on ne voie pas à travers.",
            "On one side, on paper too thick to see through.",
        ),
        "fold": Text(
            "D’un seul côté. Plie chaque feuille sur le pointillé, les images dehors, "
            "puis colle ses deux moitiés.",
            "On one side. Fold each sheet on the dotted line, pictures out, "
            "then glue its halves together.",
        ),
    },
    "cut-how": Text(
        "Du côté des personnages, en suivant les traits fins, d’un repère à l’autre.",
        "On the characters' side, along the thin lines, from mark to mark.",
    ),
    "play": Text("Joue", "Play"),
    "play-how": Text(
        "Compte tes 48 cartes, garde les règles près de toi, et bonne chasse\u00a0!",
        "Count your 48 cards, keep the rules at hand, and happy hunting!",
    ),
}
