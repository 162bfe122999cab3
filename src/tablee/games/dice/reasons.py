"""Why a move is the best one. A reason is given only where it is true of that very position."""

from __future__ import annotations

from typing import NamedTuple

from tablee.core.extensions import Analysis
from tablee.core.messages import Message
from tablee.games.dice import rules, turn
from tablee.games.dice.notation import DICE, FACES, THROWS, Dice, name, split
from tablee.games.dice.rules import DiceState


class _Reason(NamedTuple):
    code: str
    number: int = 0
    other: str = ""
    """A face that the reason names besides the move's own."""


def explain(
    state: DiceState, move: str, analysis: Analysis
) -> tuple[str, Message, tuple[str, ...]]:
    """The reason's code, the advice with its reason in one sentence, and the faces to picture."""
    verb, faces = split(move)
    if verb == "enchant":
        advice, face, reason = verb, faces[0], _why_enchant(state, faces[0])
    elif verb == "score":
        advice, face, reason = verb, faces[0], _why_score(state, faces[0])
    else:
        advice, face = _kind_of_keep(state, faces)
        reason = _why_keep(state, faces, advice, face)
    reason = reason or _by_the_numbers(state, analysis)
    because = Message(f"dice.because.{reason.code}", number=reason.number)
    text = Message(
        "dice.hint.sentence",
        advice=Message(f"dice.advice.{advice}", piece=name(face) if face else ""),
        because=because.format(other=name(reason.other)) if reason.other else because,
    )
    return reason.code, text, faces


def wins_now(state: DiceState, move: str) -> bool:
    if state.board.players == 1 or split(move)[0] != "score":
        return False
    return rules.winners(rules.play(state, move)) == (state.turn,)


def _by_the_numbers(state: DiceState, analysis: Analysis) -> _Reason:
    values = dict(analysis.values)
    if state.board.players == 1 or len(turn.best_moves(values)) == len(values):
        return _Reason("best-for-points")
    return _Reason("best-chance" if analysis.exact else "likely-best")


def _why_enchant(state: DiceState, face: str) -> _Reason | None:
    board = state.board
    if board.tied or not board.turns_played:
        return _Reason("any-face")
    row = _row(state, face)
    if row[state.turn] is not None:
        return _Reason("helps-other-rows")
    if taken := max(filter(None, row), default=0):
        return _Reason("cell-taken", taken)
    return None


def _kind_of_keep(state: DiceState, kept: Dice) -> tuple[str, str]:
    """The advice, and the face that it collects if there is just one.

    Advice that names dice means all those that show; any other mix is only pointed at.
    """
    plain = sorted(set(kept) - {state.enchanted})
    wilds = kept.count(state.enchanted)
    if not kept:
        return "throw-all", ""
    if len(plain) > 1 or kept != tuple(d for d in state.dice if d in (*plain, state.enchanted)):
        return "keep-this" if len(kept) == 1 else "keep-these", ""
    own = len(kept) - wilds
    named = ["", "die", "dice"][min(own, 2)], ["", "wild", "wilds"][min(wilds, 2)]
    return "-".join(["keep", *filter(None, named)]), "".join(plain)


def _why_keep(state: DiceState, kept: Dice, advice: str, face: str) -> _Reason | None:
    if advice in ("keep-wild", "keep-wilds"):
        return _Reason("joker" if len(kept) == 1 else "jokers")
    if advice == "throw-all":
        if state.enchanted in state.dice:
            return None
        return _Reason(
            "no-joker" if any(_top(state, die) for die in state.dice) else "no-useful-die"
        )
    if not face or not _top(state, face):
        return None
    needed = _dice_to_win(state, face)
    # With three dice or fewer, another row may have more, and be the one to score.
    if needed > len(kept) and (needed > 3 or not state.board.must_score_most):
        return _Reason("needed-to-win", needed)
    if len(kept) == DICE - 1 and _top(state, face) == DICE:
        return _Reason("one-more")
    # A child wonders about the other faces that show as much, so those are answered first.
    others = [other for other in FACES if other not in (face, state.enchanted)]
    rivals = [other for other in others if state.dice.count(other) >= state.dice.count(face)]
    for rival in sorted(rivals, key=state.dice.count, reverse=True):
        if not _top(state, rival):
            return _Reason("other-row-used", other=rival)
        if _top(state, rival) < _top(state, face):
            return _Reason("cell-free", _top(state, face))
    if not rivals and state.dice.count(face) > state.dice.count(state.enchanted):
        return _Reason("most-dice")
    return _Reason("row-free")


def _why_score(state: DiceState, face: str) -> _Reason | None:
    cells = {FACES[row]: column for row, column in turn.scorable_cells(state)}
    column = cells.pop(face)
    if wins_now(state, f"score {face}"):
        return _Reason("wins")
    if column == 0:
        return _Reason("no-points")
    if column == DICE:
        return _Reason("five-points")
    if state.throws < THROWS:
        return _Reason("best-free-cell", column) if column == _top(state, face) else None
    if not cells:
        return _Reason("only-row")
    best_other = max(cells, key=cells.__getitem__)
    if column > cells[best_other]:
        return _Reason("most-points")
    if _hindered(state, face) > _hindered(state, best_other):
        return _Reason("block", column)
    if _has_turn_to_come(state, state.turn) and _is_roomier(state, best_other, face):
        return _Reason("save-row", other=best_other)
    return _Reason("as-many-points") if column == cells[best_other] else None


def _row(state: DiceState, face: str) -> rules.Row:
    return state.board.rows[FACES.index(face)]


def _top(state: DiceState, face: str) -> int:
    """The best column that the mover can still reach in a row."""
    row = _row(state, face)
    return rules.landing(row, DICE) if row[state.turn] is None else 0


def _is_roomier(state: DiceState, face: str, other: str) -> bool:
    def room(row: rules.Row) -> list[bool]:
        return [column not in row for column in range(DICE, 0, -1)]

    return room(_row(state, face)) > room(_row(state, other))


def _has_turn_to_come(state: DiceState, seat: int) -> bool:
    board = state.board
    later = range(board.turns_played + 1, board.players * board.turns)
    return any(played % board.players == seat for played in later)


def _hindered(state: DiceState, face: str) -> int:
    """How many other players may still want a cell of that row."""
    return sum(
        column is None and seat != state.turn and _has_turn_to_come(state, seat)
        for seat, column in enumerate(_row(state, face))
    )


def _dice_to_win(state: DiceState, face: str) -> int:
    """In the last turn of all, the fewest dice that win outright in that row; otherwise 0."""
    board = state.board
    if board.players == 1 or board.turns_played + 1 < board.players * board.turns:
        return 0
    *others, mine = rules.totals(board.rows)
    row = _row(state, face)
    enough = (n for n in range(DICE + 1) if mine + rules.landing(row, n) > max(others))
    return next(enough, 0)
