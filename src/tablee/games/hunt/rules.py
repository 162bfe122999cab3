"""The readable rules of the hunt, version 1. They judge every real game.

`actions.py` has the hunters' powers, and `effects.py` what special cards do.
"""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from random import Random

from tablee.core.errors import IllegalMove
from tablee.core.game import CHANCE
from tablee.core.options import Options
from tablee.games.hunt import memory
from tablee.games.hunt.actions import ACTIONS
from tablee.games.hunt.cards import FOLLOWS, Cards, with_card, without_card
from tablee.games.hunt.effects import EFFECTS
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.refusals import cannot_beat, refusal
from tablee.games.hunt.state import (
    Chance,
    Deck,
    HuntState,
    Public,
    Step,
    captures_of,
    replaced,
)


def start(players: int, options: Options) -> HuntState:
    return begin(HouseRules.of(options), players)


def begin(house_rules: HouseRules, players: int) -> HuntState:
    empty: tuple[Cards, ...] = ((),) * players
    roles = (house_rules.role(None),) * players
    public = Public(house_rules, (), roles, pile=(), discards=(), won=empty, scores=(0,) * players)
    step: Step = "hunter" if house_rules.hunters else "deal"
    return HuntState(CHANCE, step, 0, public, Deck(house_rules.deck), hands=empty)


def legal_moves(state: HuntState) -> tuple[str, ...]:
    if state.step == "play":
        return _plays(state)
    if not isinstance(state.to_act, int):
        return ()
    role = state.public.roles[state.turn]
    return role.action.moves(state, role.power)


def _plays(state: HuntState) -> tuple[str, ...]:
    """Capture if you can, else follow, else discard. A joker or a bomb is one more choice."""
    public, hand = state.public, frozenset(state.hands[state.turn])
    top, free = public.pile[-1], hand & public.house_rules.free
    ordinary = hand - free if free else hand
    playable = ordinary & public.roles[state.turn].captures[top]
    if not playable or public.house_rules.capture == "optional":
        playable |= ordinary & FOLLOWS[top]
    if playable:
        return _spell("play", playable | free if free else playable)
    return _spell("play", free) + _spell("discard", hand)


@lru_cache(maxsize=10_000)
def _spell(verb: str, choices: frozenset[str]) -> tuple[str, ...]:
    return tuple(f"{verb} {card}" for card in sorted(choices))


def outcomes(state: HuntState) -> list[tuple[str, float]]:
    if state.to_act != CHANCE:
        return []
    chance = CHANCES[state.step]
    names = chance.candidates(state)
    return [(f"{chance.verb} {name}", n / len(names)) for name, n in Counter(names).items()]


def sample(state: HuntState, rng: Random) -> str:
    chance = CHANCES[state.step]
    return f"{chance.verb} {rng.choice(chance.candidates(state))}"


def scores(state: HuntState) -> tuple[int, ...]:
    return state.public.scores


def winners(state: HuntState) -> tuple[int, ...]:
    return state.public.house_rules.winners(state.public.scores) if state.step == "over" else ()


def play(state: HuntState, move: str) -> HuntState:
    verb, _, name = move.partition(" ")
    if state.to_act != CHANCE:
        if move not in legal_moves(state):
            raise _objection(state, verb, name)
        return make(state, move)
    chance = CHANCES[state.step]
    if verb != chance.verb:
        raise refusal(f"{chance.verb}-first")
    if name not in chance.candidates(state):
        if state.step == "hunter":
            raise refusal("hunter-taken" if name in state.public.hunters else "hunter-in-box")
        raise refusal("not-there")
    return chance.happen(state, name)


def make(state: HuntState, move: str) -> HuntState:
    """A seat's move that is known to be legal."""
    verb, _, card = move.partition(" ")
    if verb == "pass":
        return HuntState(CHANCE, "draw", *state[2:])
    if state.step != "play":
        return state.public.roles[state.turn].action.use(state, card)
    public, hands, sightings = _lay(state, verb, card)
    if verb == "discard" or not (do := public.house_rules.effect(card)):
        return _end_turn(state.turn, 1, public, state.deck, hands, sightings)
    state = EFFECTS[do].happen(
        HuntState(CHANCE, "gain", state.turn, public, state.deck, hands, sightings)
    )
    return state if state.owed else _end_turn(state.turn, EFFECTS[do].stride, *state[3:7])


def before_effect(state: HuntState, card: str) -> HuntState:
    """The card has been played, and has won the pile if it does."""
    public, hands, sightings = _lay(state, "play", card)
    return state._replace(public=public, hands=hands, sightings=sightings)


