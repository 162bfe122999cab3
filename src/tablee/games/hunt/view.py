"""What a seat sees of the hunt. Every card that leaves the rules passes through this filter."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

from tablee.core.game import Actor, Event
from tablee.games.hunt import baskets, rules
from tablee.games.hunt.cards import Cards
from tablee.games.hunt.effects import EFFECTS
from tablee.games.hunt.events import HuntEvent
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.state import HuntState, Placed, Public, Step, captures_of, power_of, role_of


@dataclass(frozen=True, slots=True)
class HuntView:
    """It names only cards that the seat has seen. Tuples by seat start at seat 0."""

    seat: int | None
    to_act: Actor
    legal: tuple[str, ...]
    house_rules: HouseRules
    turn: int
    step: Step
    hunters: tuple[str, ...]
    hand: Cards
    hand_sizes: tuple[int, ...]
    known: tuple[Cards, ...]
    """For each other seat, the cards that this one knows it to hold."""
    deck_size: int
    peeked: str | None
    """The deck's top card, if it is being looked at and this seat knows it."""
    under: tuple[str | None, ...]
    """The cards put under the deck, in the order they will come; None for one not seen."""
    pile: Cards
    """The top card is the last."""
    discards: Cards
    won: tuple[Cards, ...]
    plays: tuple[tuple[str, str], ...]
    """For each turn, the pile's top card and the card then played or discarded."""
    direction: int
    """1, or -1 while play goes round the other way."""
    sides: tuple[tuple[int, ...], ...]
    """The seats that win together."""
    owed: int
    """How many cards a `draw` effect has yet to bring."""


def view(state: HuntState, seat: int | None) -> HuntView:
    public, deck = state.public, state.deck

    def if_seen(placed: Placed | None) -> str | None:
        return placed.card if placed and seat in placed.seen_by else None

    own = [sighting for sighting in state.sightings if sighting.seat == seat]
    return HuntView(
        seat=seat,
        to_act=state.to_act,
        legal=rules.legal_moves(state) if seat == state.to_act else (),
        house_rules=public.house_rules,
        turn=state.turn,
        step=state.step,
        hunters=public.hunters,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        known=tuple(
            tuple([sighting.card for sighting in own if sighting.holder == holder])
            for holder in range(len(state.hands))
        ),
        deck_size=deck.size,
        peeked=if_seen(deck.peeked),
        under=tuple(map(if_seen, deck.under)),
        pile=public.pile,
        discards=public.discards,
        won=public.won,
        plays=public.plays,
        direction=public.direction,
        sides=public.house_rules.sides(len(state.hands)),
        owed=state.owed,
    )


def public_of(seen: HuntView) -> Public:
    seats = range(len(seen.won))
    return Public(
        seen.house_rules,
        seen.hunters,
        tuple(role_of(seen, seat) for seat in seats),
        seen.pile,
        seen.discards,
        seen.won,
        tuple(baskets.score_of(seen, seat) for seat in seats),
        seen.plays,
        seen.direction,
    )


def progress(seen: HuntView) -> float:
    """Each turn draws a card, and the game ends with the deck, or with a race."""
    house_rules, played = seen.house_rules, len(seen.plays)
    scores = public_of(seen).scores
    raced = house_rules.ends_at and max(house_rules.side_scores(scores)) / house_rules.ends_at
    return min(1, max(played / max(1, played + seen.deck_size), raced))


def event(state: HuntState, move: str, seat: int | None) -> Event:
    return cast(Event, _event(state, move, seat))


def _event(state: HuntState, move: str, seat: int | None) -> HuntEvent:
    verb, _, name = move.partition(" ")
    seen: HuntEvent = {"type": verb, "seat": state.turn}
    if verb == "hunter":
        return seen | {"hunter": name}
    if verb in ("flip", "discard"):
        return seen | {"card": name}
    if verb in ("deal", "draw"):
        return seen | {"card": name if seat == state.turn else None}
    if verb == "play":
        return seen | _played(state, name, seat)
    if verb == "pass":
        return seen
    return {**seen, **state.public.roles[state.turn].action.shown(state, verb, name, seat)}


def _played(state: HuntState, card: str, seat: int | None) -> HuntEvent:
    public, do = state.public, state.public.house_rules.effect(card)
    seen: HuntEvent = {
        "type": do if do and card in public.house_rules.free else "follow",
        "card": card,
    }
    if card in captures_of(public, state.turn):
        points = public.house_rules.total(public.pile, power_of(public, state.turn))
        seen |= {"type": "capture", "won": list(public.pile), "points": points}
    if do:
        seen["effect"] = {"do": do, **EFFECTS[do].shown(rules.before_effect(state, card), seat)}
    return seen
