"""Whole games that fit all that one seat has seen, for searches that resample hidden cards.

Each card is followed from hand to hand as a blank, with the faces that it may still have: a seat
that discards holds nothing playable, and so on. The blanks left at the end get unseen cards.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from tablee.core.game import Event
from tablee.games.hunt import rules
from tablee.games.hunt.cards import CARDS
from tablee.games.hunt.state import Deck, HuntState, replaced
from tablee.games.hunt.view import HuntView, public_of

Faces = frozenset[str]

_ANY: Faces = frozenset(CARDS)
_FROM_DECK = ("deal", "flip", "draw", "peek")
_FROM_HAND = ("play", "discard", "bury", "swap", "give")
# How often the search keeps a worse guess, or changes one at random, to leave a dead end.
_STEP_BACK = 0.1
_FEWEST_TRIES = 10
_DIGIT = 60


class _Clue(NamedTuple):
    """One move: the faces that its card may have, and those of the hand that it came from."""

    verb: str
    seat: int
    card: Faces = _ANY
    hand: Faces = _ANY
    other: int = 0
    words: str = ""
    """The whole move, when it names no hidden card."""
    spied: tuple[str, ...] = ()
    """The other's hand."""

    @property
    def is_shown(self) -> bool:
        return len(self.card) == 1 or bool(self.spied)


class _Blank:
    __slots__ = ("faces", "guesses")

    def __init__(self) -> None:
        self.faces = _ANY
        self.guesses: list[int] = []
        """The moves at which it did leave a hand, or might have."""


class _Contradiction(Exception):
    def __init__(self, *blanks: _Blank) -> None:
        self.suspects = [guess for blank in blanks for guess in blank.guesses]


class Histories:
    """Call it with a generator for the moves of one game that would give the seat these events."""

    def __init__(self, seen: Sequence[tuple[HuntView, Event]], now: HuntView) -> None:
        self._clues = [_clue(view, event) for view, event in seen]
        self._deck = now.house_rules.deck
        self._players = len(now.hand_sizes)

    def __call__(self, rng: Random) -> list[str]:
        # A search can stay in a dead end for minutes. Most are cut short, and a few go on.
        while (moves := self._search(rng, int(_FEWEST_TRIES * rng.paretovariate(1)))) is None:
            pass
        return moves

    def _search(self, rng: Random, tries: int) -> list[str] | None:
        # Which blank left a hand is a guess. For a card that was shown, 0 takes the blank that is
        # known best, and so rules out no more than the seat can.
        picks = [0.0 if clue.is_shown else rng.random() for clue in self._clues]
        best, furthest, suspects = picks, 0, []
        for _ in range(tries):
            table = _Table(self._players, self._deck)
            try:
                for clue, pick in zip(self._clues, picks, strict=True):
                    table.follow(clue, pick)
                return table.fill_in(rng)
            except _Contradiction as trouble:
                if len(table.moves) >= furthest or rng.random() < _STEP_BACK:
                    best, furthest, suspects = picks, len(table.moves), trouble.suspects
            picks = list(best)
            if not suspects or rng.random() < _STEP_BACK:
                index = rng.randrange(len(picks))
            else:
                index = rng.choice(suspects)
            is_shown = self._clues[index].is_shown
            picks[index] = 0.0 if is_shown and rng.random() < 0.7 else rng.random()
        return None


