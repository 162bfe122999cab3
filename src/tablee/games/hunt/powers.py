"""The four hunters' powers. Each is optional, comes before the draw and keeps the deck's size."""

from __future__ import annotations

from tablee.core.game import CHANCE
from tablee.games.hunt import memory
from tablee.games.hunt.cards import FOLLOWS, number, with_card, without_card
from tablee.games.hunt.refusals import refusal
from tablee.games.hunt.state import Deck, HuntState, Placed, Public, replaced

VERBS = {"tracker": "look", "trapper": "bury", "trader": "swap", "pilferer": "give"}
TRADED = ("A4", "S4")


def is_offered(hunter: str, public: Public, deck_size: int) -> bool:
    """It takes only what everyone sees: a skip that depended on a hand would give it away."""
    if hunter == "pilferer":
        return public.pile[-1][0] == "S"
    if hunter == "trader":
        return public.pile[-1] in TRADED
    # A card put under a deck of one would come straight back.
    return deck_size > 1


def legal_moves(state: HuntState) -> tuple[str, ...]:
    if state.step == "slide":
        return ("slide", "pass")
    verb = VERBS[state.public.hunters[state.turn]]
    if verb == "look":
        return ("look", "pass")
    cards = dict.fromkeys(state.hands[state.turn])
    return (*[f"{verb} {card}" for card in cards if not _objection(state, verb, card)], "pass")


def _objection(state: HuntState, verb: str, card: str) -> str | None:
    hand, top = state.hands[state.turn], state.public.pile[-1]
    if card not in hand:
        return "not-in-hand"
    if verb == "bury" and card[0] == "S":
        return "bury-sausage"
    if verb == "bury" and number(card) > 2:
        return "bury-big"
    if verb == "swap" and card not in FOLLOWS[top]:
        return "swap-type"
    if verb == "swap" and card == top:
        return "swap-same"
    return None


def use(state: HuntState, verb: str, card: str) -> HuntState:
    if verb == "pass":
        return HuntState(CHANCE, "draw", *state[2:])
    if state.step == "slide":
        if verb != "slide":
            raise refusal("slide-first")
        return _slide(state)
    if verb != VERBS[state.public.hunters[state.turn]]:
        raise refusal("power-first")
    if verb == "look":
        return HuntState(CHANCE, "peek", *state[2:])
    if objection := _objection(state, verb, card):
        raise refusal(objection)
    if verb == "give":
        return state._replace(to_act=CHANCE, step="take", gift=card)
    return _bury(state, card) if verb == "bury" else _swap(state, card)


def peek(state: HuntState, card: str) -> HuntState:
    deck, seen_by = state.deck.lift(card)
    deck = Deck(deck.shuffled, deck.under, Placed(card, seen_by | {state.turn}))
    return state._replace(to_act=state.turn, step="slide", deck=deck)


def _slide(state: HuntState) -> HuntState:
    shuffled, under, peeked = state.deck
    assert peeked is not None
    return state._replace(to_act=CHANCE, step="draw", deck=Deck(shuffled, (*under, peeked)))


def _bury(state: HuntState, card: str) -> HuntState:
    seat, deck = state.turn, state.deck
    return state._replace(
        to_act=CHANCE,
        step="redraw",
        deck=Deck(deck.shuffled, (*deck.under, Placed(card, frozenset({seat})))),
        hands=replaced(state.hands, seat, without_card(state.hands[seat], card)),
        sightings=memory.leaves(state.sightings, seat, card, witnesses=()),
    )


def _swap(state: HuntState, card: str) -> HuntState:
    seat, (*below, top) = state.turn, state.public.pile
    everyone = range(len(state.hands))
    sightings = memory.leaves(state.sightings, seat, card, everyone)
    return state._replace(
        to_act=CHANCE,
        step="draw",
        public=state.public._replace(pile=(*below, card)),
        hands=replaced(state.hands, seat, with_card(without_card(state.hands[seat], card), top)),
        sightings=memory.enters(sightings, seat, top, everyone),
    )


def victim(state: HuntState) -> int:
    return (state.turn + 1) % len(state.hands)


def take(state: HuntState, card: str) -> HuntState:
    """The two cards change hands. Only those two seats see them."""
    pair = (state.turn, victim(state))
    exchanges = ((pair[0], state.gift, card), (pair[1], card, state.gift))
    hands, sightings = state.hands, state.sightings
    for seat, lost, gained in exchanges:
        hands = replaced(hands, seat, with_card(without_card(hands[seat], lost), gained))
        sightings = memory.enters(memory.leaves(sightings, seat, lost, pair), seat, gained, pair)
    return state._replace(step="draw", hands=hands, sightings=sightings, gift="")
