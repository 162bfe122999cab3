"""The dice bots. `easy` and `medium` are plain Python; `expert` loads its kernels when it plays."""

from __future__ import annotations

from functools import partial
from random import Random

from tablee.core.extensions import Bot
from tablee.games.dice import expert, rules, turn
from tablee.games.dice.notation import DICE, FACES, THROWS, spell
from tablee.games.dice.view import DiceView, state_of

LEVELS = ("easy", "medium", "expert")

WHIMS = 6
"""Each choice of `easy` depends on one number below this, like a die of its own."""

DEFAULT_PLAYOUTS = 256


def playouts_per_cell(playouts: int | None) -> int:
    """`expert:N` weighs its legal cells or, with five legal moves or more, all 36.

    A handful of playouts misleads more than it informs, so a small budget goes unspent.
    """
    share = (DEFAULT_PLAYOUTS if playouts is None else playouts) // 8
    return share if share >= 8 else 0


def make(level: str, playouts: int | None) -> Bot:
    if level == "expert":
        return partial(_expert, playouts=playouts)
    return {"easy": _easy, "medium": _medium}[level]


def _easy(view: DiceView, rng: Random) -> str:
    return easy_move(view, rng.randrange(WHIMS))


def easy_move(view: DiceView, whim: int) -> str:
    """Collect the face that shows most, like a young child.

    It enchants any face, doesn't look at taken cells, is soon content, and sometimes overlooks a
    lone enchanted die.
    """
    if view.step == "enchant":
        return view.legal[whim]
    free = [index for index, row in enumerate(view.rows) if row[view.turn] is None]
    target = max(
        rules.scorable_rows(state_of(view)) or free,
        key=lambda index: (
            view.counts[index],
            view.landings[index],
            FACES[index] == view.enchanted,
        ),
    )
    face = FACES[target]
    top = max(rules.landing(view.rows[index], DICE) for index in free)
    enough = min(3 if whim >= 2 else 4, top)
    if view.throws == THROWS or view.counts[target] == DICE or view.landings[target] >= enough:
        return f"score {face}"
    overlooks = (
        whim % 3 == 0 and view.dice.count(face) >= 2 and view.dice.count(view.enchanted) == 1
    )
    liked = (face,) if overlooks else (face, view.enchanted)
    return spell("keep", [die for die in view.dice if die in liked])


def _medium(view: DiceView, rng: Random) -> str:
    """The most points this turn, on average."""
    if view.tied:
        return rng.choice(view.legal)
    state = state_of(view)
    best = turn.best_moves(turn.move_values(state, turn.POINTS))
    return rng.choice(turn.simplest(state, best))


def _expert(view: DiceView, rng: Random, playouts: int | None) -> str:
    """The best chance to win. Its playouts always get the same throws, like the kernels'."""
    if view.tied or view.players == 1:
        return _medium(view, rng)
    state = state_of(view)
    values = expert.move_values(state, expert.Effort(playouts_per_cell(playouts)))
    return rng.choice(turn.simplest(state, expert.best_moves(state, values)))
