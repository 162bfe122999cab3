"""What a table says when it says no."""

from __future__ import annotations

from tablee.core.errors import TableeError
from tablee.core.messages import Message
from tablee.core.text import Text


class Refusal(TableeError):
    """`code` is a stable name for the reason. `status` is its kind, numbered as in HTTP."""

    def __init__(self, status: int, code: str, reason: Message, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.status, self.code, self.retry_after = status, code, retry_after


_REASONS = {
    "no-table": (
        404,
        "Cette table n’existe pas, ou n’existe plus.",
        "This table does not exist, or no longer does.",
    ),
    "unknown-code": (
        404,
        "Aucune table n’a ce code. Vérifie-le, puis réessaie.",
        "No table has this code. Check it and try again.",
    ),
    "no-such-seat": (404, "Cette table n’a pas cette place.", "This table has no such seat."),
    "no-coach": (404, "Ce jeu ne donne pas de conseils.", "This game gives no hints."),
    "damaged": (
        410,
        "Cette table est abîmée et ne peut plus être ouverte. Les autres ne sont pas touchées.",
        "This table is damaged and can't be opened. The others are not affected.",
    ),
    "no-seat": (403, "Tu n’as pas de place à cette table.", "You have no seat at this table."),
    "not-host": (
        403,
        "Seule la personne qui a ouvert la table peut faire cela.",
        "Only the table's host can do this.",
    ),
    "not-your-turn": (403, "Ce n’est pas ton tour.", "It is not your turn."),
    "over": (403, "La partie est terminée.", "The game is over."),
    "hints-off": (403, "Cette table joue sans conseils.", "This table plays without hints."),
    "stale": (
        409,
        "La partie a avancé entre-temps\u00a0: ce coup ne compte pas.",
        "The game has moved on: this move does not count.",
    ),
    "seat-taken": (409, "Cette place est déjà prise.", "This seat is already taken."),
    "not-over": (409, "La partie n’est pas terminée.", "The game is not over."),
    "hidden-cards": (
        409,
        "Le déroulé montrerait des cartes cachées\u00a0: attendez la fin de la partie.",
        "The record would show hidden cards: wait for the end of the game.",
    ),
    "contended": (
        409,
        "La table change trop vite. Réessayez.",
        "The table is changing too fast. Try again.",
    ),
    "bad-seq": (
        422,
        "Le champ seq doit être un nombre entier\u00a0: la longueur du déroulé.",
        "The field seq must be a whole number: the record's length.",
    ),
}


def refusal(code: str) -> Refusal:
    status, french, english = _REASONS[code]
    return Refusal(status, code, Text(french, english))
