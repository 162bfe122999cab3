"""The readable rules of the hunt, version 1. They judge every real game."""

from __future__ import annotations

from collections import Counter
from functools import cache
from random import Random

from tablee.core.game import CHANCE
from tablee.core.options import Options
from tablee.games.hunt import cards, memory, powers
from tablee.games.hunt.cards import FOLLOWS, Cards, with_card, without_card
from tablee.games.hunt.refusals import refusal
from tablee.games.hunt.state import Deck, HouseRules, HuntState, Public, Step, power_of, replaced
from tablee.games.hunt.tiles import NO_POWER, Power, cards_in

_CHANCE_VERBS = {
    "hunter": "hunter",
    "deal": "deal",
    "flip": "flip",
    "peek": "peek",
    "take": "take",
    "extra": "draw",
    "redraw": "draw",
    "draw": "draw",
}


def start(players: int, options: Options) -> HuntState:
    house_rules = HouseRules.of(options)
    public = Public(house_rules, hunters=(), pile=(), discards=(), won=((),) * players)
    deck = Deck(cards.full_deck(house_rules.copies))
    step: Step = "hunter" if house_rules.hunters else "deal"
    return HuntState(CHANCE, step, 0, public, deck, hands=((),) * players)


def legal_moves(state: HuntState) -> tuple[str, ...]:
    if state.step == "play":
        return _plays(state)
    return powers.legal_moves(state) if state.step in ("power", "slide", "bury") else ()


def _captures(state: HuntState) -> frozenset[str]:
    """The cards with which the seat to play would win the pile."""
    return power_of(state.public, state.turn).captures(state.public.pile[-1])


def _plays(state: HuntState) -> tuple[str, ...]:
    """Capture if you can, else follow, else discard."""
    hand, top = state.hands[state.turn], state.public.pile[-1]
    playable = _captures(state).intersection(hand)
    if not playable or state.public.house_rules.capture == "optional":
        playable |= FOLLOWS[top].intersection(hand)
    return _spell("play", playable) if playable else _spell("discard", frozenset(hand))


@cache
def _spell(verb: str, choices: frozenset[str]) -> tuple[str, ...]:
    return tuple(f"{verb} {card}" for card in sorted(choices))


def _candidates(state: HuntState) -> Cards:
    """What chance picks from, each entry as likely as the next."""
    if state.step == "hunter":
        in_play = state.public.house_rules.in_play
        return tuple(hunter for hunter in in_play if hunter not in state.public.hunters)
    if state.step == "take":
        return state.hands[powers.victim(state)]
    return state.deck.candidates


def outcomes(state: HuntState) -> list[tuple[str, float]]:
    if state.to_act != CHANCE:
        return []
    verb, candidates = _CHANCE_VERBS[state.step], _candidates(state)
    return [(f"{verb} {name}", n / len(candidates)) for name, n in Counter(candidates).items()]


def sample(state: HuntState, rng: Random) -> str:
    return f"{_CHANCE_VERBS[state.step]} {rng.choice(_candidates(state))}"


def worth(house_rules: HouseRules, won: Cards, power: Power = NO_POWER) -> int:
    """What those cards score for a hunter with that power."""
    plain = len(won) if house_rules.score == "cards" else sum(map(cards.number, won))
    if power.do != "bonus":
        return plain
    return plain + sum(card in cards_in(power.cards) for card in won)


def scores(state: HuntState) -> tuple[int, ...]:
    public = state.public
    return tuple(
        worth(public.house_rules, won, power_of(public, seat))
        for seat, won in enumerate(public.won)
    )


def winners(state: HuntState) -> tuple[int, ...]:
    if state.step != "over":
        return ()
    totals = scores(state)
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))


