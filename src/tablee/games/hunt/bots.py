"""The hunt's bots. `easy` and `medium` are plain Python; `expert` loads its kernels late."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import Random

from tablee.core.extensions import Bot
from tablee.games.hunt.cards import CAPTURES, number
from tablee.games.hunt.state import power_of
from tablee.games.hunt.view import HuntView

LEVELS = ("easy", "medium", "expert")
DEFAULT_PLAYOUTS = 10_000


def make(level: str, playouts: int | None) -> Bot:
    if level != "expert":
        return easy if level == "easy" else medium
    from tablee.games.hunt.expert import expert

    return partial(expert, playouts=playouts or DEFAULT_PLAYOUTS)


def medium(view: HuntView, rng: Random) -> str:
    """Its lowest legal card, ties at random. Its power trades small cards for bigger ones."""
    return rng.choice(medium_choices(view))


def medium_choices(view: HuntView) -> Sequence[str]:
    if view.step in ("play", "bury"):
        return _numbered(view.legal, min(map(_number, view.legal)))
    if view.step == "slide":
        return ["pass" if _is_worth_drawing(view) else "slide"]
    action, uses = power_of(view, view.turn).do, view.legal[:-1]
    if action in uses:
        return uses
    if action == "steal":
        return _numbered(uses, max(map(_number, uses)))
    limit = number(view.pile[-1]) if action == "swap" else 3
    small = [move for move in uses if _number(move) < limit]
    return _numbered(small, min(map(_number, small))) if small else ["pass"]


def easy(view: HuntView, rng: Random) -> str:
    """A young child: she loves to play her biggest card, and often forgets her power."""
    return rng.choice(easy_choices(view))


def easy_choices(view: HuntView) -> Sequence[str]:
    if view.step == "power":
        sensible = medium_choices(view)
        return [*sensible, *["pass"] * len(sensible)]
    if view.step != "play":
        return medium_choices(view)
    biggest = max(map(_number, view.legal))
    if view.legal[0].startswith("discard"):
        return [move for move in view.legal if _number(move) < biggest] or view.legal
    # No child misses the chance to win the pile.
    captures = power_of(view, view.turn).captures(view.pile[-1])
    moves = [move for move in view.legal if move[-2:] in captures] or view.legal
    return _numbered(moves, max(map(_number, moves)))


def _is_worth_drawing(view: HuntView) -> bool:
    """A big card is, and so is one that wins a pile which the hand can't."""
    assert view.peeked is not None
    captures = CAPTURES[view.pile[-1]]
    return number(view.peeked) > 2 or (view.peeked in captures and captures.isdisjoint(view.hand))


def _number(move: str) -> int:
    return number(move[-2:])


def _numbered(moves: Sequence[str], wanted: int) -> list[str]:
    return [move for move in moves if _number(move) == wanted]
