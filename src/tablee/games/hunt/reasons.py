"""Why a hint's move is good: the first of its reasons that is true of the position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from tablee.core.messages import Message
from tablee.games.hunt.cards import FOLLOWS, number, without_card
from tablee.games.hunt.state import power_of
from tablee.games.hunt.view import HuntView
from tablee.games.hunt.wording import name

Reasons = Iterator[tuple[str, ...]]
"""Best first: a code, then the cards that its words name. The last is always true."""


def explain(view: HuntView, move: str) -> tuple[str, Message, tuple[str, ...]]:
    """The reason's code, its words, and the pieces that they name."""
    verb, _, card = move.partition(" ")
    code, *cards = next(_REASONS_BY_VERB.get(verb, _plain)(view, verb, card))
    names = {role: name(one) for role, one in zip(_ROLES, cards, strict=False)}
    if code == "effect":
        names["clause"] = Message(f"hunt.effect.{view.house_rules.effect(card)}.clause")
    return code, Message(f"hunt.hint.{code}", **names), tuple(dict.fromkeys(cards))


def _plain(view: HuntView, verb: str, card: str) -> Reasons:
    """For an action with no reasons of its own."""
    yield (verb, card) if card else (verb,)


def _threats(view: HuntView, card: str) -> int:
    """How many cards that a rival could beat this one with are in the deck or in others' hands."""
    rules = view.house_rules
    hidden = Counter(rules.deck)
    hidden.subtract(chain(view.hand, view.pile, view.discards, *view.won))
    rivals = [power_of(view, seat) for seat in range(len(view.won)) if seat != view.turn]
    return sum(hidden[one] for one in set(chain(*(rules.captures(card, one) for one in rivals))))


def _captures(view: HuntView, top: str) -> frozenset[str]:
    return view.house_rules.captures(top, power_of(view, view.turn))


def _can_capture(view: HuntView, top: str) -> bool:
    return not _captures(view, top).isdisjoint(view.hand)


def _wants_pile(view: HuntView) -> bool:
    return view.house_rules.sign * view.house_rules.total(view.pile) > 0


def _is_ordinary(view: HuntView, *cards: str) -> bool:
    """Whether bigger is simply better among them, as in the usual game."""
    rules = view.house_rules
    return rules.goal == "most" and not any(own.id in cards for own in rules.cards if own.do)


def _play(view: HuntView, _: str, card: str) -> Reasons:
    rules, top = view.house_rules, view.pile[-1]
    kind = "capture" if card in _captures(view, top) else "follow"
    rivals = [move[-2:] for move in view.legal if move[-2] == card[0]]
    smallest, biggest = min(rivals), max(rivals)
    do = rules.effect(card)
    if kind == "capture" and not _wants_pile(view):
        is_forced = set(view.legal) <= {f"play {one}" for one in _captures(view, top)}
        yield ("capture-forced" if is_forced else "capture-now"), card
    if do and (view.deck_size or card in rules.free):
        yield "effect", card
    if kind == "follow" and not _wants_pile(view):
        yield "follow-avoid", card
    if kind == "capture" and card not in rules.captures(top):
        yield "capture-boost", card, top
    if view.deck_size:
        if not _threats(view, card):
            yield f"{kind}-safe", card
        if card != smallest and _threats(view, card) < _threats(view, smallest):
            yield f"{kind}-harder", card, smallest
        if card != biggest and _is_ordinary(view, card, biggest):
            yield f"{kind}-keep", card, biggest
    if kind == "capture":
        yield "capture", card, top
    if not _can_capture(view, top):
        yield "follow-instead", card, top
    yield "follow", card, top


def _spare(view: HuntView, verb: str, card: str) -> Reasons:
    """For a card that leaves the hand and wins nothing."""
    rest = without_card(view.hand, card)
    if not _is_ordinary(view, *view.hand):
        is_biggest = number(card) > max(map(number, rest))
        if verb == "discard" and view.house_rules.goal == "fewest" and is_biggest:
            yield "discard-biggest", card
        if card in rest:
            yield f"{verb}-twin", card
        yield ("discard-plain" if verb == "discard" else verb), card
    if number(card) < min(map(number, rest)):
        yield f"{verb}-smallest", card
    if card in rest:
        yield f"{verb}-twin", card
    if number(card) <= 2:
        yield f"{verb}-small", card
    if (biggest := max(FOLLOWS[card].intersection(rest), default=card)) > card:
        yield f"{verb}-keep", card, biggest
    yield verb, card


def _swap(view: HuntView, _: str, card: str) -> Reasons:
    top = view.pile[-1]
    if _wants_pile(view) and _can_capture(view, card) and not _can_capture(view, top):
        yield "swap-to-capture", card, min(_captures(view, card).intersection(view.hand))
    if number(top) > number(card) and _is_ordinary(view, card, top):
        yield "swap-up", card, top
    if _wants_pile(view) and _threats(view, card) < _threats(view, top):
        yield "swap-harder", card, top
    yield "swap", card, top


def _steal(view: HuntView, _: str, card: str) -> Reasons:
    rules = view.house_rules
    offered = [rules.worth(move[-2:]) for move in view.legal if move != "pass"]
    if rules.worth(card) <= 0 or rules.goal == "fewest":
        yield "steal-plain", card
    if min(offered) < rules.worth(card) == max(offered):
        yield "steal-biggest", card
    yield "steal", card


def _slide(view: HuntView, *_: str) -> Reasons:
    card, top = view.peeked, view.pile[-1]
    assert card is not None
    if not (_wants_pile(view) and _is_ordinary(view, card)):
        yield "slide", card
    if card not in _captures(view, top) and not _can_capture(view, top):
        yield "slide-no-capture", card
    if number(card) <= 2:
        yield "slide-small", card
    if card in view.hand:
        yield "slide-twin", card
    if captures := _captures(view, top).intersection(view.hand):
        yield "slide-capture", card, min(captures)
    if view.house_rules.capture != "optional" and card in _captures(view, top):
        yield "slide-forced", card
    yield "slide", card


def _keep(view: HuntView, card: str) -> Reasons:
    if _wants_pile(view) and card in _captures(view, view.pile[-1]):
        yield "keep-capture", card
    if number(card) > 2 and _is_ordinary(view, card):
        yield "keep-big", card
    if FOLLOWS[card].isdisjoint(view.hand):
        yield "keep-new", card
    yield "keep", card


def _pass(view: HuntView, *_: str) -> Reasons:
    if view.step == "slide" and view.peeked:
        yield from _keep(view, view.peeked)
    if _wants_pile(view) and (captures := _captures(view, view.pile[-1]).intersection(view.hand)):
        yield "pass-capture", min(captures)
    yield ("pass-only",) if len(view.legal) == 1 else ("pass",)


_ROLES = ("card", "other")
_REASONS_BY_VERB: dict[str, Callable[[HuntView, str, str], Reasons]] = {
    "play": _play,
    **dict.fromkeys(("discard", "bury", "give"), _spare),
    "swap": _swap,
    "steal": _steal,
    "slide": _slide,
    "pass": _pass,
}