class _Table:
    """One attempt at playing the game through with blanks."""

    def __init__(self, players: int, deck: Sequence[str]) -> None:
        self.moves: list[tuple[str, _Blank | None]] = []
        self._stock = Counter(deck)
        self._shuffled = len(deck)
        self._blanks: list[_Blank] = []
        self._hands: list[list[_Blank]] = [[] for _ in range(players)]
        self._under: deque[_Blank] = deque()
        self._peeked: _Blank | None = None
        self._top = self._gift = _Blank()

    def follow(self, clue: _Clue, pick: float) -> None:
        verb, hand, blank = clue.verb, self._hands[clue.seat], None
        if verb in _FROM_DECK:
            blank = self._lift()
            self._narrow(blank, clue.card)
        elif verb in _FROM_HAND:
            for held in hand:
                self._narrow(held, clue.hand)
            blank = self._remove(hand, clue.card, pick)
        elif verb == "take":
            blank = self._remove(self._hands[clue.other], clue.card, pick)
            self._narrow(self._gift, clue.hand)
            self._hands[clue.other].append(self._gift)
        elif clue.spied:
            other = self._hands[clue.other]
            # One guess places the whole hand: each card takes the next digit of it.
            other += [
                self._remove(other, _faces(card), pick * _DIGIT**place % 1)
                for place, card in enumerate(clue.spied)
            ]
        elif verb == "slide" and self._peeked:
            self._under.append(self._lift())
        if blank:
            self._put(blank, verb, hand)
        self.moves.append((clue.words or verb, blank))

    def fill_in(self, rng: Random) -> list[str]:
        stock = list(self._stock.elements())
        rng.shuffle(stock)
        for blank in sorted(self._blanks, key=lambda blank: len(blank.faces)):
            if len(blank.faces) > 1:
                card = next((card for card in stock if card in blank.faces), None)
                if card is None:
                    raise _Contradiction(blank)
                stock.remove(card)
                blank.faces = frozenset({card})
        return [f"{verb} {min(blank.faces)}" if blank else verb for verb, blank in self.moves]

    def _put(self, blank: _Blank, verb: str, hand: list[_Blank]) -> None:
        if verb in ("deal", "draw", "take"):
            hand.append(blank)
        elif verb in ("flip", "play", "swap"):
            if verb == "swap":
                hand.append(self._top)
            self._top = blank
        elif verb == "peek":
            self._peeked = blank
        elif verb == "bury":
            self._under.append(blank)
        elif verb == "give":
            self._gift = blank

    def _lift(self) -> _Blank:
        if self._peeked:
            blank, self._peeked = self._peeked, None
            return blank
        if len(self._blanks) == self._shuffled:
            return self._under.popleft()
        self._blanks.append(_Blank())
        return self._blanks[-1]

    def _remove(self, hand: list[_Blank], faces: Faces, pick: float) -> _Blank:
        fitting = [blank for blank in hand if not faces.isdisjoint(blank.faces)]
        if not fitting:
            raise _Contradiction(*hand)
        if len({blank.faces for blank in fitting}) > 1:
            for blank in fitting:
                blank.guesses.append(len(self.moves))
        fitting.sort(key=lambda blank: len(blank.faces))
        blank = fitting[int(pick * len(fitting))]
        self._narrow(blank, faces)
        hand.remove(blank)
        return blank

    def _narrow(self, blank: _Blank, faces: Faces) -> None:
        if faces is _ANY or blank.faces <= faces:
            return
        blank.faces &= faces
        if not blank.faces:
            raise _Contradiction(blank)
        if len(blank.faces) == 1:
            (card,) = blank.faces
            if not self._stock[card]:
                raise _Contradiction(*[twin for twin in self._blanks if twin.faces == blank.faces])
            self._stock[card] -= 1


def _clue(view: HuntView, event: Event) -> _Clue:
    seat: int = event["seat"]
    verb: str = "play" if event["type"] in ("capture", "follow") else event["type"]
    if verb == "hunter":
        return _Clue(verb, seat, words=f"hunter {event['hunter']}")
    if verb == "steal":
        return _Clue(verb, seat, words=f"steal {event['card']}")
    if verb == "spy":
        return _Clue(verb, seat, other=event["from"], spied=tuple(event["hand"] or ()))
    card = _faces(event.get("card"))
    if verb == "take":
        return _Clue(verb, seat, _faces(event["taken"]), card, event["from"])
    if verb in _FROM_HAND and seat != view.seat:
        return _Clue(verb, seat, *_permitted(view, verb, card))
    return _Clue(verb, seat, card)


def _faces(card: str | None) -> Faces:
    return frozenset({card}) if card else _ANY


def _permitted(view: HuntView, verb: str, faces: Faces) -> tuple[Faces, Faces]:
    """Ask the rules which of these cards could make the move, and beside which others."""
    public = public_of(view)
    deck = Deck(view.house_rules.deck[: view.deck_size])
    hands = tuple(CARDS[:size] for size in view.hand_sizes)

    def is_legal(card: str, beside: str) -> bool:
        hand = (card, *[beside] * (view.hand_sizes[view.turn] - 1))
        held = replaced(hands, view.turn, tuple(sorted(hand)))
        state = HuntState(view.turn, view.step, view.turn, public, deck, held)
        return f"{verb} {card}" in rules.legal_moves(state)

    pairs = [pair for pair in product(faces, CARDS) if is_legal(*pair)]
    return frozenset(card for card, _ in pairs), frozenset(card for pair in pairs for card in pair)
