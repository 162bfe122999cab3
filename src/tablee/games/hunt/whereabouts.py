"""Where the hunt's cards lie, so that a table can follow each copy."""

from __future__ import annotations

from tablee.core.extensions import Places
from tablee.games.hunt.state import HuntState, Public
from tablee.games.hunt.view import HuntView


def everywhere(state: HuntState) -> Places:
    shuffled, under, peeked = state.deck
    return {
        "deck": shuffled,
        "under": [placed.card for placed in under],
        "peeked": [peeked.card] if peeked else [],
        **{f"hand{seat}": hand for seat, hand in enumerate(state.hands)},
        **_face_up(state.public),
    }


def in_view(seen: HuntView) -> Places:
    """Another's hand counts only if all of it is known: a twin's copy would give the twin away."""
    hands = [seen.hand if seat == seen.seat else known for seat, known in enumerate(seen.known)]
    whole = [seat for seat, hand in enumerate(hands) if len(hand) == seen.hand_sizes[seat]]
    return {
        "peeked": [seen.peeked] if seen.peeked else [],
        **{f"hand{seat}": hands[seat] for seat in whole},
        **_face_up(seen),
    }


def _face_up(seen: Public | HuntView) -> Places:
    won = {f"won{seat}": cards for seat, cards in enumerate(seen.won)}
    return {"pile": seen.pile, "discards": seen.discards, **won}
