"""The powers that ask for a decision. Each comes before the draw, and keeps the deck's size."""

from __future__ import annotations

from collections.abc import Callable

from tablee.core.errors import IllegalMove
from tablee.core.game import CHANCE
from tablee.games.hunt import memory
from tablee.games.hunt.cards import FOLLOWS, Cards, with_card, without_card
from tablee.games.hunt.power_words import one_of
from tablee.games.hunt.refusals import refusal
from tablee.games.hunt.state import Deck, HuntState, Placed, Public, power_of, replaced
from tablee.games.hunt.tiles import ANY, Power, cards_in

_NAMING_NO_CARD = ("look", "extra", "spy")


def is_offered(public: Public, seat: int, deck_size: int) -> bool:
    """It takes only what everyone sees: a skip that depended on a hand would give it away."""
    power = power_of(public, seat)
    if public.pile[-1] not in cards_in(power.when):
        return False
    if power.do in ("look", "bury", "extra"):
        # A card put under a deck of one would come straight back.
        return deck_size > 1
    if power.do == "steal":
        return not cards_in(power.cards).isdisjoint(public.won[(seat + 1) % len(public.won)])
    return power.do in ("swap", "give", "spy")


def victim(state: HuntState) -> int:
    return (state.turn + 1) % len(state.hands)


def legal_moves(state: HuntState) -> tuple[str, ...]:
    if state.step == "slide":
        return ("slide", "pass")
    if state.step == "bury":
        return tuple(f"bury {card}" for card in dict.fromkeys(state.hands[state.turn]))
    power = power_of(state.public, state.turn)
    if power.do in _NAMING_NO_CARD:
        return (power.do, "pass")
    usable = cards_in(power.cards).intersection(_source(state, power))
    if power.do == "swap":
        top = state.public.pile[-1]
        usable = (usable & FOLLOWS[top]) - {top}
    return (*[f"{power.do} {card}" for card in sorted(usable)], "pass")


def _source(state: HuntState, power: Power) -> Cards:
    return state.public.won[victim(state)] if power.do == "steal" else state.hands[state.turn]


def use(state: HuntState, move: str) -> HuntState:
    verb, _, card = move.partition(" ")
    if move not in legal_moves(state):
        raise _objection(state, verb, card)
    return _EFFECTS[verb](state, card)


def _objection(state: HuntState, verb: str, card: str) -> IllegalMove:
    power, top = power_of(state.public, state.turn), state.public.pile[-1]
    if state.step != "power":
        is_card_missing = verb == state.step == "bury"
        return refusal("not-in-hand" if is_card_missing else f"{state.step}-first")
    if verb != power.do:
        return refusal("power-first")
    if card not in _source(state, power):
        return refusal("not-won" if verb == "steal" else "not-in-hand")
    if verb == "swap" and card not in FOLLOWS[top]:
        return refusal("swap-type")
    if verb == "swap" and card == top:
        return refusal("swap-same")
    reason = refusal("other-cards", cards=one_of(power.cards)).reason
    # Programs know the trapper's two refusals by these codes.
    if verb == "bury" and card[0] == "S" and "S" not in power.cards:
        return IllegalMove(reason, "bury-sausage")
    is_too_big = verb == "bury" and card[1] > power.cards[-1]
    return IllegalMove(reason, "bury-big" if is_too_big else "other-cards")


def peek(state: HuntState, card: str) -> HuntState:
    deck, seen_by = state.deck.lift(card)
    deck = Deck(deck.shuffled, deck.under, Placed(card, seen_by | {state.turn}))
    return state._replace(to_act=state.turn, step="slide", deck=deck)


def _slide(state: HuntState, _: str) -> HuntState:
    shuffled, under, peeked = state.deck
    assert peeked is not None
    return state._replace(to_act=CHANCE, step="draw", deck=Deck(shuffled, (*under, peeked)))


def _bury(state: HuntState, card: str) -> HuntState:
    seat, deck = state.turn, state.deck
    suspects = power_of(state.public, seat).cards
    return state._replace(
        to_act=CHANCE,
        step="draw" if state.step == "bury" else "redraw",
        deck=Deck(deck.shuffled, (*deck.under, Placed(card, frozenset({seat})))),
        hands=replaced(state.hands, seat, without_card(state.hands[seat], card)),
        sightings=memory.leaves_unseen(state.sightings, state.public, seat, suspects, ()),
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


def take(state: HuntState, card: str) -> HuntState:
    """The two cards change hands. Only those two seats see them."""
    pair, gifts = (state.turn, victim(state)), power_of(state.public, state.turn).cards
    exchanges = ((pair[0], state.gift, card, gifts), (pair[1], card, state.gift, ANY))
    hands, known = state.hands, state.sightings
    for seat, lost, gained, suspects in exchanges:
        hands = replaced(hands, seat, with_card(without_card(hands[seat], lost), gained))
        known = memory.leaves_unseen(known, state.public, seat, suspects, pair)
        known = memory.enters(memory.leaves(known, seat, lost, pair), seat, gained, pair)
    return state._replace(step="draw", hands=hands, sightings=known, gift="")


def _spy(state: HuntState, _: str) -> HuntState:
    other = victim(state)
    sightings = memory.shown(state.sightings, other, state.hands[other], state.turn)
    return state._replace(to_act=CHANCE, step="draw", sightings=sightings)


def _steal(state: HuntState, card: str) -> HuntState:
    seat, other, won = state.turn, victim(state), state.public.won
    won = replaced(replaced(won, other, without_card(won[other], card)), seat, (*won[seat], card))
    return state._replace(to_act=CHANCE, step="draw", public=state.public._replace(won=won))


_EFFECTS: dict[str, Callable[[HuntState, str], HuntState]] = {
    "pass": lambda state, _: HuntState(CHANCE, "draw", *state[2:]),
    "look": lambda state, _: HuntState(CHANCE, "peek", *state[2:]),
    "extra": lambda state, _: HuntState(CHANCE, "extra", *state[2:]),
    "give": lambda state, card: state._replace(to_act=CHANCE, step="take", gift=card),
    "slide": _slide,
    "bury": _bury,
    "swap": _swap,
    "spy": _spy,
    "steal": _steal,
}
