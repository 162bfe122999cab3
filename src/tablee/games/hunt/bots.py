"""The hunt's bots. `easy` and `medium` are plain Python; `expert` loads its kernels late."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import Random

from tablee.core.extensions import BotFor
from tablee.games.hunt.cards import number
from tablee.games.hunt.state import captures_of, role_of
from tablee.games.hunt.taste import Sight, taste_of
from tablee.games.hunt.view import HuntView

LEVELS = ("easy", "medium", "expert")
DEFAULT_PLAYOUTS = 10_000


def make(level: str, playouts: int | None) -> BotFor[HuntView]:
    if level != "expert":
        return easy if level == "easy" else medium
    from tablee.games.hunt.expert import expert

    return partial(expert, playouts=playouts or DEFAULT_PLAYOUTS)


def medium(view: HuntView, rng: Random) -> str:
    """Its lowest legal card, ties at random. Its power trades small cards for bigger ones."""
    return rng.choice(medium_choices(view))


def medium_choices(view: HuntView) -> Sequence[str]:
    sight = Sight(view, view.turn, view.step, view.legal, view.hand, view.peeked, view.deck_size)
    taste = taste_of(view.house_rules)
    if sight.step == "play":
        return taste.plays(sight)
    return role_of(view, view.turn).action.sensible(sight, taste)


def easy(view: HuntView, rng: Random) -> str:
    """A young child: she loves to play her biggest card, and often forgets her power."""
    return rng.choice(easy_choices(view))


def easy_choices(view: HuntView) -> Sequence[str]:
    if view.step == "power":
        uses = medium_choices(view)
        return [*uses, *["pass"] * len(uses)]
    if view.step != "play":
        return medium_choices(view)
    rules, captures = view.house_rules, captures_of(view, view.turn)
    # No child misses the chance to win the pile, or wins one that she knows to be bad.
    is_wanted = rules.sign * rules.total(view.pile) > 0
    plays = [move for move in view.legal if move.startswith("play")]
    discards = view.legal[len(plays) :]
    liked = [move for move in plays if (move[-2:] in captures) == is_wanted]
    if discards and not liked:
        biggest = max(map(_number, discards))
        return [move for move in discards if _number(move) < biggest] or discards
    biggest = max(map(_number, liked or plays))
    return [move for move in liked or plays if _number(move) == biggest]


def _number(move: str) -> int:
    return number(move[-2:])
