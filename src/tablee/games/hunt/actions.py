"""What a hunter's power may do. Each action is one class, and its sentence `hunt.action.<name>`.

One that asks for a decision comes before the draw, and keeps the deck's size.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from tablee.core.errors import IllegalMove
from tablee.core.game import CHANCE
from tablee.games.hunt import baskets, memory
from tablee.games.hunt.cards import FOLLOWS, Cards, with_card, without_card
from tablee.games.hunt.events import Details
from tablee.games.hunt.refusals import refusal
from tablee.games.hunt.state import (
    Chance,
    Deck,
    HuntState,
    Placed,
    Public,
    Step,
    next_seat,
    replaced,
)
from tablee.games.hunt.taste import SMALL, Sight, Taste, lowest
from tablee.games.hunt.tiles import Power, cards_in
from tablee.games.hunt.wording import one_of

if TYPE_CHECKING:
    from tablee.games.hunt.house_rules import HouseRules


class Action:
    """By itself, an action that asks for no decision."""

    tiles: tuple[str, ...] = ("when", "cards")
    verbs: Mapping[str, bool] = MappingProxyType({})
    """Its moves and outcomes, and whether each names a card."""
    chance: Mapping[Step, Chance] = MappingProxyType({})
    """Its own steps of chance."""
    strength = 0
    """Added to the numbers of the hunter's `cards` when they beat."""
    points = 0
    """Added to the worth of each of the `cards` that the hunter has won."""
    is_costless = False
    """It only shows something, so it is never worse than passing."""

    def is_offered(self, public: Public, seat: int, deck_size: int) -> bool:
        """If `when` holds. A skip that depended on a hand would give it away."""
        return True

    def can_act(self, rules: HouseRules, power: Power) -> bool:
        """Whether it ever could, with the cards of that game."""
        return all(not cards_in(tile).isdisjoint(rules.deck) for tile in (power.when, power.cards))

    def moves(self, state: HuntState, power: Power) -> tuple[str, ...]:
        if "cards" not in self.tiles:
            return (power.do, "pass")
        usable = cards_in(power.cards).intersection(self.source(state))
        return (*[f"{power.do} {card}" for card in sorted(usable)], "pass")

    def source(self, state: HuntState) -> Iterable[str]:
        """The cards that its move may name, if the tile does."""
        return state.hands[state.turn]

    def objection(self, state: HuntState, power: Power, card: str) -> IllegalMove:
        """Why its move can't name that card."""
        if card not in state.hands[state.turn]:
            return refusal("not-in-hand")
        return _other_cards(state, power)

    def use(self, state: HuntState, card: str) -> HuntState:
        raise NotImplementedError

    def shown(self, state: HuntState, verb: str, card: str, viewer: int | None) -> Details:
        """Unless it says more, only the hunter sees which card it was."""
        return {"card": card if viewer == state.turn else None} if card else {}

    def sensible(self, sight: Sight, taste: Taste) -> Sequence[str]:
        """The moves that `medium` chooses among: it parts with a small card, or else passes."""
        uses = sight.legal[:-1]
        return lowest(uses, taste.keep, SMALL) if "cards" in self.tiles else uses


def _other_cards(state: HuntState, power: Power) -> IllegalMove:
    return refusal("other-cards", cards=one_of(power.cards, state.public.house_rules.signs))


def _chance_acts(state: HuntState, step: Step) -> HuntState:
    return HuntState(CHANCE, step, *state[2:])


class _UsesDeck(Action):
    def is_offered(self, public: Public, seat: int, deck_size: int) -> bool:
        # A card put under a deck of one would come straight back.
        return deck_size > 1

    def put_under(self, state: HuntState, card: str, then: Step) -> HuntState:
        _, _, seat, public, deck, hands, known, *_ = state
        deck = Deck(deck.shuffled, (*deck.under, Placed(card, frozenset({seat}))))
        hands = replaced(hands, seat, without_card(hands[seat], card))
        if known:
            known = memory.leaves_unseen(known, public, seat, public.roles[seat].power.cards, ())
        return HuntState(CHANCE, then, seat, public, deck, hands, known)


