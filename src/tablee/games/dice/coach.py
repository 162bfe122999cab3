"""The dice coach: what each move is worth, the best one and why, and everyone's chances."""

from __future__ import annotations

from tablee.core.extensions import Analysis, Hint, Prospects
from tablee.games.dice import expert, reasons, rules, throws, turn
from tablee.games.dice.notation import FACES, split
from tablee.games.dice.rules import DiceState
from tablee.games.dice.view import DiceView, state_of

PLAYOUTS = 500
"""For each cell that the token may reach, where values are estimated."""


def analyse(view: DiceView, seed: int, effort: expert.Effort | None = None) -> Analysis:
    state = state_of(view)
    effort = effort or _effort(state, seed)
    values = expert.move_values(state, effort)
    tidied = {move: _tidy(state, values[move]) for move in rules.legal_moves(state)}
    return Analysis(expert.is_exact(state, effort), tidied)


def hint(view: DiceView, seed: int, effort: expert.Effort | None = None) -> Hint:
    state, analysis = state_of(view), analyse(view, seed, effort)
    move = _most_natural(state, dict(analysis.values))
    code, reason, pieces = reasons.explain(state, move, analysis)
    return Hint(move, code, reason, pieces, analysis.exact)


def prospects(state: DiceState, seed: int, effort: expert.Effort | None = None) -> Prospects:
    effort = effort or _effort(state, seed)
    values = tuple(_tidy(state, value) for value in expert.worth(state, effort))
    return Prospects(expert.is_exact(state, effort), values)


def _effort(state: DiceState, seed: int) -> expert.Effort:
    return expert.Effort(PLAYOUTS, seed if state.board.players > 2 else 0, solves_last_turn=True)


def _tidy(state: DiceState, value: float) -> float:
    """Rounding must not carry a chance past 0 or 1."""
    return value if state.board.players == 1 else min(max(value, 0.0), 1.0)


def _most_natural(state: DiceState, values: dict[str, float]) -> str:
    """Of equally good moves, a child takes a sure win, and scores the row with the most dice."""
    best = expert.best_moves(state, values)
    if state.step == "choose":
        winning = {move: 1.0 for move in values if reasons.wins_now(state, move)}
        best = expert.best_moves(state, winning) if winning else best
        counts = dict(zip(FACES, throws.counts(state.dice, state.enchanted), strict=True))
        dice = {move: counts[split(move)[1][0]] for move in best if split(move)[0] == "score"}
        best = turn.best_moves(dict(dice)) if dice else best
    return turn.simplest(state, best)[0]
