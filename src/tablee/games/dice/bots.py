"""The dice bots. `easy` and `medium` are plain Python; `expert` loads its kernels when it plays."""

from __future__ import annotations

from functools import partial
from random import Random

from tablee.core.rooms import Bot
from tablee.games.dice import rules, turn
from tablee.games.dice.notation import DICE, FACES, THROWS, spell, split
from tablee.games.dice.view import DiceView, state_of

LEVELS = ("easy", "medium", "expert")

WHIMS = 6
"""Each choice of `easy` depends on one number below this, like a die of its own."""


def make(level: str, playouts: int | None) -> Bot:
    if level == "expert":
        return partial(_expert, playouts=playouts)
    return {"easy": _easy, "medium": _medium}[level]


def _easy(view: DiceView, rng: Random) -> str:
    return easy_move(view, rng.randrange(WHIMS))


def easy_move(view: DiceView, whim: int) -> str:
    """Collect the face that shows most, like a young child.

    It enchants any face, doesn't look at taken cells, is soon content, and sometimes forgets that
    the enchanted dice count.
    """
    if view.step == "enchant":
        return view.legal[whim]
    scorable = rules.scorable_rows(state_of(view))
    tops = [rules.landing(row, DICE) if row[view.turn] is None else 0 for row in view.rows]
    wanted = scorable or [index for index, top in enumerate(tops) if top]
    if not wanted:
        return "keep"
    target = max(wanted, key=lambda index: (view.counts[index], view.landings[index]))
    face = FACES[target]
    enough = min(3 if whim >= 2 else 4, max(tops))
    if view.throws == THROWS or view.counts[target] == DICE or view.landings[target] >= enough:
        return f"score {face}"
    forgets = whim % 3 == 0 and view.dice.count(face) >= 2
    liked = (face,) if forgets else (face, view.enchanted)
    return spell("keep", [die for die in view.dice if die in liked])


def _medium(view: DiceView, rng: Random) -> str:
    """The most points this turn, on average."""
    if view.tied:
        return rng.choice(view.legal)
    best = turn.best_moves(turn.move_values(state_of(view), turn.POINTS))
    crowding = {face: _crowding(row, view.turn) for face, row in zip(FACES, view.rows, strict=True)}
    if view.step == "enchant":
        most = max(crowding[split(move)[1][0]] for move in best)
        return rng.choice([move for move in best if crowding[split(move)[1][0]] == most])
    order = sorted(FACES, key=lambda face: (face != view.enchanted, crowding[face]))

    def simplest_first(move: str) -> tuple[bool, int, list[int]]:
        verb, faces = split(move)
        return verb == "keep", len(faces), sorted(map(order.index, faces))

    return min(best, key=simplest_first)


def _crowding(row: rules.Row, seat: int) -> int:
    """Orders rows from the emptiest to the closed ones, as the kernels do."""
    if row[seat] is not None:
        return 1 << DICE
    return sum(1 << (column - 1) for column in row if column)


def _expert(view: DiceView, rng: Random, playouts: int | None) -> str:
    from tablee.games.dice import expert

    return expert.move(state_of(view), rng, playouts)
