"""Quick games between `medium`s, in plain Python. A test holds them to the readable rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tablee.games.hunt import rules
from tablee.games.hunt.cards import CAPTURES, CARDS, FOLLOWS, number
from tablee.games.hunt.state import HouseRules
from tablee.games.hunt.tiles import Power, cards_in

_SMALLEST_FIRST = sorted(CARDS, key=lambda card: (number(card), card))
_SIZE = {card: place for place, card in enumerate(_SMALLEST_FIRST)}.__getitem__
_SMALL = frozenset(card for card in CARDS if number(card) < 3)
_WEAKER = {top: {card for card in FOLLOWS[top] if card < top} for top in CARDS}


class Seat(NamedTuple):
    """All that depends on a seat's power, worked out once. The mappings go by the top card."""

    action: str
    when: frozenset[str]
    """Empty for a power that changes no card's place."""
    cards: frozenset[str]
    captures: dict[str, frozenset[str]]
    reluctance: dict[str, Callable[[str], int]]
    """Lowest for the card to play."""
    worth: Callable[[str], int]


@lru_cache(maxsize=64)
def seat_with(house_rules: HouseRules, power: Power) -> Seat:
    captures = {top: power.captures(top) for top in CARDS}

    def ranking(top: str) -> dict[str, int]:
        first = captures[top] | FOLLOWS[top] if house_rules.capture == "optional" else captures[top]
        order = sorted(
            _SMALLEST_FIRST, key=lambda c: (c not in first, c not in first | FOLLOWS[top])
        )
        return {card: place for place, card in enumerate(order)}

    moves_cards = power.do in ("look", "bury", "extra", "swap", "give", "steal")
    return Seat(
        action=power.do,
        when=cards_in(power.when) if moves_cards else frozenset(),
        cards=cards_in(power.cards),
        captures=captures,
        reluctance={top: ranking(top).__getitem__ for top in CARDS},
        worth={card: rules.worth(house_rules, (card,), power) for card in CARDS}.__getitem__,
    )


class Playout:
    """A game with every card placed, the deck's top one last. It copies what it is given."""

    def __init__(
        self,
        seats: Sequence[Seat],
        hands: Sequence[Sequence[str]],
        deck: Sequence[str],
        pile: Sequence[str],
        won: Sequence[Sequence[str]],
        pick: int,
    ) -> None:
        self.seats, self.deck, self.pile = seats, list(deck), list(pile)
        self.hands, self.won = list(map(list, hands)), list(map(list, won))
        self._pick = pick  # Stands for chance when a card is taken unseen.

    def scores(self) -> list[int]:
        return [sum(map(seat.worth, won)) for seat, won in zip(self.seats, self.won, strict=True)]

    def play(self, mover: int, step: str, move: str, turns: int) -> None:
        """Make that move, and play on for so many turns in all, or to the end."""
        seats, hands, deck, pile, won = self.seats, self.hands, self.deck, self.pile, self.won
        verb, _, card = move.partition(" ")
        if step == "bury":
            self._put_under(hands[mover], card)
        elif step != "play":
            self._use_power(mover, verb, card)
        for turn in range(turns):
            hand, (action, when, _cards, captures, reluctance, _worth) = hands[mover], seats[mover]
            if turn and pile[-1] in when:
                self._use_power(mover, action, "")
            top = pile[-1]
            if turn or step != "play":
                hand.append(deck.pop())
                card = min(hand, key=reluctance[top])
            hand.remove(card)
            if card in captures[top]:
                won[mover] += pile
                pile[:] = (card,)
            elif card[0] == top[0]:
                pile.append(card)
            if not deck:
                return
            mover = (mover + 1) % len(seats)

    def _use_power(self, mover: int, action: str, card: str) -> None:
        """With no `card`, as `medium` would, if at all."""
        hand, deck, top = self.hands[mover], self.deck, self.pile[-1]
        usable, victim = self.seats[mover].cards, (mover + 1) % len(self.seats)
        if action in ("look", "bury", "extra") and len(deck) < 2:
            return
        if action == "look":
            is_needed = deck[-1] in CAPTURES[top] and CAPTURES[top].isdisjoint(hand)
            action = "slide" if deck[-1] in _SMALL and not is_needed else "pass"
        if action == "slide":
            deck.insert(0, deck.pop())
        elif action == "extra":
            hand.append(deck.pop())
            self._put_under(hand, min(hand, key=_SIZE))
        elif action == "steal":
            if card := card or max(usable.intersection(self.won[victim]), key=_SIZE, default=""):
                self.won[victim].remove(card)
                self.won[mover].append(card)
        elif action in ("bury", "swap", "give"):
            spare = usable.intersection(hand, _WEAKER[top] if action == "swap" else _SMALL)
            if not (card := card or min(spare, key=_SIZE, default="")):
                return
            hand.remove(card)
            if action == "bury":
                deck.insert(0, card)
                hand.append(deck.pop())
            elif action == "swap":
                self.pile[-1] = card
                hand.append(top)
            else:
                theirs = self.hands[victim]
                theirs.sort()
                hand.append(theirs.pop(self._pick % len(theirs)))
                theirs.append(card)

    def _put_under(self, hand: list[str], card: str) -> None:
        hand.remove(card)
        self.deck.insert(0, card)
