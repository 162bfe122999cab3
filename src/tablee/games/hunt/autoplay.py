"""`medium` in every seat, on the readable rules: for the light coach and the lab."""

from __future__ import annotations

from tablee.core.game import CHANCE
from tablee.games.hunt import rules
from tablee.games.hunt.bots import sensible
from tablee.games.hunt.state import HuntState
from tablee.games.hunt.taste import Sight


def step(state: HuntState, luck: float) -> HuntState:
    """One outcome or move. `luck`, from 0 to 1, picks among equals."""
    actor, stage, seat, public, deck, hands, _, _, _ = state
    if actor == CHANCE:
        _, happen, candidates = rules.CHANCES[stage]
        names = candidates(state)
        return happen(state, names[int(luck * len(names))])
    moves = legal = rules.legal_moves(state)
    if len(legal) > 1:
        peeked = deck.peeked.card if deck.peeked else None
        moves = tuple(sensible(Sight(public, seat, stage, legal, hands[seat], peeked, deck.size)))
    return rules.make(state, moves[int(luck * len(moves))])
