"""`medium` in every seat, on the readable rules: for the light coach and the lab.

`luck`, from 0 to 1, picks among equals, so that two lines of play can meet the same luck.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from tablee.core.game import CHANCE
from tablee.games.hunt import rules
from tablee.games.hunt.cards import EVERY_CARD
from tablee.games.hunt.house_rules import HouseRules
from tablee.games.hunt.state import Deck, HuntState, Placed
from tablee.games.hunt.taste import Sight, Taste, taste_of

_UNSEEN = {card: Placed(card) for card in EVERY_CARD}


def stacked(cards: Iterable[str], peeked: str | None = None) -> Deck:
    """A deck whose order is settled, from the top down."""
    return Deck((), tuple(map(_UNSEEN.__getitem__, cards)), _UNSEEN[peeked] if peeked else None)


def until_play(state: HuntState, taste: Taste, luck: float) -> HuntState:
    """Chance and the powers act, until a seat is to play a card or the game ends."""
    while state.step != "play" and state.to_act is not None:
        if state.to_act == CHANCE:
            _, happen, candidates = rules.CHANCES[state.step]
            names = candidates(state)
            state = happen(state, names[int(luck * len(names))])
        else:
            role = state.public.roles[state.turn]
            moves = legal = role.action.moves(state, role.power)
            if len(legal) > 1:
                moves = tuple(role.action.sensible(_sight(state, legal), taste))
            state = rules.make(state, moves[int(luck * len(moves))])
    # `medium` remembers no card, so none need be followed.
    return HuntState(*state[:6]) if state.sightings else state


def play_card(state: HuntState, legal: tuple[str, ...], taste: Taste, luck: float) -> HuntState:
    moves = taste.plain_plays(legal) or taste.plays(_sight(state, legal))
    return rules.make(state, moves[int(luck * len(moves))])


def turns(
    house_rules: HouseRules, players: int, rng: Random
) -> Iterator[tuple[HuntState, tuple[str, ...]]]:
    """A whole game: each position in which a card is to be played, with its moves; then the end."""
    taste, random = taste_of(house_rules), rng.random
    deck = stacked(sorted(house_rules.deck, key=lambda _: random()))
    state = rules.begin(house_rules, players)._replace(deck=deck)
    while state.step == "hunter":
        state = rules.play(state, rules.sample(state, rng))
    while (state := until_play(state, taste, random())).to_act is not None:
        yield state, (legal := rules.legal_moves(state))
        state = play_card(state, legal, taste, random())
    yield state, ()


def _sight(state: HuntState, legal: tuple[str, ...]) -> Sight:
    _, step, seat, public, deck, hands, _, _, _ = state
    peeked = deck.peeked.card if deck.peeked else None
    return Sight(public, seat, step, legal, hands[seat], peeked, deck.size)