def play(state: HuntState, move: str) -> HuntState:
    verb, _, name = move.partition(" ")
    step = state.step
    if step == "play":
        if move not in _plays(state):
            raise refusal(_objection(state, verb, name))
        return _play_card(state, verb, name)
    if state.to_act != CHANCE:
        return powers.use(state, move)
    if verb != _CHANCE_VERBS[step]:
        raise refusal(f"{_CHANCE_VERBS[step]}-first")
    if name not in _candidates(state):
        if step == "hunter":
            raise refusal("hunter-taken" if name in state.public.hunters else "hunter-in-box")
        raise refusal("not-there")
    return _CHANCE_STEPS[step](state, name)


def _objection(state: HuntState, verb: str, card: str) -> str:
    hand, top = state.hands[state.turn], state.public.pile[-1]
    if verb not in ("play", "discard"):
        return "play-now"
    if card not in hand:
        return "not-in-hand"
    if verb == "play" and card not in FOLLOWS[top]:
        return f"too-weak-{card[0]}" if cards.PREY[card[0]] == top[0] else f"wrong-prey-{card[0]}"
    return "must-play" if _captures(state).isdisjoint(hand) else "must-capture"


def _give_hunter(state: HuntState, hunter: str) -> HuntState:
    public = state.public._replace(hunters=(*state.public.hunters, hunter))
    if state.turn + 1 < len(state.hands):
        return state._replace(public=public, turn=state.turn + 1)
    return state._replace(public=public, turn=0, step="deal")


def _deal(state: HuntState, card: str) -> HuntState:
    seat, (deck, _) = state.turn, state.deck.lift(card)
    hands = replaced(state.hands, seat, with_card(state.hands[seat], card))
    if len(hands[seat]) == cards.HAND_SIZE:
        seat += 1
    if seat == len(hands):
        return HuntState(CHANCE, "flip", 0, state.public, deck, hands)
    return HuntState(CHANCE, "deal", seat, state.public, deck, hands)


def _flip(state: HuntState, card: str) -> HuntState:
    deck, _ = state.deck.lift(card)
    return _begin_turn(0, state.public._replace(pile=(card,)), deck, state.hands, ())


def _draw(state: HuntState, card: str) -> HuntState:
    _, step, seat, public, deck, hands, sightings, _ = state
    deck, seen_by = deck.lift(card)
    hands = replaced(hands, seat, with_card(hands[seat], card))
    if seen_by:
        sightings = memory.enters(sightings, seat, card, seen_by)
    if step == "extra":
        return HuntState(seat, "bury", seat, public, deck, hands, sightings)
    if step == "redraw":
        return HuntState(CHANCE, "draw", seat, public, deck, hands, sightings)
    return HuntState(seat, "play", seat, public, deck, hands, sightings)


def _play_card(state: HuntState, verb: str, card: str) -> HuntState:
    _, _, seat, (house_rules, hunters, pile, discards, won, plays), deck, hands, sightings, _ = (
        state
    )
    plays = (*plays, (pile[-1], card))
    if verb == "discard":
        discards = (*discards, card)
    elif card in _captures(state):
        won, pile = replaced(won, seat, won[seat] + pile), (card,)
    else:
        pile = (*pile, card)
    public = Public(house_rules, hunters, pile, discards, won, plays)
    hands = replaced(hands, seat, without_card(hands[seat], card))
    if sightings:
        sightings = memory.leaves(sightings, seat, card, range(len(hands)))
    if not (deck.shuffled or deck.under):
        return HuntState(None, "over", seat, public, deck, hands, sightings)
    return _begin_turn((seat + 1) % len(hands), public, deck, hands, sightings)


def _begin_turn(
    seat: int, public: Public, deck: Deck, hands: tuple[Cards, ...], sightings: memory.Sightings
) -> HuntState:
    if public.hunters and powers.is_offered(public, seat, deck.size):
        return HuntState(seat, "power", seat, public, deck, hands, sightings)
    return HuntState(CHANCE, "draw", seat, public, deck, hands, sightings)


_CHANCE_STEPS = {
    "hunter": _give_hunter,
    "deal": _deal,
    "flip": _flip,
    "peek": powers.peek,
    "take": powers.take,
    "extra": _draw,
    "redraw": _draw,
    "draw": _draw,
}
