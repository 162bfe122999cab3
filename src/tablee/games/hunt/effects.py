"""What a card may do when it is played on the pile. Each effect is one class.

Its words are `hunt.effect.<name>`, with `.rule`, `.clause` and `.story`.
"""

from __future__ import annotations

from collections.abc import Mapping

from tablee.games.hunt import baskets, memory
from tablee.games.hunt.events import Details
from tablee.games.hunt.state import HuntState, Seen, next_seat, replaced

FULL_HAND = 9


class Effect:
    """Its methods get the state with the card on the pile, after any capture."""

    is_free = False
    """It may be played on any turn, and never has to be."""
    wins: bool | None = None
    """Whether it wins the pile, if that doesn't depend on the top card."""
    protects = False
    """While it is on top, only a card that always wins beats it."""
    scores = False
    """It may bring points by itself: see `gain`."""
    stride = 1
    """How many seats on the next turn falls."""
    appeal = 1.0
    """What simple bots think that playing it brings, in steps of a card's number."""

    def happen(self, state: HuntState) -> HuntState:
        return state

    def shown(self, state: HuntState, viewer: int | None) -> Details:
        return {}

    def gain(self, seen: Seen, seat: int) -> int:
        """The points that it would bring at once, before the card is played."""
        return 0


class Joker(Effect):
    is_free, wins = True, True


class Bomb(Effect):
    is_free, wins = True, False

    def happen(self, state: HuntState) -> HuntState:
        pile, discards = state.public.pile, state.public.discards
        public = state.public._replace(pile=pile[-1:], discards=discards + pile[:-1])
        return state._replace(public=public)

    def shown(self, state: HuntState, viewer: int | None) -> Details:
        return {"cards": list(state.public.pile[:-1])}


class Shield(Effect):
    protects, appeal = True, 3.0


class Skip(Effect):
    stride, appeal = 2, 3.0

    def shown(self, state: HuntState, viewer: int | None) -> Details:
        return {"seat": next_seat(state.public, state.turn)}


class Again(Effect):
    stride, appeal = 0, 4.0


class Reverse(Effect):
    appeal = 0.0

    def happen(self, state: HuntState) -> HuntState:
        return state._replace(public=state.public._replace(direction=-state.public.direction))

    def shown(self, state: HuntState, viewer: int | None) -> Details:
        return {"direction": -state.public.direction}


class Draw(Effect):
    appeal = 3.0

    def happen(self, state: HuntState) -> HuntState:
        room = FULL_HAND - len(state.hands[state.turn])
        return state._replace(owed=min(2, state.deck.size, room))

    def shown(self, state: HuntState, viewer: int | None) -> Details:
        return {"count": self.happen(state).owed}


class Rob(Effect):
    scores, appeal = True, 0.0

    def loot(self, seen: Seen, seat: int) -> str | None:
        worth, won = seen.house_rules.worth, seen.won[next_seat(seen, seat)]
        return max(won, key=lambda card: (worth(card), card), default=None)

    def happen(self, state: HuntState) -> HuntState:
        if not (card := self.loot(state.public, state.turn)):
            return state
        return state._replace(public=baskets.stolen(state.public, state.turn, card))

    def shown(self, state: HuntState, viewer: int | None) -> Details:
        return baskets.theft(state.public, state.turn, self.loot(state.public, state.turn))

    def gain(self, seen: Seen, seat: int) -> int:
        return seen.house_rules.worth(card) if (card := self.loot(seen, seat)) else 0


class Trade(Effect):
    appeal = 0.0

    def happen(self, state: HuntState) -> HuntState:
        one, other, hands = state.turn, next_seat(state.public, state.turn), state.hands
        hands = replaced(replaced(hands, one, hands[other]), other, hands[one])
        sightings = memory.traded(state.sightings, hands, one, other)
        return state._replace(hands=hands, sightings=sightings)

    def shown(self, state: HuntState, viewer: int | None) -> Details:
        one, other = state.turn, next_seat(state.public, state.turn)
        received = {one: list(state.hands[other]), other: list(state.hands[one])}
        return {"with": other, "hand": None if viewer is None else received.get(viewer)}


EFFECTS: Mapping[str, Effect] = {
    effect.__name__.lower(): effect()
    for effect in (Joker, Bomb, Shield, Skip, Again, Reverse, Draw, Rob, Trade)
}
