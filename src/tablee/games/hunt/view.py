"""What a seat sees of the hunt. Every card that leaves the rules passes through this filter."""

from __future__ import annotations

from dataclasses import dataclass

from tablee.core.game import Actor, Event
from tablee.games.hunt import powers, rules
from tablee.games.hunt.cards import Cards
from tablee.games.hunt.state import HouseRules, HuntState, Placed, Step, power_of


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
    )


def progress(seen: HuntView) -> float:
    """Each turn draws one card, and the game ends with the deck."""
    return len(seen.plays) / max(1, len(seen.plays) + seen.deck_size)


def event(state: HuntState, move: str, seat: int | None) -> Event:
    verb, _, name = move.partition(" ")
    actor, victim, public = state.turn, powers.victim(state), state.public
    pile, power = public.pile, power_of(public, actor)
    seen: Event = {"type": verb, "seat": actor}
    if verb == "hunter":
        return seen | {"hunter": name}
    if verb in ("flip", "discard"):
        return seen | {"card": name}
    if verb in ("deal", "draw", "peek", "bury", "give"):
        return seen | {"card": name if seat == actor else None}
    if verb == "swap":
        return seen | {"card": name, "taken": pile[-1]}
    if verb == "take":
        gift, taken = (state.gift, name) if seat in (actor, victim) else (None, None)
        return seen | {"from": victim, "card": gift, "taken": taken}
    if verb == "spy":
        return seen | {"from": victim, "hand": list(state.hands[victim]) if seat == actor else None}
    if verb == "steal":
        points = rules.worth(public.house_rules, (name,))
        lost = rules.worth(public.house_rules, (name,), power_of(public, victim))
        return seen | {"from": victim, "card": name, "points": points, "lost": lost}
    if verb == "play" and name in power.captures(pile[-1]):
        points = rules.worth(public.house_rules, pile, power)
        return seen | {"type": "capture", "card": name, "won": list(pile), "points": points}
    if verb == "play":
        return seen | {"type": "follow", "card": name}
    return seen