def _peek(state: HuntState, card: str) -> HuntState:
    _, _, seat, public, deck, hands, known, *_ = state
    (shuffled, under, _), seen_by = deck.lift(card)
    deck = Deck(shuffled, under, Placed(card, seen_by | {seat}))
    return HuntState(seat, "slide", seat, public, deck, hands, known)


class Look(_UsesDeck):
    tiles, is_costless = ("when",), True
    verbs = MappingProxyType({"look": False, "peek": True, "slide": False})
    chance = MappingProxyType({"peek": Chance("peek", _peek)})

    def moves(self, state: HuntState, power: Power) -> tuple[str, ...]:
        return ("slide" if state.step == "slide" else "look", "pass")

    def use(self, state: HuntState, card: str) -> HuntState:
        _, _, seat, public, (shuffled, under, peeked), hands, known, *_ = state
        if not peeked:
            return _chance_acts(state, "peek")
        deck = Deck(shuffled, (*under, peeked))
        return HuntState(CHANCE, "draw", seat, public, deck, hands, known)

    def sensible(self, sight: Sight, taste: Taste) -> Sequence[str]:
        if not sight.peeked:
            return ["look"]
        return ["pass" if taste.would_draw(sight, sight.peeked) else "slide"]


class Bury(_UsesDeck):
    verbs = MappingProxyType({"bury": True})

    def objection(self, state: HuntState, power: Power, card: str) -> IllegalMove:
        found = super().objection(state, power, card)
        # Programs know the trapper's two refusals by these codes.
        if found.code == "other-cards" and card[0] == "S" and "S" not in power.cards:
            found.code = "bury-sausage"
        elif found.code == "other-cards" and card[1] > power.cards[-1]:
            found.code = "bury-big"
        return found

    def use(self, state: HuntState, card: str) -> HuntState:
        return self.put_under(state, card, "redraw")


class Extra(_UsesDeck):
    tiles = ("when",)
    verbs = MappingProxyType({"extra": False, "bury": True})

    def moves(self, state: HuntState, power: Power) -> tuple[str, ...]:
        if state.step == "power":
            return ("extra", "pass")
        return tuple(f"bury {card}" for card in dict.fromkeys(state.hands[state.turn]))

    def use(self, state: HuntState, card: str) -> HuntState:
        return self.put_under(state, card, "draw") if card else _chance_acts(state, "extra")

    def sensible(self, sight: Sight, taste: Taste) -> Sequence[str]:
        return ["extra"] if sight.step == "power" else lowest(sight.legal, taste.keep)


class Swap(Action):
    verbs = MappingProxyType({"swap": True})

    def can_act(self, rules: HouseRules, power: Power) -> bool:
        tops, own = (cards_in(tile).intersection(rules.deck) for tile in (power.when, power.cards))
        return any((own & FOLLOWS[top]) - {top} for top in tops)

    def source(self, state: HuntState) -> Iterable[str]:
        top = state.public.pile[-1]
        return FOLLOWS[top].intersection(state.hands[state.turn]) - {top}

    def objection(self, state: HuntState, power: Power, card: str) -> IllegalMove:
        if card in state.hands[state.turn] and card not in self.source(state):
            return refusal("swap-same" if card == state.public.pile[-1] else "swap-type")
        return super().objection(state, power, card)

    def use(self, state: HuntState, card: str) -> HuntState:
        _, _, seat, public, deck, hands, known, *_ = state
        (*below, top), everyone = public.pile, range(len(hands))
        known = memory.enters(memory.leaves(known, seat, card, everyone), seat, top, everyone)
        hands = replaced(hands, seat, with_card(without_card(hands[seat], card), top))
        public = public._replace(pile=(*below, card))
        return HuntState(CHANCE, "draw", seat, public, deck, hands, known)

    def shown(self, state: HuntState, verb: str, card: str, viewer: int | None) -> Details:
        return {"card": card, "taken": state.public.pile[-1]}

    def sensible(self, sight: Sight, taste: Taste) -> Sequence[str]:
        return lowest(sight.legal[:-1], taste.keep, taste.keep[sight.table.pile[-1]])


