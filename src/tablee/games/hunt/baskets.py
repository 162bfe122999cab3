"""The cards that each seat has won, and the scores that follow from them."""

from __future__ import annotations

from tablee.games.hunt.cards import without_card
from tablee.games.hunt.events import Details
from tablee.games.hunt.state import Public, Seen, next_seat, power_of, replaced


def score_of(seen: Seen, seat: int) -> int:
    return seen.house_rules.total(seen.won[seat], power_of(seen, seat))


def stolen(public: Public, thief: int, card: str) -> Public:
    """The card goes from the next player's basket to the thief's."""
    victim, won = next_seat(public, thief), public.won
    won = replaced(won, victim, without_card(won[victim], card))
    public = public._replace(won=replaced(won, thief, (*won[thief], card)))
    return public._replace(scores=tuple(score_of(public, seat) for seat in range(len(won))))


def theft(public: Public, thief: int, card: str | None) -> Details:
    """What everyone sees of that."""
    victim, cards = next_seat(public, thief), (card,) if card else ()
    points, lost = (public.house_rules.total(cards, power_of(public, s)) for s in (thief, victim))
    return {"from": victim, "card": card, "points": points, "lost": lost}
