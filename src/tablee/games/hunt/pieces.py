"""The names of the hunt's cards and hunters, and each power as its card states it."""

from __future__ import annotations

from tablee.core.game import Piece
from tablee.core.text import Text
from tablee.games.hunt.cards import CARDS

_TYPES = {
    "M": Text("Monstre {number}", "Monster {number}"),
    "A": Text("Animal {number}", "Animal {number}"),
    "S": Text("Saucisson {number}", "Sausage {number}"),
}

PIECES = (
    *(Piece(card, "card", _TYPES[card[0]].format(number=card[1])) for card in CARDS),
    Piece(
        "tracker",
        "hunter",
        Text("la Pisteuse", "the Tracker"),
        Text(
            "Regarde la première carte de la pioche\u00a0; tu peux la glisser dessous.",
            "Look at the deck's top card; you may slide it under the deck.",
        ),
    ),
    Piece(
        "trapper",
        "hunter",
        Text("le Trappeur", "the Trapper"),
        Text(
            "Mets un petit monstre ou animal (1 ou 2) sous la pioche, et pioche une autre carte.",
            "Put a small monster or animal (1 or 2) under the deck, and draw another card.",
        ),
    ),
    Piece(
        "trader",
        "hunter",
        Text("la Troqueuse", "the Trader"),
        Text(
            "Si un animal 4 ou un saucisson 4 est sur la pile, "
            "échange-le contre une de tes cartes de sa famille.",
            "If an animal 4 or a sausage 4 tops the pile, swap it for a card of yours of its type.",
        ),
    ),
    Piece(
        "pilferer",
        "hunter",
        Text("le Chapardeur", "the Pilferer"),
        Text(
            "Si un saucisson est sur la pile, donne une carte au joueur suivant "
            "et prends-lui-en une autre sans regarder.",
            "If a sausage tops the pile, give the next player a card "
            "and take one of their others, unseen.",
        ),
    ),
    Piece("back", "back", Text("Dos des cartes", "Card back")),
)