def _next_hand(state: HuntState) -> Cards:
    return state.hands[next_seat(state.public, state.turn)]


def _take(state: HuntState, card: str) -> HuntState:
    """The two cards change hands. Only those two seats see them."""
    _, _, seat, public, deck, hands, known, gift, _ = state
    pair = (seat, next_seat(public, seat))
    for holder, lost, gained, suspects in (
        (seat, gift, card, public.roles[seat].power.cards),
        (pair[1], card, gift, public.house_rules.signs),
    ):
        hands = replaced(hands, holder, with_card(without_card(hands[holder], lost), gained))
        if known:
            known = memory.leaves_unseen(known, public, holder, suspects, pair)
            known = memory.leaves(known, holder, lost, pair)
        known = memory.enters(known, holder, gained, pair)
    return HuntState(CHANCE, "draw", seat, public, deck, hands, known)


class Give(Action):
    verbs = MappingProxyType({"give": True, "take": True})
    chance = MappingProxyType({"take": Chance("take", _take, _next_hand)})

    def use(self, state: HuntState, card: str) -> HuntState:
        return HuntState(CHANCE, "take", *state[2:7], gift=card)

    def shown(self, state: HuntState, verb: str, card: str, viewer: int | None) -> Details:
        if verb == "give":
            return super().shown(state, verb, card, viewer)
        other = next_seat(state.public, state.turn)
        gift, taken = (state.gift, card) if viewer in (state.turn, other) else (None, None)
        return {"from": other, "card": gift, "taken": taken}


class Spy(Action):
    tiles, is_costless = ("when",), True
    verbs = MappingProxyType({"spy": False})

    def use(self, state: HuntState, card: str) -> HuntState:
        _, _, seat, public, deck, hands, known, *_ = state
        known = memory.shown(known, next_seat(public, seat), _next_hand(state), seat)
        return HuntState(CHANCE, "draw", seat, public, deck, hands, known)

    def shown(self, state: HuntState, verb: str, card: str, viewer: int | None) -> Details:
        hand = list(_next_hand(state)) if viewer == state.turn else None
        return {"from": next_seat(state.public, state.turn), "hand": hand}


class Steal(Action):
    verbs = MappingProxyType({"steal": True})

    def is_offered(self, public: Public, seat: int, deck_size: int) -> bool:
        wanted = cards_in(public.roles[seat].power.cards)
        return not wanted.isdisjoint(public.won[next_seat(public, seat)])

    def source(self, state: HuntState) -> Iterable[str]:
        return state.public.won[next_seat(state.public, state.turn)]

    def objection(self, state: HuntState, power: Power, card: str) -> IllegalMove:
        return _other_cards(state, power) if card in self.source(state) else refusal("not-won")

    def use(self, state: HuntState, card: str) -> HuntState:
        public = baskets.stolen(state.public, state.turn, card)
        return HuntState(CHANCE, "draw", state.turn, public, *state[4:])

    def shown(self, state: HuntState, verb: str, card: str, viewer: int | None) -> Details:
        return baskets.theft(state.public, state.turn, card)

    def sensible(self, sight: Sight, taste: Taste) -> Sequence[str]:
        return lowest(sight.legal[:-1], taste.burden, 0)


class Boost(Action):
    strength = 1

    def can_act(self, rules: HouseRules, power: Power) -> bool:
        return any(rules.captures(top, power) - rules.captures(top) for top in set(rules.deck))


class Bonus(Action):
    tiles, points = ("cards",), 1


ACTIONS: Mapping[str, Action] = {
    action.__name__.lower(): action()
    for action in (Look, Bury, Extra, Swap, Give, Spy, Steal, Boost, Bonus)
}
