"""Any hunt, for the youngest: a robot of any size up to `medium`, and her best catch."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from statistics import fmean

from tablee.core.childhood import Moment
from tablee.core.game import Event
from tablee.core.messages import Message
from tablee.games.hunt.bots import medium_choices
from tablee.games.hunt.view import HuntView
from tablee.games.hunt.wording import name


def play(view: HuntView, rng: Random, size: float) -> str:
    return rng.choice(medium_choices(view) if rng.random() < size else _childish_choices(view))


def _childish_choices(view: HuntView) -> Sequence[str]:
    """She forgets her power, and can't wait to put down her biggest card."""
    sensible = medium_choices(view)
    if "pass" in view.legal:
        return ["pass"]
    others = [move for move in view.legal if move not in sensible]
    if view.step != "play" or not others:
        return sensible
    biggest = max(map(_number, others))
    return [move for move in others if _number(move) == biggest]


def size_shown(choices: Sequence[tuple[HuntView, str]]) -> float | None:
    """Her mistakes, as a share of those that the smallest robot would have made in her place."""
    hers = its = 0.0
    for view, move in choices:
        sensible = medium_choices(view)
        # A card played too soon may still win a pile; a lost power or a discard can't.
        weight = 1 if view.legal[0].startswith("play") else 2
        hers += weight * _waste(move, sensible)
        its += weight * fmean(_waste(other, sensible) for other in _childish_choices(view))
    return max(0.0, 1 - hers / its) if its else None


def _waste(move: str, sensible: Sequence[str]) -> float:
    """A card far from the right one is a bigger mistake."""
    if move in sensible:
        return 0
    if not (_number(move) and _number(sensible[0])):
        return 1
    return max(0.5, abs(_number(move) - _number(sensible[0])))


def _number(move: str) -> int:
    return int(move[-1]) if move[-1].isdigit() else 0


def best_moment(events: Sequence[Event], view: HuntView) -> Moment | None:
    """Her best pile or, if none did her any good, the last card that she played safely."""
    played = [
        index
        for index, event in enumerate(events)
        if event["seat"] == view.seat and event["type"] in ("capture", "follow")
    ]
    if not played:
        return None
    gains = {index: view.house_rules.sign * events[index].get("points", 0) for index in played}
    best = max(played, key=lambda index: (gains[index], index))
    card, won = events[best]["card"], events[best].get("won", ())
    if gains[best] > 0:
        remark = Message("hunt.moment.won", piece=name(card), count=len(won))
    else:
        remark = Message("hunt.moment.played", piece=name(card))
    return Moment(range(best, best + 1), remark, card)
