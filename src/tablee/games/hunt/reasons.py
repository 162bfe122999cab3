"""Why a hint's move is good: the first of its reasons that is true of the position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from tablee.core.messages import Message
from tablee.games.hunt.cards import CAPTURES, FOLLOWS, full_deck, number, without_card
from tablee.games.hunt.state import power_of
from tablee.games.hunt.view import HuntView

Reasons = Iterator[tuple[str, ...]]
"""Best first: a code, then the cards that its words name. The last is always true."""


def explain(view: HuntView, move: str) -> tuple[str, Message, tuple[str, ...]]:
    """The reason's code, its words, and the pieces that they name."""
    verb, _, card = move.partition(" ")
    code, *cards = next(_REASONS_BY_VERB[verb](view, card))
    names = {role: Message(f"hunt.piece.{name}") for role, name in zip(_ROLES, cards, strict=False)}
    return code, Message(f"hunt.hint.{code}", **names), tuple(dict.fromkeys(cards))


def _threats(view: HuntView, card: str) -> int:
    """How many cards that a rival could beat this one with are in the deck or in others' hands."""
    hidden = Counter(full_deck(view.house_rules.copies))
    hidden.subtract(chain(view.hand, view.pile, view.discards, *view.won))
    rivals = [power_of(view, seat) for seat in range(len(view.won)) if seat != view.turn]
    return sum(hidden[one] for one in set(chain(*(power.captures(card) for power in rivals))))


def _captures(view: HuntView, top: str) -> frozenset[str]:
    return power_of(view, view.turn).captures(top)


def _can_capture(view: HuntView, top: str) -> bool:
    return not _captures(view, top).isdisjoint(view.hand)


def _play(view: HuntView, card: str) -> Reasons:
    top = view.pile[-1]
    kind = "capture" if card in _captures(view, top) else "follow"
    rivals = [move[-2:] for move in view.legal if move[-2] == card[0]]
    smallest, biggest = min(rivals), max(rivals)
    if kind == "capture" and card not in CAPTURES[top]:
        yield "capture-boost", card, top
    if view.deck_size:
        if not _threats(view, card):
            yield f"{kind}-safe", card
        if card != smallest and _threats(view, card) < _threats(view, smallest):
            yield f"{kind}-harder", card, smallest
        if card != biggest:
            yield f"{kind}-keep", card, biggest
    if kind == "capture":
        yield "capture", card, top
    if not _can_capture(view, top):
        yield "follow-instead", card, top
    yield "follow", card, top


def _spare(view: HuntView, verb: str, card: str) -> Reasons:
    """For a card that leaves the hand and wins nothing."""
    rest = without_card(view.hand, card)
    if number(card) < min(map(number, rest)):
        yield f"{verb}-smallest", card
    if card in rest:
        yield f"{verb}-twin", card
    if number(card) <= 2:
        yield f"{verb}-small", card
    if (biggest := max(FOLLOWS[card].intersection(rest), default=card)) > card:
        yield f"{verb}-keep", card, biggest
    yield verb, card


def _swap(view: HuntView, card: str) -> Reasons:
    top = view.pile[-1]
    if _can_capture(view, card) and not _can_capture(view, top):
        yield "swap-to-capture", card, min(CAPTURES[card].intersection(view.hand))
    if number(top) > number(card):
        yield "swap-up", card, top
    if _threats(view, card) < _threats(view, top):
        yield "swap-harder", card, top
    yield "swap", card, top


def _steal(view: HuntView, card: str) -> Reasons:
    offered = [number(move[-2:]) for move in view.legal if move != "pass"]
    if view.house_rules.score == "points" and min(offered) < number(card) == max(offered):
        yield "steal-biggest", card
    yield "steal", card


def _slide(view: HuntView, _: str) -> Reasons:
    card, top = view.peeked, view.pile[-1]
    assert card is not None
    if card not in CAPTURES[top] and not _can_capture(view, top):
        yield "slide-no-capture", card
    if number(card) <= 2:
        yield "slide-small", card
    if card in view.hand:
        yield "slide-twin", card
    if captures := CAPTURES[top].intersection(view.hand):
        yield "slide-capture", card, min(captures)
    if view.house_rules.capture != "optional":
        yield "slide-forced", card
    yield "slide", card


def _keep(view: HuntView, card: str) -> Reasons:
    if card in CAPTURES[view.pile[-1]]:
        yield "keep-capture", card
    if number(card) > 2:
        yield "keep-big", card
    if FOLLOWS[card].isdisjoint(view.hand):
        yield "keep-new", card
    yield "keep", card


def _pass(view: HuntView, _: str) -> Reasons:
    if view.step == "slide" and view.peeked:
        yield from _keep(view, view.peeked)
    if captures := CAPTURES[view.pile[-1]].intersection(view.hand):
        yield "pass-capture", min(captures)
    yield ("pass-only",) if len(view.legal) == 1 else ("pass",)


_ROLES = ("card", "other")
_REASONS_BY_VERB = {
    "play": _play,
    "discard": lambda view, card: _spare(view, "discard", card),
    "bury": lambda view, card: _spare(view, "bury", card),
    "give": lambda view, card: _spare(view, "give", card),
    "swap": _swap,
    "look": lambda view, card: iter([("look",)]),
    "extra": lambda view, card: iter([("extra",)]),
    "spy": lambda view, card: iter([("spy",)]),
    "steal": _steal,
    "slide": _slide,
    "pass": _pass,
}
