"""The hunt's cards and hunters."""

from __future__ import annotations

from tablee.core.game import Piece
from tablee.core.messages import Message
from tablee.games.hunt.cards import CARDS, HUNTERS


def name(piece: str) -> Message:
    return Message(f"hunt.piece.{piece}")


PIECES = (
    *(Piece(card, "card", name(card)) for card in CARDS),
    *(Piece(one, "hunter", name(one), Message(f"hunt.usual.{one}")) for one in HUNTERS),
    Piece("back", "back", name("back")),
)
