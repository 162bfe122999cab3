"""Why a move is refused, in words that a parent can repeat."""

from __future__ import annotations

from tablee.core.errors import IllegalMove
from tablee.core.text import Text

_REASONS = {
    "hunter-first": Text(
        "Il faut d’abord donner un chasseur à chacun (hunter).",
        "Each player must first get a hunter (hunter).",
    ),
    "deal-first": Text(
        "Il faut d’abord distribuer les cartes (deal).", "The cards must first be dealt (deal)."
    ),
    "flip-first": Text(
        "Il faut d’abord retourner une carte (flip).", "A card must first be turned up (flip)."
    ),
    "draw-first": Text(
        "Il faut d’abord piocher une carte (draw).", "A card must first be drawn (draw)."
    ),
    "peek-first": Text(
        "Il faut d’abord regarder la carte (peek).", "The card must first be seen (peek)."
    ),
    "take-first": Text(
        "Il faut d’abord prendre une carte (take).", "A card must first be taken (take)."
    ),
    "power-first": Text(
        "Avant de piocher, utilise le pouvoir de ton chasseur, ou passe.",
        "Before you draw, use your hunter's power, or pass.",
    ),
    "slide-first": Text(
        "Glisse cette carte sous la pioche, ou garde-la.",
        "Slide that card under the deck, or keep it.",
    ),
    "play-now": Text("C’est le moment de jouer une carte.", "It is time to play a card."),
    "hunter-taken": Text("Ce chasseur est déjà pris.", "That hunter is already taken."),
    "not-there": Text("Cette carte ne peut pas être là.", "That card can't be there."),
    "not-in-hand": Text("Tu n’as pas cette carte.", "You don't have that card."),
    "must-capture": Text(
        "Tu as une carte qui gagne la pile\u00a0: il faut la jouer.",
        "You have a card that wins the pile: you must play it.",
    ),
    "must-play": Text(
        "Tu as une carte qui va sur la pile\u00a0: il faut la jouer.",
        "You have a card that goes on the pile: you must play it.",
    ),
    "too-weak-M": Text(
        "Ce monstre est trop faible pour cet animal.", "This monster is too weak for that animal."
    ),
    "too-weak-A": Text(
        "Cet animal est trop faible pour ce saucisson.", "This animal is too weak for that sausage."
    ),
    "too-weak-S": Text(
        "Ce saucisson est trop faible pour ce monstre.",
        "This sausage is too weak for that monster.",
    ),
    "wrong-prey-M": Text(
        "Les monstres ont peur des saucissons\u00a0!", "Monsters are afraid of sausages!"
    ),
    "wrong-prey-A": Text(
        "Un animal ne peut pas battre un monstre.", "An animal can't beat a monster."
    ),
    "wrong-prey-S": Text(
        "Un saucisson ne peut pas battre un animal.", "A sausage can't beat an animal."
    ),
    "bury-sausage": Text(
        "Un saucisson ne va pas sous la pioche\u00a0: choisis un monstre ou un animal.",
        "A sausage can't go under the deck: choose a monster or an animal.",
    ),
    "bury-big": Text(
        "Cette carte est trop forte pour aller sous la pioche\u00a0: choisis un 1 ou un 2.",
        "This card is too strong to go under the deck: choose a 1 or a 2.",
    ),
    "swap-type": Text(
        "Pour troquer, il faut une carte de la même famille que celle de la pile.",
        "To swap, you need a card of the same type as the one on the pile.",
    ),
    "swap-same": Text(
        "C’est la même carte\u00a0: ce troc ne changerait rien.",
        "That is the same card: the swap would change nothing.",
    ),
}


def refusal(code: str) -> IllegalMove:
    return IllegalMove(_REASONS[code], code)