def _objection(state: HuntState, verb: str, card: str) -> IllegalMove:
    public, step, hand = state.public, state.step, state.hands[state.turn]
    if step != "play":
        role = public.roles[state.turn]
        if verb == (role.power.do if step == "power" else step):
            return role.action.objection(state, role.power, card)
        return refusal(f"{step}-first")
    if verb not in ("play", "discard"):
        return refusal("play-now")
    if card not in hand:
        return refusal("not-in-hand")
    if verb == "play" and card not in FOLLOWS[public.pile[-1]]:
        return cannot_beat(public.house_rules, card, public.pile[-1])
    forced = captures_of(public, state.turn) - public.house_rules.free
    return refusal("must-play" if forced.isdisjoint(hand) else "must-capture")


def _hunters_left(state: HuntState) -> Cards:
    return tuple(one for one in state.public.house_rules.in_play if one not in state.public.hunters)


def _give_hunter(state: HuntState, hunter: str) -> HuntState:
    public = state.public
    roles = replaced(public.roles, state.turn, public.house_rules.role(hunter))
    public = public._replace(hunters=(*public.hunters, hunter), roles=roles)
    if state.turn + 1 < len(state.hands):
        return state._replace(public=public, turn=state.turn + 1)
    return state._replace(public=public, turn=0, step="deal")


def _deal(state: HuntState, card: str) -> HuntState:
    seat, (deck, _) = state.turn, state.deck.lift(card)
    hands = replaced(state.hands, seat, with_card(state.hands[seat], card))
    if len(hands[seat]) == state.public.house_rules.hand:
        seat += 1
    if seat == len(hands):
        return HuntState(CHANCE, "flip", 0, state.public, deck, hands)
    return HuntState(CHANCE, "deal", seat, state.public, deck, hands)


def _flip(state: HuntState, card: str) -> HuntState:
    deck, _ = state.deck.lift(card)
    return _begin_turn(0, state.public._replace(pile=(card,)), deck, state.hands, ())


def _draw(state: HuntState, card: str) -> HuntState:
    _, step, seat, public, deck, hands, sightings, _, owed = state
    deck, seen_by = deck.lift(card)
    hands = replaced(hands, seat, with_card(hands[seat], card))
    if seen_by:
        sightings = memory.enters(sightings, seat, card, seen_by)
    if step == "draw":
        return HuntState(seat, "play", seat, public, deck, hands, sightings)
    if step == "extra":
        return HuntState(seat, "bury", seat, public, deck, hands, sightings)
    if step == "redraw":
        return HuntState(CHANCE, "draw", seat, public, deck, hands, sightings)
    if owed > 1:
        return HuntState(CHANCE, "gain", seat, public, deck, hands, sightings, owed=owed - 1)
    return _end_turn(seat, 1, public, deck, hands, sightings)


def _lay(
    state: HuntState, verb: str, card: str
) -> tuple[Public, tuple[Cards, ...], memory.Sightings]:
    _, _, seat, public, _, hands, sightings, _, _ = state
    rules, hunters, roles, pile, discards, won, points, plays, direction = public
    plays = (*plays, (pile[-1], card))
    if verb == "discard":
        discards = (*discards, card)
    elif card in roles[seat].captures[pile[-1]]:
        points = replaced(points, seat, points[seat] + rules.total(pile, roles[seat].power))
        won, pile = replaced(won, seat, won[seat] + pile), (card,)
    else:
        pile = (*pile, card)
    if sightings:
        sightings = memory.leaves(sightings, seat, card, range(len(hands)))
    hands = replaced(hands, seat, without_card(hands[seat], card))
    public = Public(rules, hunters, roles, pile, discards, won, points, plays, direction)
    return public, hands, sightings


def _end_turn(
    seat: int,
    stride: int,
    public: Public,
    deck: Deck,
    hands: tuple[Cards, ...],
    sightings: memory.Sightings,
) -> HuntState:
    rules = public.house_rules
    is_reached = rules.ends_at and max(rules.side_scores(public.scores)) >= rules.ends_at
    if is_reached or not (deck.shuffled or deck.under):
        return HuntState(None, "over", seat, public, deck, hands, sightings)
    following = (seat + stride * public.direction) % len(hands)
    return _begin_turn(following, public, deck, hands, sightings)


def _begin_turn(
    seat: int, public: Public, deck: Deck, hands: tuple[Cards, ...], sightings: memory.Sightings
) -> HuntState:
    role = public.roles[seat]
    if public.pile[-1] in role.occasions and role.action.is_offered(public, seat, deck.size):
        return HuntState(seat, "power", seat, public, deck, hands, sightings)
    return HuntState(CHANCE, "draw", seat, public, deck, hands, sightings)


CHANCES: dict[str, Chance] = {
    "hunter": Chance("hunter", _give_hunter, _hunters_left),
    "deal": Chance("deal", _deal),
    "flip": Chance("flip", _flip),
    **dict.fromkeys(("draw", "redraw", "extra", "gain"), Chance("draw", _draw)),
    **{step: chance for action in ACTIONS.values() for step, chance in action.chance.items()},
}
"""By step."""
